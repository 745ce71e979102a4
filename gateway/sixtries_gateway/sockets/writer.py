"""Writes frames straight to a socket's transport, with no coroutine, queue or task.

The transport's buffer is the only queue, and a client that stops reading is dropped.
"""

import asyncio
import struct

from sixtries_gateway.metrics import SLOW_CLIENTS

# With more than the limit unsent, a client must take something in this time.
STALL_SECONDS = 3
# One that reads, but ever further behind, may have this many times what first passed the limit.
BACKLOG_GROWTH = 8
FINAL_TEXT = 0x81


def frame(text: str) -> bytes:
    """An unmasked text frame, as in RFC 6455, section 5.2."""
    payload = text.encode()
    return frame_head(len(payload)) + payload


def frame_head(size: int) -> bytes:
    if size < 126:
        return struct.pack("!BB", FINAL_TEXT, size)
    if size < 2**16:
        return struct.pack("!BBH", FINAL_TEXT, 126, size)
    return struct.pack("!BBQ", FINAL_TEXT, 127, size)


# Those that began to hold something in this turn of the event loop.
_holding: list["Writer"] = []


def _end_turn(seconds: float) -> None:
    writers = _holding.copy()
    _holding.clear()
    asyncio.get_running_loop().call_later(seconds, _write_held, writers)


def _write_held(writers: list["Writer"]) -> None:
    for writer in writers:
        writer.write()


class Writer:
    """It is small, since every guess touches one for each member of the room."""

    __slots__ = ("_ended", "_held", "_stall_check", "_transport", "_written")

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._held, self._written, self._ended = b"", 0, False
        self._stall_check: asyncio.TimerHandle | None = None

    def limit_unsent(self, size: int) -> None:
        self._transport.set_write_buffer_limits(high=size, low=size)

    def write_within(self, seconds: float, framed: bytes) -> None:
        """Holds it for about that long, or until the next `write`, to go out with what follows."""
        if not self._held:
            if not _holding:
                asyncio.get_running_loop().call_soon(_end_turn, seconds)
            _holding.append(self)
        self._held += framed

    def write(self, framed: bytes = b"") -> None:
        framed, self._held = self._held + framed, b""
        if framed and not (self._ended or self._transport.is_closing()):
            self._written += len(framed)
            self._transport.write(framed)

    def end(self) -> None:
        """Writes what is held, and from then on nothing."""
        self.write()
        self._ended = True

    def watch_backlog(self) -> None:
        """The limit has been passed. One large frame can do that to a client that is reading."""
        unsent = self._transport.get_write_buffer_size()
        self._check_later(self._written - unsent, BACKLOG_GROWTH * unsent)

    def stop_watching(self) -> None:
        if self._stall_check:
            self._stall_check.cancel()
            self._stall_check = None

    def _check_later(self, taken: int, most_unsent: int) -> None:
        self._stall_check = asyncio.get_running_loop().call_later(
            STALL_SECONDS, self._drop_if_stalled, taken, most_unsent
        )

    def _drop_if_stalled(self, taken_before: int, most_unsent: int) -> None:
        unsent = self._transport.get_write_buffer_size()
        if self._written - unsent > taken_before and unsent <= most_unsent:
            self._check_later(self._written - unsent, most_unsent)
        else:
            SLOW_CLIENTS.inc()
            self._transport.abort()
