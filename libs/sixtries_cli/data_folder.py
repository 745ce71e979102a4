"""The folder of one `sixtries serve`: Redis's files, a lock, and how to reach its servers."""

import fcntl
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from sixtries_cli.failure import Failure, naming_file
from sixtries_runtime.settings import Settings

# A killed supervisor's children hold its lock until they are killed too, a moment later.
LOCK_WAIT_SECONDS = 2


class RunningServe(BaseModel):
    format: Literal[1] = 1
    pid: int
    nats_url: tuple[str, ...]
    redis_url: str


@dataclass(frozen=True)
class DataFolder:
    path: Path

    @classmethod
    def of(cls, settings: Settings) -> "DataFolder":
        return cls((settings.data_dir or _users_data_folder() / "sixtries").absolute())

    @property
    def redis(self) -> Path:
        return self.path / "redis"

    @property
    def run(self) -> Path:
        """What is written anew at every start, passwords included."""
        return self.path / "run"

    @contextmanager
    def locked(self) -> Iterator[int]:
        """Yields the lock's descriptor: the lock lasts as long as any process has that open."""
        self.path.mkdir(parents=True, exist_ok=True)
        for private in (self.redis, self.run):
            private.mkdir(mode=0o700, exist_ok=True)
            if private.stat().st_uid != os.geteuid():  # root's files would lock the owner out
                raise Failure(f"{private} belongs to another user: run this as that user.")
            private.chmod(0o700)
        with (self.run / "lock").open("a") as lock:
            deadline = time.monotonic() + LOCK_WAIT_SECONDS
            while not _take(lock.fileno()):
                if time.monotonic() > deadline:
                    raise Failure(
                        f"Another Six Tries is using {self.path}: "
                        "stop it, or choose another folder with --data-dir."
                    )
                time.sleep(0.05)
            self._note.unlink(missing_ok=True)
            try:
                yield lock.fileno()
            finally:
                self._note.unlink(missing_ok=True)

    def write(self, name: str, text: str) -> Path:
        path = self.run / name
        path.touch(mode=0o600)
        with naming_file(path):
            path.write_text(text)
        return path

    def announce(self, settings: Settings) -> None:
        note = RunningServe(
            pid=os.getpid(), nats_url=settings.nats_url, redis_url=settings.redis_url
        )
        self.write(self._note.name, note.model_dump_json())

    def running(self) -> RunningServe | None:
        """None unless the lock is held, since a killed supervisor leaves its note file behind."""
        try:
            with (self.run / "lock").open() as lock:
                if _take(lock.fileno(), fcntl.LOCK_SH):
                    return None
            return RunningServe.model_validate_json(self._note.read_bytes())
        except (FileNotFoundError, ValidationError):
            return None

    @property
    def _note(self) -> Path:
        return self.run / "serve.json"


def _take(lock: int, kind: int = fcntl.LOCK_EX) -> bool:
    try:
        fcntl.flock(lock, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _users_data_folder() -> Path:
    usual = "Library/Application Support" if sys.platform == "darwin" else ".local/share"
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / usual)
