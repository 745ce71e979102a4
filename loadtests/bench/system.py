"""What the generator needs of a system under test."""

import asyncio
import json
from abc import ABC, abstractmethod
from contextlib import AbstractContextManager, closing
from typing import Any

from loadtests.bench.player import Player, RunState
from loadtests.harness.launcher import LOOPBACK
from loadtests.servers import RunError, Server


class Refused(RunError):
    def __init__(self, status: int, body: Any) -> None:
        super().__init__(f"The server refused a player with {status}: {body}")
        self.status = status
        self.overloaded = status == 503 and body.get("details", {}).get("reason") == "overloaded"


class System(ABC):
    name: str
    socket_holder: str
    """The role of the process that holds the sockets."""

    @abstractmethod
    def serve(self) -> AbstractContextManager[Server]: ...

    @abstractmethod
    def guess_frame(self, number: int, puzzle: int, text: str) -> bytes: ...

    @abstractmethod
    async def admit(
        self, state: RunState, room: str | None, name: str, script: list[bytes]
    ) -> tuple[str, Player]:
        """Joins the room, or creates one. Returns the room and a player yet to connect."""


async def post(port: int, path: str, body: object) -> Any:
    content = json.dumps(body).encode()
    head = (
        f"POST {path} HTTP/1.0\r\nHost: {LOOPBACK}:{port}\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
    )
    reader, writer = await asyncio.open_connection(LOOPBACK, port)
    with closing(writer):
        writer.write(head.encode() + content)
        headers, _, answer = (await reader.read()).partition(b"\r\n\r\n")
    if not answer.startswith(b"{"):
        raise RunError(f"POST {path} was not answered with JSON: {headers[:40]!r}")
    if (status := int(headers.split()[1])) >= 300:
        raise Refused(status, json.loads(answer))
    return json.loads(answer)
