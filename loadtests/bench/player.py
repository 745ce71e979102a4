"""One socket of the generator. It parses no message: it only searches bytes."""

import asyncio
from abc import ABC, abstractmethod
from collections import deque
from dataclasses import dataclass, field
from time import monotonic
from typing import cast

from loadtests.bench import frames
from loadtests.bench.sample import Sample
from loadtests.harness.client import pause_after
from loadtests.harness.launcher import LOOPBACK


@dataclass(slots=True)
class RunState:
    """What the players of one run share."""

    port: int
    sample: Sample = field(default_factory=Sample)
    over: bool = False


class Player(asyncio.Protocol, ABC):
    """A subclass speaks one server's protocol."""

    can_reconnect = False

    def __init__(self, state: RunState, path: str, script: list[bytes]) -> None:
        self.state, self.path, self.script = state, path, script
        self.sent = self.attempt = self.reads = 0
        self.seated, self.playing = asyncio.Event(), asyncio.Event()
        self.caught_up_at = 0.0
        # How this player's row begins in what the others receive, and the rival who looks for it.
        self.row_mark, self.rival = b"", self
        self.awaited: deque[tuple[float, Sample]] = deque()
        self._watched: deque[tuple[float, Sample, int]] = deque()
        self._watched_mark = b""
        self._transport: asyncio.Transport | None = None
        self._upgraded, self._unread, self._failures = False, b"", 0
        self._connecting: asyncio.Task[None] | None = None

    @abstractmethod
    def greet(self) -> None:
        """The socket has been upgraded."""

    @abstractmethod
    def start_game(self) -> None: ...

    @abstractmethod
    def take(self, message: bytes) -> None:
        """Calls `sit`, `answered` and `see_rows`, and sets `playing`, as messages come."""

    @abstractmethod
    def guesses_in(self, message: bytes, after_mark: int) -> int:
        """The count of guesses in the row whose mark ends there."""

    def watch(self, other: "Player") -> None:
        other.rival, self._watched_mark = self, other.row_mark

    def guess(self, due: float, sample: Sample) -> None:
        if self.seated.is_set():
            self.write(self.script[self.sent])
        self.sent += 1
        self.awaited.append((due, sample))
        self.rival._watched.append((due, sample, self.sent))

    def sit(self) -> None:
        self.seated.set()
        self._failures = 0
        if self.awaited:
            self.write(b"".join(self.script[self.sent - len(self.awaited) : self.sent]))
        else:
            self.caught_up_at = monotonic()

    def answered(self, accepted: bool) -> None:
        if not self.awaited:  # the host's `start`
            return
        due, sample = self.awaited.popleft()
        if accepted:
            sample.replies.append(monotonic() - due)
        else:
            sample.refused += 1
        if not (self.caught_up_at or self.awaited):
            self.caught_up_at = monotonic()

    def see_rows(self, message: bytes) -> None:
        watched = self._watched
        if watched and (at := message.find(self._watched_mark)) >= 0:
            shown = self.guesses_in(message, at + len(self._watched_mark))
            while watched and watched[0][2] <= shown:
                due, sample, _ = watched.popleft()
                sample.boards.append(monotonic() - due)

    def write(self, data: bytes) -> None:
        if self._transport and not self._transport.is_closing():
            self._transport.write(data)

    def connect(self, wait: float = 0) -> None:
        self._connecting = asyncio.create_task(self._connect(wait))

    async def _connect(self, wait: float) -> None:
        await asyncio.sleep(wait)
        try:
            loop = asyncio.get_running_loop()
            await loop.create_connection(lambda: self, LOOPBACK, self.state.port)
        except OSError:
            self._try_again()

    def _try_again(self) -> None:
        if self.can_reconnect and not self.state.over:
            self.connect(pause_after(self._failures))
            self._failures, self.attempt = self._failures + 1, self.attempt + 1

    def hang_up(self) -> None:
        if self._connecting:
            self._connecting.cancel()
        if self._transport:
            self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._upgraded, self._unread = False, b""
        self.write(frames.upgrade_request(f"{LOOPBACK}:{self.state.port}", self.path))

    def connection_lost(self, exc: Exception | None) -> None:
        self.state.sample.dropped_sockets += self.seated.is_set()
        self._transport, self.caught_up_at = None, 0
        self.seated.clear()
        self._try_again()

    def data_received(self, data: bytes) -> None:
        self.state.sample.received_bytes += len(data)
        self.reads += 1
        if self._unread:
            data = self._unread + data
        if not self._upgraded:
            head, ended, data = data.partition(b"\r\n\r\n")
            if not ended:
                self._unread = head
                return
            if not head.startswith(b"HTTP/1.1 101"):
                self.hang_up()
                return
            self._upgraded = True
            self.greet()
        received, self._unread = frames.split(data)
        for opcode, payload in received:
            if opcode < frames.CLOSE:
                self.take(payload)
            elif opcode == frames.PING:
                self.write(frames.masked(frames.PONG, payload))
            elif opcode == frames.CLOSE:
                self.hang_up()
