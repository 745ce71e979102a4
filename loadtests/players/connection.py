"""A member's WebSocket, which reconnects and sends again as the protocol asks of every client."""

import json
import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from time import monotonic
from typing import Any

import gevent
import msgspec
from gevent.event import AsyncResult
from websocket import ABNF, WebSocket, WebSocketException, create_connection

from loadtests.backoff import pause_after
from loadtests.players.timings import CONNECT, RECONNECT, Failed, record
from sixtries_protocol.client_out import Admission, Close

Message = dict[str, Any]

# Longer than the server's 20 s between pings, so that silence means a dead connection.
PATIENCE_SECONDS = 45
NO_CLOSE_CODE = 1006
FINAL_CLOSES = range(4400, 4500)
OUTCOME_UNKNOWN = ("unavailable", "rate_limited")
_FIELDS = msgspec.json.Decoder(dict[str, msgspec.Raw])


def _read(data: str | bytes) -> Message:
    """Leaves `rows` as JSON: they are most of the traffic, and a bot seldom looks at them."""
    fields = _FIELDS.decode(data)
    return {
        name: raw if name == "rows" else msgspec.json.decode(raw) for name, raw in fields.items()
    }


class Connection:
    def __init__(self, site: str, seat: Admission, take: Callable[[Message], None]) -> None:
        self._address = f"ws{site.removeprefix('http')}/ws/{seat['code']}"
        self._hello = {"type": "hello", "token": seat["token"], "client": secrets.token_hex(8)}
        self._take = take
        self._ids = count()
        self._unanswered: dict[str, tuple[str, AsyncResult[Message]]] = {}
        self._seated: WebSocket | None = None
        self._was_seated = self._was_cut = False
        self._away_since, self._failures = monotonic(), 0

    def run(self) -> None:
        """Until it is killed or fails."""
        for attempt in count():
            code = self._listen(attempt)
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

    def ask(self, command: Message, *, cut: bool = False) -> Message:
        """The reply, with `arrived` added. `cut` breaks the connection as the command leaves."""
        command_id = str(next(self._ids))
        reply: AsyncResult[Message] = AsyncResult()
        text = json.dumps({**command, "id": command_id})
        self._unanswered[command_id] = text, reply
        if self._seated:
            with suppress(OSError, WebSocketException):  # `run` notices, and sends it again
                self._seated.send(text)
                if cut and self._seated.sock:
                    self._was_cut = True
                    socket.socket.shutdown(self._seated.sock, socket.SHUT_RDWR)
        if (message := reply.wait(PATIENCE_SECONDS)) is None:
            raise Failed(f"no reply to {command['type']} in {PATIENCE_SECONDS} s")
        return message

    def _listen(self, attempt: int) -> int:
        """One socket's life. Returns its close code."""
        with suppress(OSError, WebSocketException):
            opened = create_connection(
                self._address, PATIENCE_SECONDS, suppress_origin=True, skip_utf8_validation=True
            )
            try:
                hello = {**self._hello, "attempt": attempt, "fresh": not self._was_seated}
                opened.send(json.dumps(hello))
                while not self._was_cut:
                    opcode, data = opened.recv_data()
                    if opcode == ABNF.OPCODE_CLOSE:
                        return int.from_bytes(data[:2]) or NO_CLOSE_CODE
                    self._receive(opened, _read(data))
            finally:
                opened.shutdown()  # type: ignore[no-untyped-call]
        return NO_CLOSE_CODE

    def _receive(self, opened: WebSocket, message: Message) -> None:
        self._take(message)
        if message["type"] == "state" and not self._seated:
            record(RECONNECT if self._was_seated else CONNECT, self._away_since)
            self._seated, self._was_seated = opened, True
            for text, _ in list(self._unanswered.values()):
                opened.send(text)
        elif message.get("code") not in OUTCOME_UNKNOWN and message.get("id") in self._unanswered:
            self._unanswered.pop(message["id"])[1].set(message | {"arrived": monotonic()})
