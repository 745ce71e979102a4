"""A client that keeps to the protocol's rules for reconnecting and sending again."""

import asyncio
import itertools
import json
import secrets
from contextlib import suppress
from time import monotonic, time

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from loadtests.harness.client import FINAL_CLOSES, NO_CLOSE_CODE, Client, pause_after
from tests.chaos.ledger import Request
from tests.support.client import admitted, call

# The clock may end a puzzle while a move is on its way. No other refusal is ever deserved.
LATE = ("stale_round", "wrong_phase")


def with_request_id(body):
    return {"request_id": secrets.token_hex(12)} | body


async def admit(urls, path, body, chance, headers=None):
    """Gets a seat, with one request id for however many tries it takes."""
    return admitted(await answer_to(urls, path, with_request_id(body), chance, headers))


async def answer_to(urls, path, body, chance, headers=None):
    """Posts until the outcome is known."""
    for failures in itertools.count(chance.randrange(2)):
        with suppress(httpx.TransportError):
            url = urls[failures % len(urls)]
            response = await call(url, "POST", path, json=body, headers=headers)
            if response.status_code != 503:
                return response
        await asyncio.sleep(pause_after(failures, chance))
    return None


class Seat(Client):
    """`patience` is the silence after which a connection that owes an answer is given up.

    Once it `is_leaving` it plays no more, and it `has_left` when the server closes it for good.
    """

    def __init__(self, urls, admission, ledger, order, chance, patience):
        super().__init__(admission)
        self.order, self.live = order, False
        self._urls, self._ledger, self._requests = urls, ledger, {}
        self._chance, self._first_patience = chance, patience
        self._unsent, self._failures, self._dropped_at = asyncio.Queue(), 0, None
        self._socket = self._wanted_url = self.seat_pass = None
        self.is_leaving = self.has_left = False

    @property
    def is_settled(self):
        return self.live and not self.unanswered

    @property
    def _patience(self):
        return self._first_patience * (1 + self._failures)

    def send(self, kind, **fields):
        body = self.command(kind, match=self.room["match"], **fields)
        self._requests[body["id"]] = Request(body)
        self._unsent.put_nowait(body)
        self._heard_at = monotonic()

    def move_to(self, url):
        """Drops the connection, whatever it owes, and comes back through that gateway."""
        self._wanted_url = url
        self._socket.transport.abort()

    async def stay_connected(self):
        first = self._chance.randrange(len(self._urls))
        for attempt in itertools.count():
            url = self._wanted_url or self._urls[(first + attempt) % len(self._urls)]
            self._wanted_url = None
            try:
                hello = self.numbered_hello(lean=self._chance.random() < 0.5)
                await self._use_socket(self.socket_address(url), hello)
            except ConnectionClosed as closed:
                code = closed.rcvd.code if closed.rcvd else NO_CLOSE_CODE
                if code in FINAL_CLOSES and self.seat_pass:
                    self.has_left = True
                    return
                assert code not in FINAL_CLOSES, f"{self.code} {self.id} was closed with {code}"
            except (OSError, WebSocketException):
                pass
            if self.live:
                self.live, self._dropped_at = False, time()
            await asyncio.sleep(pause_after(self._failures, self._chance))
            self._failures += 1

    async def _use_socket(self, url, hello):
        self._heard_at = monotonic()
        socket = await connect(url, proxy=None, ping_interval=None, open_timeout=self._patience)
        self._socket, self._unsent = socket, asyncio.Queue()
        for body in (hello, *self.unanswered.values()):
            self._unsent.put_nowait(body)
        self._ledger.resends += len(self.unanswered)
        writing = asyncio.create_task(self._write(socket))
        try:
            while self.is_settled or monotonic() - self._heard_at < self._patience:
                with suppress(TimeoutError):
                    async with asyncio.timeout(0.25):
                        text = await socket.recv()
                    self._take(self.in_full(json.loads(text)))
        finally:
            writing.cancel()
            socket.transport.abort()

    async def _write(self, socket):
        with suppress(ConnectionClosed):
            while True:
                await socket.send(json.dumps(await self._unsent.get()))

    def _take(self, message):
        ledger, who = self._ledger, f"{self.code} {self.id}"
        self._heard_at = monotonic()
        oldest = next(iter(self.unanswered), None)
        self.receive(message)
        ledger.misses += [f"{who}: {older}" for older in self.order.regressions(message)]
        if "room" in message:
            ledger.note_room(message["room"])
        if message["type"] == "state":
            if self._dropped_at and not self.live:
                ledger.note_return(message["room"], self._dropped_at)
            self.live = True
        elif message.get("code") == "unavailable":
            ledger.unavailable += 1
        elif message["type"] in ("ok", "error"):
            assert message["id"] == oldest, f"{who} was owed a reply to {oldest}, not {message}"
            request = self._requests.pop(oldest)
            late = (
                request.body["type"] in ("guess", "skip", "end", "next")
                and message.get("code") in LATE
            )
            ledger.expect(message["type"] == "ok" or late, f"{who}: {request.body} got {message}")
            self.seat_pass = message.get("pass", self.seat_pass)
            ledger.note_outcome(self.code, self.id, request, message)
        if self.is_settled:
            self._failures = 0
