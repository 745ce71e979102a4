"""Real nats-server, redis-server and service processes on loopback, for tests to play against."""

import asyncio
import os
import shutil
import time
from pathlib import Path

from redis import Redis

from loadtests.harness.launcher import SIXTRIES, Process, environment, free_port
from loadtests.harness.launcher import is_ready as is_ready
from loadtests.harness.launcher import listening as listening
from loadtests.harness.launcher import wait_until as wait_until
from sixtries_protocol.calls import SERVICES
from sixtries_runtime.bus import Bus
from sixtries_runtime.nats_connection import connect_nats
from sixtries_runtime.settings import load_settings

QUICK = {
    "SIXTRIES_RATE_LIMITS": "off",
    "SIXTRIES_COUNTDOWN_SECONDS": "0.3",
    "SIXTRIES_INTERMISSION_SECONDS": "0.5",
    "SIXTRIES_DRAIN_SECONDS": "0",
    "SIXTRIES_OVERLOAD_MS": "60000",
}
BEHIND_GATEWAY = [service for service in SERVICES if service != "gateway"]


async def until(condition, what, timeout=45):
    """`wait_until` in an event loop. `condition` may return a coroutine."""
    deadline = time.monotonic() + timeout
    while not (await held if asyncio.iscoroutine(held := condition()) else held):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        await asyncio.sleep(0.03)


def program(name, remedy="sixtries setup"):
    found = shutil.which(str(name), path=os.environ["PATH"] + ":/usr/sbin")
    assert found, f"{name} is not installed: run `{remedy}`"
    return found


class Stack:
    """`with Stack(folder).start() as stack:` runs everything, and fails if a log has a traceback.

    `env` overrides the quick settings. If it names a bus or a store, none is started for it.
    A traceback with the text `tolerated` in it is let pass.
    """

    def __init__(self, folder, env=None, tolerated=None):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.env = environment(QUICK | (env or {}))
        self.processes, self._tolerated = [], tolerated

    def start(self, services=SERVICES):
        try:
            if "SIXTRIES_NATS_URL" not in self.env:
                self.start_nats()
            if "SIXTRIES_REDIS_URL" not in self.env:
                self.start_redis(f"appendonly yes\nappendfsync {self.settings.redis_fsync}")
            for service in services:
                self.add(service)
            if set(services) >= set(SERVICES):
                self.wait_ready()
        except BaseException:
            print(self.logs())
            self.stop()
            raise
        return self

    def start_nats(self, *flags, config="", port=None):
        """The first becomes the stack's bus."""
        port = port or free_port()
        self.env.setdefault("SIXTRIES_NATS_URL", f"nats://127.0.0.1:{port}")
        config = f'listen: "127.0.0.1:{port}"\n{config}'
        return self._start_server("nats", port, config, program("nats-server"), *flags, "-c")

    def start_redis(self, config, *flags, port=None, name="redis"):
        """The first becomes the stack's store."""
        port = port or free_port()
        self.env.setdefault("SIXTRIES_REDIS_URL", f"redis://127.0.0.1:{port}")
        (folder := self.folder / f"{name}-{port}").mkdir()
        config = f'bind 127.0.0.1\nport {port}\ndir "{folder}"\nsave ""\n{config}\n'
        return self._start_server(name, port, config, program("redis-server"), flags=flags)

    def start_nginx(self, port, sites):
        """`sites` goes inside the `http` block. Requests are logged in access.txt."""
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {self.folder / kind};" for kind in kinds)
        config = (
            f"daemon off; master_process off; pid {self.folder}/nginx.pid; events {{}}\n"
            f"http {{ access_log {self.folder}/access.txt; {folders}\n{sites} }}"
        )
        self._start_server("nginx", port, config, program("nginx"), "-e", "stderr", "-c")

    def _start_server(self, name, port, config, *command, flags=()):
        (file := self.folder / f"{name}-{port}.conf").write_text(config)
        return self.launch(name, [*command, file, *flags], port).wait_listening()

    def redis(self):
        return Redis.from_url(self.settings.redis_url)

    async def bus(self):
        return Bus(await connect_nats(self.settings, "test"))

    def add(self, service, env=None, program=SIXTRIES):
        """Starts one more instance, without waiting for it."""
        port = free_port() if service == "gateway" else None
        command = [*program, "run", service, *(["--port", port] if port else [])]
        return self.launch(service, command, port, env)

    def add_probed(self, service, env=None, program=SIXTRIES):
        """With a metrics port, which is at `probe_url` and answers `wait_ready`."""
        port = free_port()
        process = self.add(service, {"SIXTRIES_METRICS_PORT": str(port)} | (env or {}), program)
        process.probe_url = f"http://127.0.0.1:{port}"
        return process

    def launch(self, name, command, port=None, env=None):
        log = self.folder / f"{name}-{len(self.processes)}.log"
        self.processes.append(Process(name, command, self.env | (env or {}), log, port).start())
        return self.processes[-1]

    def all(self, name):
        return [process for process in self.processes if process.name == name]

    def one(self, name):
        return self.all(name)[0]

    @property
    def url(self):
        return self.one("gateway").url

    @property
    def settings(self):
        return load_settings({}, self.env)

    def wait_ready(self):
        for gateway in self.all("gateway"):
            gateway.wait_ready()

    def logs(self):
        return "".join(process.output for process in self.processes)

    def tracebacks(self):
        lines = [line for line in self.logs().splitlines() if "Traceback" in line]
        return [line for line in lines if not (self._tolerated and self._tolerated in line)]

    def stop(self):
        for process in self.processes:
            process.kill()

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        found = self.tracebacks()  # before the servers go, which the services would log
        self.stop()
        assert failure or not found, found
