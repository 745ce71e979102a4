"""Writes directly to sockets, by overriding undocumented parts of uvicorn's WebSocket protocol.

A room's update is framed once and written to each transport, with no coroutine, queue or task per
socket. The transport's buffer is then the only queue, and a client that stops reading is dropped.
Frames that arrive are handed over in a callback, which wakes no task either.
"""

import asyncio
import struct
from collections.abc import Awaitable, Callable
from contextlib import suppress

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.exceptions import InvalidState
from websockets.frames import CloseCode, Frame
from websockets.http11 import Request
from websockets.speedups import apply_mask

from sixtries_gateway.metrics import SLOW_CLIENTS

WIRE = "sixtries.wire"
UNREAD_FRAMES = 16
MAX_FRAGMENTS = 1024
# With more than the limit unsent, a client must take something in this time.
STALL_SECONDS = 3
# One that reads, but ever further behind, may have this many times what first passed the limit.
BACKLOG_GROWTH = 8
_FINAL_TEXT = 0x81
_FINAL = _MASKED = 0x80
# A short frame from a client: two bytes, a mask of four, and up to 125 of payload.
_SHORT_HEAD, _SHORT_PAYLOADS = 6, range(126)


def frame(text: str) -> bytes:
    """An unmasked text frame, as in RFC 6455, section 5.2."""
    payload = text.encode()
    return frame_head(len(payload)) + payload


def frame_head(size: int) -> bytes:
    if size < 126:
        return struct.pack("!BB", _FINAL_TEXT, size)
    if size < 2**16:
        return struct.pack("!BBH", _FINAL_TEXT, 126, size)
    return struct.pack("!BBQ", _FINAL_TEXT, 127, size)


_holding: list["Wire"] = []


def _write_held() -> None:
    wires = _holding.copy()
    _holding.clear()
    for wire in wires:
        wire.write()


class Wire(WebSocketsSansIOProtocol):
    """Found by the application in `scope["extensions"][WIRE]`."""

    _session: Callable[[], Awaitable[None]] | None = None
    _heard_lately = False
    _between_frames = False
    _unread: list[str | None]
    _on_frame: Callable[[], None] | None = None
    _stall_check: asyncio.TimerHandle | None = None
    _held = b""
    _written = 0
    _most_unsent = 0

    def hand_over_to(self, session: Callable[[], Awaitable[None]]) -> None:
        """The session runs once the route has returned.

        Inside the route each socket would keep twenty middleware stack frames in memory.
        """
        self._session = session

    @property
    def is_open(self) -> bool:
        return not (self.close_sent or self.transport.is_closing())

    def limit_unsent(self, size: int) -> None:
        self.transport.set_write_buffer_limits(high=size, low=size)

    def write_soon(self, framed: bytes) -> None:
        """After the replies that are at hand, or in one write with this socket's own."""
        if not self._held:
            if not _holding:
                self.loop.call_soon(_write_held)
            _holding.append(self)
        self._held += framed

    def write(self, framed: bytes = b"") -> None:
        if self._held:
            framed, self._held = self._held + framed, b""
        if framed and not (self.close_sent or self.transport.is_closing()):
            self._written += len(framed)
            self.transport.write(framed)

    @property
    def unread(self) -> list[str | None]:
        """The frames that have arrived, oldest first. A binary one is None."""
        return self._unread

    def take_frame(self, at: int = 0) -> str | None:
        if self.read_paused and len(self._unread) == 1 and self.is_open:
            self.read_paused = False
            self.transport.resume_reading()
        return self._unread.pop(at)

    async def wait_for_frame(self) -> bool:
        """False if the socket closes first."""
        while not self._unread:
            if (await self.queue.get())["type"] == "websocket.disconnect":
                return False
        return True

    async def call_for_each_frame(self, on_frame: Callable[[], None]) -> None:
        """Returns once the socket has closed."""
        self._on_frame = on_frame
        try:
            while (await self.queue.get())["type"] != "websocket.disconnect":
                pass
        finally:
            self._on_frame = None

    def close(self, code: int) -> None:
        if not self.is_open:
            return
        self.write()
        with suppress(InvalidState):
            self.conn.send_close(code)
        self.close_sent = True
        self.queue.put_nowait({"type": "websocket.disconnect", "code": code})
        self.transport.resume_reading()  # for the client's closing frame
        self.close_timer = self.loop.call_later(self.close_timeout, self.transport.abort)
        self.transport.write(b"".join(self.conn.data_to_send()))

    def data_received(self, data: bytes) -> None:
        """Unmasks short text frames itself, which saves 4% of all that a guess costs.

        From the first long or split frame on, the library reads everything.
        """
        start = 0
        while self._between_frames and start + _SHORT_HEAD <= len(data):
            first, size = data[start], data[start + 1] - _MASKED
            end = start + _SHORT_HEAD + size
            if first < _FINAL or size not in _SHORT_PAYLOADS or end > len(data):
                break
            if first == _FINAL_TEXT:
                self._take(apply_mask(data[end - size : end], data[start + 2 : end - size]))
            else:
                super().data_received(data[start:end])
            start = end
        if start < len(data):
            self._between_frames = False
            super().data_received(data[start:])

    def handle_connect(self, event: Request) -> None:
        self._unread = []
        super().handle_connect(event)
        self._between_frames = not self.conn.reader.buffer
        if not self.close_sent:
            self.scope["extensions"][WIRE] = {"wire": self}

    def handle_cont(self, event: Frame) -> None:
        if len(self.frames) < MAX_FRAGMENTS:  # empty ones would never reach the size limit
            super().handle_cont(event)
        else:
            self.close(CloseCode.MESSAGE_TOO_BIG)

    def send_receive_event_to_app(self) -> None:
        """Unlike uvicorn's, does not pause reading for every frame: that is two system calls."""
        data, self.frames = b"".join(self.frames), []
        self._take(None if self.curr_msg_data_type == "bytes" else data)

    def _take(self, text: bytes | None) -> None:
        self._heard_lately = True
        if self.close_sent:
            return
        try:
            self._unread.append(None if text is None else text.decode())
        except UnicodeDecodeError:
            self.close(CloseCode.INVALID_DATA)
            return
        if self._on_frame:
            self._on_frame()
        elif self.queue.empty():
            self.queue.put_nowait({"type": "websocket.receive", "text": ""})  # to wake the session
        if len(self._unread) >= UNREAD_FRAMES and not self.read_paused and self.is_open:
            self.read_paused = True
            self.transport.pause_reading()

    def pause_writing(self) -> None:
        """The limit has been passed. One large frame can do that to a client that is reading."""
        unsent = self.transport.get_write_buffer_size()
        self._most_unsent = BACKLOG_GROWTH * unsent
        self._check_again(self._written - unsent)

    def resume_writing(self) -> None:
        if self._stall_check:
            self._stall_check.cancel()

    def _check_again(self, taken: int) -> None:
        self._stall_check = self.loop.call_later(STALL_SECONDS, self._drop_if_stalled, taken)

    def _drop_if_stalled(self, taken_before: int) -> None:
        if self.disconnected:
            return
        unsent = self.transport.get_write_buffer_size()
        if self._written - unsent > taken_before and unsent <= self._most_unsent:
            self._check_again(self._written - unsent)
        else:
            SLOW_CLIENTS.inc()
            self.transport.abort()

    def send_keepalive_ping(self) -> None:
        """A client that is sending is alive, and need not be asked."""
        if self._heard_lately:
            self._heard_lately = False
            self.schedule_ping()
        else:
            super().send_keepalive_ping()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()  # a plain close would wait for the client to read

    async def run_asgi(self) -> None:
        self.app = self._route_then_session
        await super().run_asgi()
        del self.app  # breaks a reference cycle
        if not self.disconnected and self.transport.get_write_buffer_size():
            self.loop.call_later(self.close_timeout, self.transport.abort)

    async def _route_then_session(self, *asgi: object) -> None:
        await self.config.loaded_app(*asgi)
        session, self._session = self._session, None
        if session:
            self.scope.clear()  # type: ignore[attr-defined]
            del self.request, self.response
            await session()
