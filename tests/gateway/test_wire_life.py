"""A socket's handshake, keep-alive and close, and what its writer holds."""

import asyncio
import socket

import pytest
from websockets.frames import Close
from websockets.protocol import OPEN
from websockets.server import ServerProtocol

from loadtests.bench import frames
from sixtries_gateway.sockets.wire import UNREAD_FRAMES, Wire
from sixtries_gateway.sockets.writer import frame


class Peer:
    """The client's end of a `Wire` in this process."""

    async def open(self):
        ours, theirs = socket.socketpair()
        self.transport, _ = await asyncio.get_running_loop().connect_accepted_socket(
            asyncio.Protocol, ours
        )
        self.connections = set()
        self.wire = Wire(self.transport, ServerProtocol(state=OPEN), self.connections)
        self.transport.set_protocol(self.wire)
        self.reader, self.writer = await asyncio.open_connection(sock=theirs)
        return self

    def send(self, opcode, payload=b""):
        self.writer.write(frames.masked(opcode, payload))

    async def next(self):
        async with asyncio.timeout(20):
            first, size = await self.reader.readexactly(2)
            return first & 0xF, await self.reader.readexactly(size)

    async def ended(self):
        async with asyncio.timeout(20):
            assert await self.reader.read() == b""
        self.writer.close()
        assert not (self.wire.is_open or self.connections)


async def test_a_client_is_kept_while_it_answers_pings(monkeypatch):
    monkeypatch.setattr("sixtries_gateway.sockets.wire.PING_SECONDS", 0.01)
    peer = await Peer().open()
    for _ in range(3):
        # Handed over directly, so that it cannot be late.
        while not peer.wire._owes_pong:  # noqa: ASYNC110
            await asyncio.sleep(0)
        peer.wire.data_received(frames.masked(frames.PONG, b""))
    assert [(await peer.next())[0] for _ in range(5)] == [frames.PING] * 4 + [frames.CLOSE]
    await peer.ended()


@pytest.mark.parametrize("echoes", [True, False])
async def test_what_is_held_leaves_before_the_close_and_nothing_after(monkeypatch, echoes):
    monkeypatch.setattr("sixtries_gateway.sockets.wire.CLOSE_SECONDS", 60 if echoes else 0.01)
    peer, goodbye = await Peer().open(), Close(4403, "").serialize()
    peer.wire.writer.write_within(60, frame("row"))
    peer.wire.close(4403)
    peer.wire.writer.write(frame("late"))
    assert [await peer.next(), await peer.next()] == [
        (frames.TEXT, b"row"),
        (frames.CLOSE, goodbye),
    ]
    if echoes:
        peer.send(frames.CLOSE, goodbye)
    await peer.ended()


@pytest.mark.parametrize("hangs_up", [True, False])
async def test_a_client_that_is_still_sending_can_read_why_it_was_closed(monkeypatch, hangs_up):
    monkeypatch.setattr("sixtries_gateway.sockets.wire.CLOSE_SECONDS", 60 if hangs_up else 0.01)
    peer = await Peer().open()
    peer.wire.data_received(b"\x81\x00")  # a client must mask its frames
    assert not peer.transport.is_closing()  # or more data would be answered with a reset
    peer.send(frames.TEXT, b"more")
    opcode, payload = await peer.next()
    assert (opcode, Close.parse(payload).code) == (frames.CLOSE, 1002)
    if hangs_up:
        peer.writer.close()
    async with asyncio.timeout(20):
        while peer.connections:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert not peer.wire.unread
    peer.writer.close()


async def test_held_rows_leave_with_a_reply_or_else_by_themselves():
    peer = await Peer().open()
    peer.wire.writer.write_within(60, frame("first"))
    peer.wire.writer.write(frame("ok"))
    assert [(await peer.next())[1] for _ in range(2)] == [b"first", b"ok"]
    peer.wire.writer.write_within(0.01, frame("second"))
    assert await peer.next() == (frames.TEXT, b"second")
    peer.send(frames.CLOSE)
    assert (await peer.next())[0] == frames.CLOSE
    await peer.ended()


async def test_a_client_is_not_read_while_its_frames_wait():
    peer, texts = await Peer().open(), [str(number) * 70 for number in range(UNREAD_FRAMES + 2)]
    peer.wire.data_received(b"".join(frames.masked(frames.TEXT, text.encode()) for text in texts))
    assert not peer.transport.is_reading()
    assert [peer.wire.take_frame() for _ in texts] == texts
    assert peer.transport.is_reading()
    peer.writer.close()
    assert not await peer.wire.wait_for_frame()


@pytest.mark.parametrize(
    ("wrong", "right", "status"),
    [
        (b"/ws/ABCDE?from=test", b"/ws/ABCDE", 101),
        (b"/api/rooms", b"/ws/ABCDE", 403),
        (b"/ws/ABCDE/more", b"/ws/ABCDE", 403),
        (b"Version: 8", b"Version: 13", 400),
        (b"X-Key", b"Sec-WebSocket-Key", 400),
        (b"X-More: 1\r\n" * 200 + b"Host", b"Host", 431),
    ],
    ids=["query", "other path", "longer path", "version", "no key", "many headers"],
)
async def test_a_request_for_a_socket_is_checked(stack, wrong, right, status):
    reader, writer = await asyncio.open_connection("127.0.0.1", stack.one("gateway").port)
    writer.write(frames.upgrade_request("localhost", "/ws/ABCDE").replace(right, wrong))
    async with asyncio.timeout(20):
        assert (await reader.readline()).split()[1] == b"%d" % status
        if status != 101:
            await reader.read()
    writer.close()
