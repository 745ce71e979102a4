"""Writes to one room's sockets a slice at a time, so that other rooms are served in between."""

import asyncio
from collections import deque
from collections.abc import Iterator

SLICE_BYTES = 2 * 1024 * 1024
# A write takes about as long as copying this much.
BYTES_PER_WRITE = 4096
PAUSE_SECONDS = 0.004


class Fanout:
    def __init__(self) -> None:
        self._queue: deque[Iterator[int]] = deque()
        self._spent, self._pausing = 0, False

    @property
    def is_busy(self) -> bool:
        return bool(self._queue)

    def add(self, writes: Iterator[int]) -> None:
        """Each step writes to one socket and gives the size. As many as fit are taken at once."""
        self._queue.append(writes)
        if len(self._queue) == 1:
            self._write()

    async def turn(self, size: int) -> None:
        """Waits until the caller may write that much."""
        reached = asyncio.Event()

        def step() -> Iterator[int]:
            reached.set()
            yield size

        self.add(step())
        await reached.wait()

    def _write(self) -> None:
        while self._queue and self._spent < SLICE_BYTES:
            if (size := next(self._queue[0], None)) is None:
                self._queue.popleft()
            else:
                self._spent += size + BYTES_PER_WRITE
        # Not for every write, or each guess in a small room would cost a timer.
        if self._spent >= SLICE_BYTES // 4 and not self._pausing:
            self._pausing = True
            asyncio.get_running_loop().call_later(PAUSE_SECONDS, self._begin_slice)

    def _begin_slice(self) -> None:
        self._spent, self._pausing = 0, False
        self._write()
