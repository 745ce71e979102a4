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


async def until(condition, what, timeout=45):
    """`wait_until` in an event loop. `condition` may be a coroutine function."""
    deadline = time.monotonic() + timeout
    while not (await held if asyncio.iscoroutine(held := condition()) else held):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        await asyncio.sleep(0.03)


def program(name):
    found = shutil.which(name, path=os.environ["PATH"] + ":/usr/sbin")
    assert found, f"{name} is not installed: run `sixtries setup`"
    return found


class Stack:
    """`with Stack(folder).start() as stack:` runs everything; `env` overrides the quick settings.

    If `env` names a bus or a store, none is started for it.
    """

    def __init__(self, folder, env=None):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.env = environment(QUICK | (env or {}))
        self.processes = []

    def start(self, services=SERVICES):
        try:
            if "SIXTRIES_NATS_URL" not in self.env:
                self.start_nats()
            if "SIXTRIES_REDIS_URL" not in self.env:
                self._start_redis()
            for service in services:
                self.add(service)
            if set(services) >= set(SERVICES):
                self.wait_ready()
        except BaseException:
            print(self.logs())
            self.stop()
            raise
        return self

    def start_nats(self, *flags):
        """The first becomes the stack's bus."""
        port = free_port()
        self.env.setdefault("SIXTRIES_NATS_URL", f"nats://127.0.0.1:{port}")
        command = [program("nats-server"), "-a", "127.0.0.1", "-p", port, *flags]
        return self.launch("nats", command, port).wait_listening()

    def _start_redis(self):
        port = free_port()
        command = [program("redis-server"), "--bind", "127.0.0.1", "--port", str(port)]
        command += ["--dir", str(self.folder), "--save", "", "--appendonly", "yes"]
        command += ["--appendfsync", self.settings.redis_fsync]
        self.launch("redis", command, port).wait_listening()
        self.env["SIXTRIES_REDIS_URL"] = f"redis://127.0.0.1:{port}"

    def redis(self):
        return Redis.from_url(self.settings.redis_url)

    async def bus(self):
        return Bus(await connect_nats(self.settings, "test"))

    def start_nginx(self, port, sites):
        """`sites` goes inside the `http` block. Requests are logged in access.txt."""
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {self.folder / kind};" for kind in kinds)
        (config := self.folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {self.folder}/nginx.pid; events {{}}\n"
            f"http {{ access_log {self.folder}/access.txt; {folders}\n{sites} }}"
        )
        command = [program("nginx"), "-e", "stderr", "-c", config]
        self.launch("nginx", command, port).wait_listening()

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

    def stop(self):
        for process in self.processes:
            process.kill()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
