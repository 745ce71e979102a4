"""Child processes that are restarted when they die and never outlive their supervisor.

All of them share one process group with a small shell, the sweeper, which reads a pipe that only
the supervisor can write to. However the supervisor ends, the pipe closes, and the sweeper kills
the group. That works on any Unix, and no process id is kept that could have passed to another.
"""

import asyncio
import logging
import os
import signal
import subprocess
from collections.abc import Callable, Iterable, Mapping
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic

from sixtries_cli.failure import Failure

log = logging.getLogger(__name__)

SWEEPER = ["/bin/sh", "-c", "trap '' HUP INT TERM; read -r _; kill -s KILL 0"]
LOOK_SECONDS = 0.05
# A child that fails by itself is started at most this often; one that was killed, at once.
PAUSE_SECONDS = 1


@dataclass(eq=False)
class Child:
    name: str
    command: list[str]
    env: Mapping[str, str] | None = None
    folder: Path | None = None
    log_file: Path | None = None
    stdin: int = subprocess.DEVNULL
    process: subprocess.Popen[bytes] = field(init=False)
    started: float = 0
    before_start: Callable[[], None] = lambda: None
    """Raises a `Failure` if the child must not be started, or started again."""

    def why_it_failed(self) -> str:
        ended = f"{self.name} could not start (exit status {self.process.returncode})"
        if self.log_file is None:
            return f"{ended}: see above."
        return f"{ended}. The end of {self.log_file}: {self.last_words()}"

    def last_words(self) -> str:
        """The last line of its log file, if it has one."""
        if self.log_file:
            with suppress(OSError):
                return self.log_file.read_text(errors="replace").strip().rpartition("\n")[2]
        return ""


class Children:
    def __init__(self, lock: int | None = None) -> None:
        self._inherited = () if lock is None else (lock,)
        self._group = 0
        self._kept: list[Child] = []
        self._pipe = os.pipe()
        self.start(Child("sweeper", SWEEPER, stdin=self._pipe[0]))

    def start(self, child: Child) -> Child:
        self._spawn(child)
        self._kept.append(child)
        return child

    def _spawn(self, child: Child) -> None:
        child.before_start()
        with child.log_file.open("ab") if child.log_file else nullcontext() as output:
            try:
                child.process = subprocess.Popen(
                    child.command,
                    env=child.env,
                    cwd=child.folder,
                    stdin=child.stdin,
                    stdout=output,
                    stderr=output,
                    pass_fds=self._inherited,
                    process_group=self._group,
                )
            except PermissionError:
                if not self._group:
                    raise
                self._group = 0  # the whole group was killed, and a group ends with its members
                self._spawn(child)
        self._group = self._group or child.process.pid
        child.started = monotonic()

    def check_started(self) -> None:
        """Fails the start if a child has exited with an error, which a restart would repeat."""
        for child in self._kept:
            if (child.process.poll() or 0) > 0:
                raise Failure(child.why_it_failed())

    def restart_dead(self) -> None:
        for child in self._kept:
            if (status := child.process.poll()) is None:
                continue
            if status > 0 and monotonic() - child.started < PAUSE_SECONDS:
                continue
            told = {"child": child.name, "status": status}
            if status > 0 and child.log_file:
                told |= {"log": child.log_file, "error": child.last_words()}
            log.warning("restarting", extra=told)
            try:
                self._spawn(child)
            except OSError as error:  # such as a program that is being upgraded
                log.error("cannot restart", extra={"child": child.name, "error": error})
                child.process.returncode, child.started = 1, monotonic()

    async def stop(self, children: Iterable[Child], grace: float) -> None:
        stopping, deadline = list(children), monotonic() + grace
        for child in stopping:
            self._kept.remove(child)
            child.process.terminate()
            child.process.send_signal(signal.SIGCONT)
        while monotonic() < deadline and any(c.process.poll() is None for c in stopping):  # noqa: ASYNC110
            await asyncio.sleep(LOOK_SECONDS / 2)
        for child in stopping:
            child.process.kill()
            child.process.wait()

    def close(self) -> None:
        """Kills whatever was not stopped."""
        for child in self._kept:
            child.process.kill()
            child.process.wait()
        for end in self._pipe:
            os.close(end)
