"""Reads one room's events, and pauses after a large one so that other rooms are served.

A room of 2,000 gets several in a row when a game ends, and each takes tens of milliseconds.
"""

import asyncio
from collections import deque
from collections.abc import Callable

import msgspec

from sixtries_protocol.room_out import Announcement, EncodedScored, Rows
from sixtries_runtime import payloads

Event = Announcement | Rows | EncodedScored

LARGE_BYTES = 64 * 1024
PAUSE_SECONDS = 0.03
# Beyond this the oldest is dropped, which the heartbeat finds as it does any lost event.
MOST_WAITING = 1000

_decode = msgspec.json.Decoder(Event).decode


class RoomEvents:
    __slots__ = ("_take", "_waiting")

    def __init__(self, take: Callable[[Event], None]) -> None:
        self._take = take
        # None, except during a pause.
        self._waiting: deque[bytes] | None = None

    def receive(self, data: bytes) -> None:
        if self._waiting is not None:
            self._waiting.append(data)
            return
        data = payloads.expanded(data)
        self._take(_decode(data))
        if len(data) >= LARGE_BYTES:
            self._waiting = deque(maxlen=MOST_WAITING)
            asyncio.get_running_loop().call_later(PAUSE_SECONDS, self._resume)

    def _resume(self) -> None:
        waiting, self._waiting = self._waiting, None
        for data in waiting or ():
            self.receive(data)
