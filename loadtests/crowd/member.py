"""A member of the crowd. It reads every byte, but looks only at how each frame begins."""

import asyncio
import json
import re
from collections.abc import Callable
from contextlib import suppress

from loadtests.bench.frames import CLOSE, PING, PONG, TEXT, masked, upgrade_request
from loadtests.harness.client import Client, pause_after
from sixtries_protocol.client_out import Admission

PATIENCE_SECONDS = 90
LOOKED_AT_BYTES = 2048
_ROOM = re.compile(rb'"phase":"(\w+)","match":(\d+),"host":[^,]+,"locked":(\w+)')
_ROUND = re.compile(rb'"round":(\d+),"ends_at"')


class CrowdError(Exception):
    """The big room itself did not work."""


class Member(Client):
    def __init__(self, host: str, port: int, seat: Admission, lean: bool = True) -> None:
        super().__init__(seat)
        self._address, self._lean = (host, port), lean
        self.phase, self.match, self.round, self.locked = "", 0, 0, False
        self.has_results = False
        self.received_bytes = 0
        self._replies: dict[str, dict[str, object]] = {}
        self._changed = asyncio.Event()
        self._reading: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        """Tries again as a page does, if it is told to."""
        for failures in range(8):
            reader, self._writer = await asyncio.open_connection(*self._address)
            self._writer.write(upgrade_request(self._address[0], f"/ws/{self.code}"))
            await reader.readuntil(b"\r\n\r\n")
            self.phase, self._reading = "", asyncio.create_task(self._read(reader))
            self._send(TEXT, json.dumps(self.numbered_hello() | {"lean": self._lean}).encode())
            with suppress(CrowdError):
                return await self.until("a seat", lambda: self.phase)
            await asyncio.sleep(pause_after(failures))
        raise CrowdError("a member could not take a seat")

    async def come_back(self) -> None:
        """After the pause that a page makes."""
        await asyncio.sleep(pause_after(0))
        await self.connect()

    def disconnect(self) -> None:
        if self._reading:
            self._reading.cancel()
            self._writer.close()

    async def until(self, what: str, ready: Callable[[], object]) -> None:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not ready():
                    if self._writer.is_closing():
                        raise CrowdError(f"a socket was closed while it waited for {what}")
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            raise CrowdError(f"a member waited in vain for {what}") from None

    async def do(self, kind: str, **fields: object) -> None:
        command = self.command(kind, **fields)
        self._send(TEXT, json.dumps(command).encode())
        await self.until(f"the reply to {kind}", lambda: command["id"] in self._replies)
        del self.unanswered[command["id"]]
        if refusal := self._replies.pop(command["id"]):
            raise CrowdError(f"{kind} was refused with {refusal['code']}")

    def _send(self, opcode: int, data: bytes) -> None:
        self._writer.write(masked(opcode, data))

    async def _read(self, reader: asyncio.StreamReader) -> None:
        with suppress(EOFError, OSError):
            while True:
                first, size = await reader.readexactly(2)
                if size >= 126:
                    size = int.from_bytes(await reader.readexactly(2 if size == 126 else 8))
                start = await reader.readexactly(min(size, LOOKED_AT_BYTES))
                left = size - len(start)
                while left:
                    left -= len(await reader.read(left) or await reader.readexactly(1))
                self.received_bytes += size
                if (opcode := first & 0x0F) == CLOSE:
                    break
                if opcode == PING:
                    self._send(PONG, start)
                else:
                    self._take(start)
        self._writer.close()
        self._changed.set()

    def _take(self, start: bytes) -> None:
        if start.startswith(b'{"type":"ok"'):
            self._replies[start.split(b'"', 8)[7].decode()] = {}
        elif start.startswith(b'{"type":"error"'):
            refusal = json.loads(start)
            self._replies[refusal["id"]] = refusal
        elif room := _ROOM.search(start, 0, 200):
            self.phase, self.match, self.locked = room[1].decode(), int(room[2]), room[3] == b"true"
            self.round = int(shared[1]) if (shared := _ROUND.search(start)) else 0
            self.has_results = b'"results":null' not in start
        else:
            return
        self._changed.set()
