"""One open WebSocket, on the sans-I/O protocol of `websockets`.

Frames that arrive are handed over in a callback, which wakes no task. Text that leaves goes round
the library, through a `Writer`.
"""

import asyncio
from collections.abc import Callable

from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import OPEN, Protocol
from websockets.speedups import apply_mask

from sixtries_gateway.sockets.writer import FINAL_TEXT, Writer

UNREAD_FRAMES = 16
MAX_FRAGMENTS = 1024
PING_SECONDS = 20
CLOSE_SECONDS = 10
_FINAL = _MASKED = 0x80
_SIZE_FOLLOWS = 126


class Wire(asyncio.Protocol):
    """It is in `connections` until its transport is lost."""

    __slots__ = (
        "_between_frames",
        "_connections",
        "_fragments",
        "_heard_lately",
        "_on_frame",
        "_owes_pong",
        "_protocol",
        "_timer",
        "_transport",
        "_woken",
        "is_open",
        "unread",
        "writer",
    )

    def __init__(
        self, transport: asyncio.Transport, protocol: Protocol, connections: set[object]
    ) -> None:
        self._transport, self._protocol, self._connections = transport, protocol, connections
        self.writer = Writer(transport)
        # The messages that have arrived, oldest first. A binary one is None.
        self.unread: list[str | None] = []
        self.is_open = self._between_frames = True
        self._heard_lately = self._owes_pong = False
        self._fragments: list[Frame] = []
        self._on_frame: Callable[[], None] | None = None
        self._woken: asyncio.Future[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(PING_SECONDS, self._keep_alive)
        connections.add(self)

    def take_frame(self, at: int = 0) -> str | None:
        if len(self.unread) == UNREAD_FRAMES and self.is_open:
            self._transport.resume_reading()
        return self.unread.pop(at)

    async def wait_for_frame(self) -> bool:
        """False if the socket closes first."""
        while self.is_open and not self.unread:
            await self._wait()
        return bool(self.unread)

    async def call_for_each_frame(self, on_frame: Callable[[], None]) -> None:
        """Returns once the socket has closed."""
        self._on_frame = on_frame
        try:
            while self.is_open:
                await self._wait()
        finally:
            self._on_frame = None

    async def _wait(self) -> None:
        self._woken = asyncio.get_running_loop().create_future()
        await self._woken

    def _wake(self) -> None:
        if self._woken and not self._woken.done():
            self._woken.set_result(None)

    def close(self, code: int) -> None:
        if self.is_open and self._protocol.state is OPEN:
            self._protocol.send_close(code)
            self._follow_protocol()

    def data_received(self, data: bytes) -> None:
        """Unmasks whole text frames itself, which saves 4% of all that a guess costs.

        From the first split frame or fragment on, the library reads everything.
        """
        start, total = 0, len(data)
        while self._between_frames and start + 1 < total:
            first, size, mask = data[start], data[start + 1] - _MASKED, start + 2
            if not 0 <= size <= _SIZE_FOLLOWS:
                break
            if size == _SIZE_FOLLOWS:
                size, mask = int.from_bytes(data[mask : mask + 2]), mask + 2
            end = mask + 4 + size
            if first < _FINAL or end > total or size > (self._protocol.max_message_size or size):
                break
            if first == FINAL_TEXT:
                self._take(apply_mask(data[mask + 4 : end], data[mask : mask + 4]))
            else:
                self._read_by_library(data[start:end])
            start = end
        if start < total:
            self._between_frames = False
            self._read_by_library(data[start:])

    def _read_by_library(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        for frame in self._protocol.events_received():
            assert isinstance(frame, Frame)
            if frame.opcode is Opcode.PONG:
                self._owes_pong = False
            elif frame.opcode < Opcode.CLOSE:
                self._take_fragment(frame)
        self._follow_protocol()

    def _take_fragment(self, frame: Frame) -> None:
        if len(self._fragments) == MAX_FRAGMENTS:  # empty ones would never reach the size limit
            self._protocol.fail(CloseCode.MESSAGE_TOO_BIG)
            self._follow_protocol()
            return
        self._fragments.append(frame)
        if frame.fin:
            frames, self._fragments = self._fragments, []
            is_text = frames[0].opcode is Opcode.TEXT
            self._take(b"".join(each.data for each in frames) if is_text else None)

    def _take(self, text: bytes | None) -> None:
        self._heard_lately = True
        if not self.is_open:
            return
        try:
            self.unread.append(None if text is None else text.decode())
        except UnicodeDecodeError:
            self.close(CloseCode.INVALID_DATA)
            return
        (self._on_frame or self._wake)()
        if len(self.unread) == UNREAD_FRAMES and self.is_open:
            self._transport.pause_reading()

    def _follow_protocol(self) -> None:
        """Writes the library's own frames, and closes as it says."""
        outgoing = self._protocol.data_to_send()
        self.writer.write(b"".join(outgoing))
        if self.is_open and self._protocol.state is not OPEN:
            self._end()
            self._transport.resume_reading()  # for the client's closing frame
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(CLOSE_SECONDS, self._transport.abort)
        if b"" in outgoing and not self._transport.is_closing():  # its sign for the stream's end
            if self._protocol.close_rcvd:
                self._transport.close()
            else:  # closing on a client that is still sending resets it, and the code is lost
                self._transport.write_eof()

    def _end(self) -> None:
        self.is_open = False
        self.writer.end()
        self._timer.cancel()
        self._wake()

    def _keep_alive(self) -> None:
        """A client that is sending is alive, and need not be asked."""
        self._timer = asyncio.get_running_loop().call_later(PING_SECONDS, self._keep_alive)
        if self._heard_lately:
            self._heard_lately = self._owes_pong = False
        elif self._owes_pong:
            self.close(CloseCode.INTERNAL_ERROR)
            self._transport.abort()  # a plain close would wait for the client to read
        else:
            self._owes_pong = True
            self._protocol.send_ping(b"")
            self._follow_protocol()

    def pause_writing(self) -> None:
        self.writer.watch_backlog()

    def resume_writing(self) -> None:
        self.writer.stop_watching()

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.discard(self)
        self.writer.stop_watching()
        self._protocol.parser.close()  # breaks a reference cycle
        self._end()

    def shutdown(self) -> None:
        """uvicorn calls this on each of its connections when it stops."""
        self.close(CloseCode.SERVICE_RESTART)
        self._transport.close()
