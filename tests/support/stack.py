"""Real nats-server, redis-server and service processes on loopback, for tests to play against."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import httpx

from sixtries_protocol.calls import SERVICES
from sixtries_runtime.settings import load_settings

QUICK = {
    "SIXTRIES_RATE_LIMITS": "off",
    "SIXTRIES_COUNTDOWN_SECONDS": "0.3",
    "SIXTRIES_INTERMISSION_SECONDS": "0.5",
    "SIXTRIES_DRAIN_SECONDS": "0",
    "SIXTRIES_OVERLOAD_MS": "60000",
}


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, what, timeout=60):
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(0.03)
    return value


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def is_ready(url):
    try:
        return httpx.get(f"{url}/readyz", timeout=10).status_code == 200
    except httpx.TransportError:
        return False


def program(name):
    found = shutil.which(name, path=os.environ["PATH"] + ":/usr/sbin")
    assert found, f"{name} is not installed: run `sixtries setup`"
    return found


@dataclass
class Process:
    name: str
    command: list
    env: dict
    log: Path
    port: int | None = None
    popen: subprocess.Popen = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        with self.log.open("ab") as log:
            self.popen = subprocess.Popen(self.command, env=self.env, stdout=log, stderr=log)
        return self

    def wait_listening(self):
        wait_until(lambda: listening(self.port), f"{self.name} to listen")
        return self

    def signal(self, number):
        self.popen.send_signal(number)

    def kill(self):
        self.popen.kill()
        self.popen.wait()

    def terminate(self):
        self.signal(signal.SIGTERM)
        return self.popen.wait(30)


class Stack:
    """`with Stack(folder).start() as stack:` runs everything; `env` overrides the quick settings.

    If `env` names a bus or a store, none is started for it.
    """

    def __init__(self, folder, env=None):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("SIXTRIES_")}
        self.env = inherited | QUICK | (env or {})
        self.processes = []

    def start(self, services=SERVICES):
        try:
            if "SIXTRIES_NATS_URL" not in self.env:
                self._start_nats()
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

    def _start_nats(self):
        port = free_port()
        command = [program("nats-server"), "-a", "127.0.0.1", "-p", str(port)]
        self.launch("nats", command, port).wait_listening()
        self.env["SIXTRIES_NATS_URL"] = f"nats://127.0.0.1:{port}"

    def _start_redis(self):
        port = free_port()
        command = [program("redis-server"), "--bind", "127.0.0.1", "--port", str(port)]
        command += ["--dir", str(self.folder), "--save", "", "--appendonly", "yes"]
        command += ["--appendfsync", self.settings.redis_fsync]
        self.launch("redis", command, port).wait_listening()
        self.env["SIXTRIES_REDIS_URL"] = f"redis://127.0.0.1:{port}"

    def add(self, service, env=None):
        """Starts one more instance, without waiting for it."""
        command = [sys.executable, "-m", "sixtries_cli", "run", service]
        port = free_port() if service == "gateway" else None
        if port:
            command += ["--port", str(port)]
        return self.launch(service, command, port, env)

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
            wait_until(lambda url=gateway.url: is_ready(url), "the stack to be ready")

    def logs(self):
        return "".join(process.log.read_text(errors="replace") for process in self.processes)

    def stop(self):
        for process in self.processes:
            process.kill()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
