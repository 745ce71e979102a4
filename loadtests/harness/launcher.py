"""Starts processes on loopback, waits until they serve, and stops them."""

import os
import socket
import ssl
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Self, TypeVar

import httpx

from sixtries_runtime import ports

T = TypeVar("T")
Env = Mapping[str, str]

LOOPBACK = "127.0.0.1"
SIXTRIES = [sys.executable, "-m", "sixtries_cli"]
TLS = ssl.create_default_context()  # httpx would make one for every request
_recent_ports: deque[int] = deque(maxlen=100)


def free_port() -> int:
    """Never a recent one, whose process may be about to listen on it."""
    while (port := ports.free_port(LOOPBACK)) in _recent_ports:
        pass
    _recent_ports.append(port)
    return port


def environment(env: Env | None = None) -> dict[str, str]:
    """Ours, with no setting of Six Tries but those in `env`."""
    return {k: v for k, v in os.environ.items() if not k.startswith("SIXTRIES_")} | dict(env or {})


def wait_until(condition: Callable[[], T], what: str, timeout: float = 60) -> T:
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(0.03)
    return value


def listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def is_ready(url: str, path: str = "/readyz") -> bool:
    try:
        return httpx.get(url + path, timeout=10, verify=TLS, trust_env=False).status_code == 200
    except httpx.TransportError:
        return False


class Process:
    """It can be started again after it has ended, and appends to `log`. `options` go to Popen."""

    def __init__(
        self, name: str, command: Sequence[object], env: Env, log: Path, port: int, **options: Any
    ) -> None:
        self.name, self.command, self.log, self.port = name, command, log, port
        self.url = self.probe_url = f"http://{LOOPBACK}:{port}"
        self._options: dict[str, Any] = options | {"env": env}

    def start(self) -> Self:
        with self.log.open("ab") as log:
            words = list(map(str, self.command))
            self.popen = subprocess.Popen(words, stdout=log, stderr=log, **self._options)
        return self

    @property
    def output(self) -> str:
        return self.log.read_text(errors="replace")

    def wait_for(self, condition: Callable[[], object], what: str, timeout: float = 60) -> Self:
        """Fails at once if the process ends."""
        what = f"{self.name} {what}"
        wait_until(lambda: self.popen.poll() is not None or condition(), what, timeout)
        assert self.popen.poll() is None, f"waited for {what}, but it ended: {self.output[-2000:]}"
        return self

    def wait_listening(self) -> Self:
        return self.wait_for(lambda: listening(self.port), "to listen")

    def wait_ready(self, timeout: float = 60, path: str = "/readyz") -> Self:
        return self.wait_for(lambda: is_ready(self.probe_url, path), "to be ready", timeout)

    def signal(self, number: int) -> None:
        self.popen.send_signal(number)

    def kill(self) -> None:
        self.popen.kill()
        self.popen.wait()

    def terminate(self, timeout: float = 30) -> int:
        """Returns the exit status. If it takes too long, it is killed and this raises."""
        self.popen.terminate()
        try:
            return self.popen.wait(timeout)
        finally:
            self.kill()
