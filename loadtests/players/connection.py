"""A member's WebSocket, which reconnects and sends again as the protocol asks of every client."""

import json
import socket
from contextlib import suppress
from time import monotonic

import gevent
import msgspec
from gevent.event import AsyncResult
from msgspec import Raw
from websocket import ABNF, WebSocket, WebSocketException, create_connection

from loadtests.harness.client import FINAL_CLOSES, NO_CLOSE_CODE, Client, Message, pause_after
from loadtests.players.timings import CONNECT, RECONNECT, Failed, record
from sixtries_protocol.client_out import Admission, Close

# Longer than the server's 20 s between pings, so that silence means a dead connection.
PATIENCE_SECONDS = 45
_FIELDS = msgspec.json.Decoder(dict[str, Raw])


class Connection(Client):
    """It keeps no rows: they are most of the traffic, so `take` gets them as JSON, undecoded."""

    def __init__(self, site: str, seat: Admission) -> None:
        super().__init__(seat)
        self._address = self.socket_address(site)
        self._replies: dict[str, AsyncResult[Message]] = {}
        self._seated: WebSocket | None = None
        self._was_cut = False
        self._away_since, self._failures = monotonic(), 0

    def take(self, message: Message, rows: Raw) -> None:
        raise NotImplementedError

    def run(self) -> None:
        """Until it is killed or fails."""
        while True:
            code = self._listen()
            if code in FINAL_CLOSES:
                raise Failed(f"the socket was closed for good with {code}")
            if self._seated:
                self._away_since, self._failures = monotonic(), 0
                if not (self._was_cut or code == Close.RESTART):
                    record("lost connection", monotonic(), f"closed with {code}")
            elif monotonic() > self._away_since + PATIENCE_SECONDS:
                raise Failed(f"no connection for {PATIENCE_SECONDS} s")
            self._seated, self._was_cut = None, False
            gevent.sleep(pause_after(self._failures))
            self._failures += 1

    def do(self, kind: str, *, cut: bool = False, **fields: object) -> Message:
        """The `ok`, with `arrived` added. `cut` breaks the connection as the command leaves."""
        command = self.command(kind, match=self.room["match"], **fields)
        reply = self._replies[command["id"]] = AsyncResult()
        if self._seated:
            with suppress(OSError, WebSocketException):  # `run` notices, and sends it again
                self._seated.send(json.dumps(command))
                if cut and self._seated.sock:
                    self._was_cut = True
                    socket.socket.shutdown(self._seated.sock, socket.SHUT_RDWR)
        if (message := reply.wait(PATIENCE_SECONDS)) is None:
            raise Failed(f"no reply to {kind} in {PATIENCE_SECONDS} s")
        if message["type"] != "ok":
            raise Failed(f"{kind} was refused with {message['code']}")
        return message

    def _listen(self) -> int:
        """One socket's life. Returns its close code."""
        with suppress(OSError, WebSocketException):
            opened = create_connection(
                self._address, PATIENCE_SECONDS, suppress_origin=True, skip_utf8_validation=True
            )
            try:
                opened.send(json.dumps(self.numbered_hello()))
                while not self._was_cut:
                    opcode, data = opened.recv_data()
                    if opcode == ABNF.OPCODE_CLOSE:
                        return int.from_bytes(data[:2]) or NO_CLOSE_CODE
                    self._receive(opened, _FIELDS.decode(data))
            finally:
                opened.shutdown()  # type: ignore[no-untyped-call]
        return NO_CLOSE_CODE

    def _receive(self, opened: WebSocket, fields: dict[str, Raw]) -> None:
        rows, was_seated = fields.pop("rows", Raw(b"[]")), bool(self.room)
        message = {name: msgspec.json.decode(raw) for name, raw in fields.items()}
        answered = self.receive(message)
        self.take(message, rows)
        if answered:
            self._replies.pop(answered["id"]).set(message | {"arrived": monotonic()})
        elif message["type"] == "state" and not self._seated:
            record(RECONNECT if was_seated else CONNECT, self._away_since)
            self._seated = opened
            for command in list(self.unanswered.values()):
                opened.send(json.dumps(command))
