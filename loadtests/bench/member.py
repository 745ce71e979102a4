"""A member who waits for each reply, for the measures that only need a game to have been played."""

import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import httpx
from websockets.sync.client import connect

from loadtests.harness.client import Client, Message
from loadtests.harness.launcher import TLS
from loadtests.servers import RunError

PATIENCE_SECONDS = 60


def ask(url: str, body: object = None, token: str = "") -> httpx.Response:
    """A POST if there is a body."""
    method, headers = "POST" if body else "GET", {"Authorization": f"Bearer {token}".strip()}
    options: Any = {"timeout": PATIENCE_SECONDS, "verify": TLS, "trust_env": False}
    return httpx.request(method, url, json=body, headers=headers, **options)


def answer(url: str, body: object = None, token: str = "") -> httpx.Response:
    if not (response := ask(url, body, token)).is_success:
        raise RunError(f"{url} was answered with {response.status_code}: {response.text:.200}")
    return response


class Member(Client):
    def __init__(self, site: str, path: str, body: object, sockets: ExitStack) -> None:
        super().__init__(answer(site + path, body).json())
        opening = connect(self.socket_address(site), proxy=None, max_queue=None)
        self._socket = sockets.enter_context(opening)
        self._socket.send(json.dumps(self.hello()))
        self.until(lambda: self.room)

    def until(self, ready: Callable[[], object]) -> None:
        while not ready():
            message: Message = json.loads(self._socket.recv(PATIENCE_SECONDS))
            if message["type"] == "error":
                raise RunError(f"A command was refused: {message['message']}")
            self.receive(message)

    def do(self, kind: str, **fields: object) -> None:
        self._socket.send(json.dumps(self.command(kind, **fields)))
        self.until(lambda: not self.unanswered)

    def guess(self, *texts: str) -> None:
        for text in texts:
            self.until(lambda: self.me["open"])
            self.do("guess", round=self.me["round"], text=text)


@contextmanager
def started_room(site: str, size: int, **settings: object) -> Iterator[list[Member]]:
    """The first member is the host. On leaving, they all disconnect."""
    with ExitStack() as sockets:
        host = Member(site, "/api/rooms", {"name": "Player 0", "settings": settings}, sockets)
        path = f"/api/rooms/{host.code}/players"
        guests = [Member(site, path, {"name": f"Player {n}"}, sockets) for n in range(1, size)]
        host.do("start")
        yield [host, *guests]
