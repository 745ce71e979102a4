"""A player as a script would be one: HTTP to get in, then a WebSocket."""

import asyncio
import json

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from loadtests.harness.client import NO_CLOSE_CODE, Client
from loadtests.harness.launcher import TLS

PATIENCE = 20


async def call(url, method, path, **options):
    async with httpx.AsyncClient(base_url=url, timeout=PATIENCE, verify=TLS) as http:
        return await http.request(method, path, **options)


def admitted(response):
    assert response.status_code == 201, response.text
    return response.json()


class Player(Client):
    """Never reconnects by itself, and keeps every frame in `received`."""

    def __init__(self, url, admission):
        super().__init__(admission)
        self.url, self.received, self.replies = url, [], {}
        self.socket = self.closed_with = None
        self._changed = asyncio.Condition()

    @classmethod
    async def host(cls, url, name="Host", playing=True, **settings):
        body = {"name": name, "playing": playing, "settings": settings}
        return await cls._admit(url, "/api/rooms", body)

    async def guest(self, name, url=None, **fields):
        path = f"/api/rooms/{self.code}/players"
        return await self._admit(url or self.url, path, {"name": name, **fields})

    @classmethod
    async def _admit(cls, url, path, body):
        return await cls(url, admitted(await call(url, "POST", path, json=body))).connect()

    def twin(self, url=None):
        """The same member in another tab, not yet connected."""
        return Player(url or self.url, {"code": self.code, "player": self.id, "token": self.token})

    async def connect(self, **hello):
        """Returns once there is a `state` or the socket has closed."""
        self.socket = await connect(self.socket_address(self.url), max_size=None, proxy=None)
        self.closed_with, self.room, self.replies = None, {}, {}
        self._reading = asyncio.create_task(self._read(self.socket))
        await self.socket.send(json.dumps(self.hello(**hello)))
        await self.until(lambda: self.room or self.closed_with)
        return self

    async def disconnect(self):
        await self.socket.close()
        await self._reading

    async def _read(self, socket):
        try:
            while True:
                self._take(await socket.recv())
                async with self._changed:
                    self._changed.notify_all()
        except ConnectionClosed as closed:
            self.closed_with = closed.rcvd.code if closed.rcvd else NO_CLOSE_CODE
        async with self._changed:
            self._changed.notify_all()

    def _take(self, text):
        self.received.append(text)
        message = self.in_full(json.loads(text))
        self.receive(message)
        if message["type"] in ("ok", "error"):
            self.replies[message["id"]] = message

    @property
    def messages(self):
        return [json.loads(text) for text in self.received]

    async def until(self, condition, timeout=PATIENCE):
        try:
            async with asyncio.timeout(timeout), self._changed:
                return await self._changed.wait_for(condition)
        except TimeoutError:
            seen = (self.closed_with, self.room, self.me, self.rows)
            raise AssertionError(f"{self.id} waited in vain; it has {seen}") from None

    async def post(self, kind, **fields):
        """Sends a command without waiting for its reply, and returns its id."""
        command = self.command(kind, **fields)
        self.replies.pop(command["id"], None)
        await self.socket.send(json.dumps(command))
        return command["id"]

    async def reply_to(self, command_id):
        await self.until(lambda: command_id in self.replies or self.closed_with)
        assert command_id in self.replies, f"closed with {self.closed_with} before the reply"
        return self.replies[command_id]

    async def send(self, kind, **fields):
        return await self.reply_to(await self.post(kind, **fields))

    async def do(self, kind, **fields):
        reply = await self.send(kind, **fields)
        assert reply["type"] == "ok", reply
        return reply

    async def guess(self, *texts):
        """Waits for an open puzzle before each guess. Returns the last `ok`."""
        for text in texts:
            await self.until(lambda: self.me["open"])
            reply = await self.do("guess", round=self.me["round"], text=text)
        return reply

    async def start(self):
        await self.do("start")
        await self.until(lambda: self.room["phase"] == "playing")

    async def results(self):
        return await self.until(lambda: self.room["results"])

    async def closed(self):
        return await self.until(lambda: self.closed_with)

    async def challenge(self, **body):
        headers = {"Authorization": f"Bearer {self.token}"}
        address = f"/api/rooms/{self.code}/challenges"
        return await call(self.url, "POST", address, headers=headers, json={"days": 2, **body})

    async def get(self, path, **options):
        headers = {"Authorization": f"Bearer {self.token}"}
        address = f"/api/rooms/{self.code}/{path}"
        return await call(self.url, "GET", address, headers=headers, **options)
