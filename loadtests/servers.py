"""Servers started on loopback for one run, and what their processes use."""

import os
import socket
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from sixtries_protocol.calls import SERVICES

LOOPBACK = "127.0.0.1"
ROOT = Path(__file__).parent.parent
REPORTS = ROOT / "reports"
START_SECONDS, STOP_SECONDS = 90, 20


class Trouble(Exception):
    """Why a run cannot go on, in one line."""


@dataclass
class Server:
    port: int
    root: psutil.Process

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    def processes(self) -> list[tuple[str, psutil.Process]]:
        found = []
        for process in (self.root, *self.root.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                found.append((_role(process), process))
        return found

    def cpu_seconds(self) -> Counter[str]:
        """By role. A fork of Redis counts by itself while it lives, then through its parent."""
        used: Counter[str] = Counter()
        for role, process in self.processes():
            with suppress(psutil.NoSuchProcess):
                used[role] += sum(process.cpu_times()[:4])  # type: ignore[assignment]
        return used

    def resident_bytes(self) -> Counter[str]:
        held: Counter[str] = Counter()
        for role, process in self.processes():
            with suppress(psutil.NoSuchProcess):
                held[role] += process.memory_info().rss
        return held


def _role(process: psutil.Process) -> str:
    name = process.name()
    for role in ("nats", "redis", "valkey", "node"):
        if name.startswith(role):
            return role
    return next((word for word in process.cmdline()[-1:] if word in SERVICES), "supervisor")


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        return int(probe.getsockname()[1])


@contextmanager
def own_stack(log: Path, settings: Mapping[str, str]) -> Iterator[Server]:
    """`sixtries serve` as it ships, but for its rate limits and `settings`."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("SIXTRIES_")}
    for name, value in {"rate_limits": "off", **settings}.items():
        env[f"SIXTRIES_{name.upper()}"] = value
    # The system's temporary folder may be in memory, where durability would cost nothing.
    (ROOT / ".build").mkdir(exist_ok=True)
    with TemporaryDirectory(prefix="load-", dir=ROOT / ".build") as data:
        port = free_port()
        command = [sys.executable, "-m", "sixtries_cli", "serve", "--data-dir", data]
        command += ["--host", LOOPBACK, "--port", str(port)]
        with running(command, env, port, "/readyz", log) as server:
            yield server


@contextmanager
def running(
    command: Sequence[str], env: Mapping[str, str], port: int, ready_path: str, log: Path
) -> Iterator[Server]:
    log.parent.mkdir(parents=True, exist_ok=True)
    with (
        log.open("ab") as output,
        subprocess.Popen(
            command, env=env, stdin=subprocess.PIPE, stdout=output, stderr=output
        ) as process,
    ):
        try:
            deadline = time.monotonic() + START_SECONDS
            while not _answers(port, ready_path):
                if process.poll() is not None or time.monotonic() > deadline:
                    last_line = log.read_text().strip().rpartition("\n")[2]
                    raise Trouble(f"The server did not start. The end of {log}: {last_line}")
                time.sleep(0.1)
            yield Server(port, psutil.Process(process.pid))
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(STOP_SECONDS)
            process.kill()


def _answers(port: int, path: str) -> bool:
    connection = HTTPConnection(LOOPBACK, port, timeout=10)
    try:
        connection.request("GET", path)
        return connection.getresponse().status == 200
    except OSError:
        return False
    finally:
        connection.close()
