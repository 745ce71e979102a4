"""Writes directly to sockets, by overriding undocumented parts of uvicorn's WebSocket protocol.

A room's update is framed once and written to each transport, with no coroutine, queue or task per
socket. The transport's buffer is then the only queue, and a client that fills it is dropped.
"""

import struct
from collections.abc import Awaitable, Callable
from contextlib import suppress

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.exceptions import InvalidState
from websockets.frames import CloseCode, Frame
from websockets.http11 import Request

from sixtries_gateway.metrics import SLOW_CLIENTS

WIRE = "sixtries.wire"
UNREAD_FRAMES = 16
MAX_FRAGMENTS = 1024
_FINAL_TEXT = 0x81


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


class Wire(WebSocketsSansIOProtocol):
    """Found by the application in `scope["extensions"][WIRE]`."""

    _session: Callable[[], Awaitable[None]] | None = None
    _heard_lately = False

    def hand_over_to(self, session: Callable[[], Awaitable[None]]) -> None:
        """The session runs once the route has returned.

        Inside the route each socket would keep twenty middleware stack frames in memory.
        """
        self._session = session

    @property
    def is_open(self) -> bool:
        return not (self.close_sent or self.transport.is_closing())

    def limit_unsent(self, size: int) -> None:
        self.transport.set_write_buffer_limits(size)

    def write(self, framed: bytes) -> None:
        if not (self.close_sent or self.transport.is_closing()):
            self.transport.write(framed)

    def close(self, code: int) -> None:
        if not self.is_open:
            return
        with suppress(InvalidState):
            self.conn.send_close(code)
        self.close_sent = True
        self.queue.put_nowait({"type": "websocket.disconnect", "code": code})
        self.transport.resume_reading()  # for the client's closing frame
        self.close_timer = self.loop.call_later(self.close_timeout, self.transport.abort)
        self.transport.write(b"".join(self.conn.data_to_send()))

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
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
        self._heard_lately = True
        if self.close_sent:
            return
        if self.curr_msg_data_type == "bytes":
            self.queue.put_nowait({"type": "websocket.receive", "bytes": data})
        else:
            try:
                self.queue.put_nowait({"type": "websocket.receive", "text": data.decode()})
            except UnicodeDecodeError:
                self.close(CloseCode.INVALID_DATA)
                return
        if self.queue.qsize() >= UNREAD_FRAMES and not self.read_paused:
            self.read_paused = True
            self.transport.pause_reading()

    def pause_writing(self) -> None:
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
