"""Servers started on loopback for one run, and what their processes use."""

import subprocess
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from loadtests.harness.launcher import LOOPBACK, SIXTRIES, Env, Process, environment, free_port
from sixtries_cli.data_folder import DataFolder
from sixtries_protocol.calls import SERVICES

ROOT = Path(__file__).parent.parent
REPORTS = ROOT / "reports"
START_SECONDS, STOP_SECONDS = 90, 20


class RunError(Exception):
    """Why a run cannot go on, in one line."""


@dataclass
class Server:
    port: int
    root: psutil.Process
    data: Path | None = None

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    def redis_url(self) -> str:
        if not (serve := self.data and DataFolder(self.data).running()):
            raise RunError("The server has stopped.")
        return serve.redis_url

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


@contextmanager
def own_stack(log: Path, settings: Env, program: list[str] = SIXTRIES) -> Iterator[Server]:
    """`sixtries serve` as it ships, but for its rate limits and `settings`."""
    named = {"rate_limits": "off", **settings}
    env = environment({f"SIXTRIES_{name.upper()}": value for name, value in named.items()})
    # The system's temporary folder may be in memory, where durability would cost nothing.
    (ROOT / ".build").mkdir(exist_ok=True)
    with TemporaryDirectory(prefix="load-", dir=ROOT / ".build") as data:
        port = free_port()
        command = [*program, "serve", "--data-dir", data, "--host", LOOPBACK, "--port", str(port)]
        with running(command, env, port, "/readyz", log) as server:
            yield replace(server, data=Path(data))


@contextmanager
def running(command: list[str], env: Env, port: int, probe: str, log: Path) -> Iterator[Server]:
    log.parent.mkdir(parents=True, exist_ok=True)
    process = Process("the server", command, env, log, port, stdin=subprocess.PIPE).start()
    try:
        try:
            process.wait_ready(START_SECONDS, probe)
        except AssertionError:
            last_line = process.output.strip().rpartition("\n")[2]
            raise RunError(f"The server did not start. The end of {log}: {last_line}") from None
        yield Server(port, psutil.Process(process.popen.pid))
    finally:
        with process.popen, suppress(subprocess.TimeoutExpired):
            process.terminate(STOP_SECONDS)
