"""Sends operations to the room workers in batches, and sends again those that get no outcome.

A batch that gets no answer is sent again once it can no longer be stored, so a dead or frozen
worker costs a pause and two copies are never alive at once.

At most `MOST_IN_FLIGHT` are with the workers. The rest wait here, at most one command for each
socket, where they neither expire nor are sent twice.

During an upgrade, batches go to the newer workers once one has been heard of: the older ones cannot
serve every room, and drop a whole batch for one command that they do not know.
"""

import asyncio
from bisect import insort
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count, filterfalse
from math import exp
from time import monotonic

from sixtries_gateway.load import Load
from sixtries_gateway.metrics import REPLY_SECONDS, RESENDS
from sixtries_gateway.sockets.batch import Act, Operation, encode_batch
from sixtries_gateway.sockets.quota import Quota
from sixtries_gateway.sockets.room_queue import RoomQueue
from sixtries_gateway.sockets.tick import Tick
from sixtries_protocol.errors import unavailable
from sixtries_protocol.room_in import (
    BATCHES,
    FORMAT_2_BATCHES,
    Outcome,
    Outcomes,
    batches_for,
    needs_format_2,
)
from sixtries_runtime import payloads
from sixtries_runtime.bus import Bus
from sixtries_runtime.clock import StoreClock
from sixtries_runtime.metrics import BUS_SECONDS

BATCH_SIZE = 100
MOST_IN_FLIGHT = 600
# A room of more members has a quota, and the longest window: one change to it can take a second.
CROWD = 250
PATIENCE_SECONDS = 4
SHORTEST_WINDOW, LONGEST_WINDOW = 0.25, 2.0
WINDOW_RECOVERY_SECONDS = 3
CLOCK_MARGIN_SECONDS = 0.02
# How often expired batches are looked for while nothing else happens.
WATCH_SECONDS = 0.05
_UNAVAILABLE = Outcome(problem=unavailable().problem)


@dataclass(slots=True)
class _Request:
    operation: Operation
    resolve: Callable[[Outcome], None]
    asked_at: float
    first_sent_at: float = 0
    sent_at: float = 0
    # It doubles each time that others were answered and this was not: a big room may need longer.
    least_window: float = 0
    counts_as_load: bool = True


def _needs_format_2(request: _Request) -> bool:
    operation = request.operation
    return isinstance(operation, Act) and needs_format_2(operation.command)


class RoomLink:
    def __init__(self, bus: Bus, gateway: str, clock: StoreClock, load: Load) -> None:
        self._bus, self._gateway, self._clock, self._load = bus, gateway, clock, load
        self._inbox = f"sixtries.gateways.{gateway}"
        self._unsent = RoomQueue[_Request]()
        self._sent: dict[int, _Request] = {}
        self._expiries: deque[tuple[float, list[int]]] = deque()
        self.size_of_room: Callable[[str], int] = lambda _: 0
        self._quota = Quota(self._queue)
        self.tickets = count()
        self._woken, self.tick = asyncio.Event(), Tick()
        self._watch: asyncio.TimerHandle | None = None
        self._widest, self._widened_at = SHORTEST_WINDOW, 0.0
        self._answered_at = 0.0
        self._last_heard, self._last_heard_at = "", 0.0
        self._any_worker = BATCHES
        self._round_trips = BUS_SECONDS.labels(BATCHES)

    @property
    def is_idle(self) -> bool:
        return not (self._unsent or self._sent)

    def submit(self, operation: Operation, resolve: Callable[[Outcome], None]) -> None:
        """Always gets an outcome: `unavailable` if no worker has answered in a few seconds."""
        if self.size_of_room(code := operation.code) <= CROWD:
            return self._queue(_Request(operation, resolve, monotonic()))

        def done(outcome: Outcome) -> None:
            self._quota.done(code)
            resolve(outcome)

        # It waits mostly for its own room, which says nothing of the server's load.
        request = _Request(
            operation, done, monotonic(), least_window=LONGEST_WINDOW, counts_as_load=False
        )
        return self._quota.add(code, request)

    def _queue(self, request: _Request) -> None:
        self._unsent.add(request.operation.code, request)
        self._woken.set()

    def ask(self, operation: Operation) -> asyncio.Future[Outcome]:
        future: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()

        def resolve(outcome: Outcome) -> None:
            if not future.done():
                future.set_result(outcome)

        self.submit(operation, resolve)
        return future

    def heard_from(self, worker: str) -> None:
        self._last_heard, self._last_heard_at = worker, monotonic()

    def heard_heartbeat(self, worker: str, room_format: int) -> None:
        if room_format >= 2:
            self._any_worker = FORMAT_2_BATCHES
        if room_format >= 2 or self._any_worker == BATCHES:
            self.heard_from(worker)

    async def listen(self) -> None:
        await self._bus.listen_at_once(self._inbox, self._receive)

    async def run(self) -> None:
        while await self._woken.wait():
            self._woken.clear()
            self._take_back_expired()
            sent = 0
            while batch := self._unsent.take(min(BATCH_SIZE, MOST_IN_FLIGHT - len(self._sent))):
                await self._send(batch)
                sent += len(batch)
            if self._expiries and not self._watch:
                self._watch = asyncio.get_running_loop().call_later(WATCH_SECONDS, self._look)
            if sent:
                self.tick.count(sent, monotonic())
                await asyncio.sleep(self.tick.seconds)

    def _look(self) -> None:
        self._watch = None
        self._woken.set()

    def _window(self) -> float:
        """Seconds until a batch expires. It grows after late outcomes, and then shrinks again."""
        fading = exp((self._widened_at - monotonic()) / WINDOW_RECOVERY_SECONDS)
        return SHORTEST_WINDOW + (self._widest - SHORTEST_WINDOW) * fading

    def _subject_for(self, requests: list[_Request]) -> str:
        """NATS still routes to a frozen worker, so a resend goes to one that has answered since."""
        unanswered_since = max(request.sent_at for request in requests)
        if 0 < unanswered_since < self._last_heard_at:
            return batches_for(self._last_heard)
        return self._any_worker

    async def _send(self, requests: list[_Request]) -> None:
        if self._any_worker == BATCHES and (newer := [*filter(_needs_format_2, requests)]):
            await self._send_to(FORMAT_2_BATCHES, newer)
            requests = [*filterfalse(_needs_format_2, requests)]
        if slow := [request for request in requests if request.least_window]:
            await self._send_to(self._subject_for(slow), slow)
            requests = [request for request in requests if not request.least_window]
        if requests:
            await self._send_to(self._subject_for(requests), requests)

    async def _send_to(self, subject: str, requests: list[_Request]) -> None:
        window = max(self._window(), *(request.least_window for request in requests))
        now, operations = monotonic(), {}
        for request, ticket in zip(requests, self.tickets, strict=False):
            request.first_sent_at, request.sent_at = request.first_sent_at or now, now
            self._sent[ticket], operations[ticket] = request, request.operation
        insort(self._expiries, (now + window + CLOCK_MARGIN_SECONDS, list(operations)))
        expires_at = self._clock.now() + int(window * 1000)
        batch = encode_batch(self._gateway, expires_at, operations)
        await self._bus.send(subject, payloads.compressed(batch), self._inbox)

    def _take_back_expired(self) -> None:
        now, again = monotonic(), []
        while self._expiries and self._expiries[0][0] <= now:
            for ticket in self._expiries.popleft()[1]:
                if not (request := self._sent.pop(ticket, None)):
                    continue
                if now - request.first_sent_at < PATIENCE_SECONDS:
                    RESENDS.inc()
                    if self._answered_at > request.sent_at:
                        request.least_window = min(LONGEST_WINDOW, 2 * (now - request.sent_at))
                    again.append(request)
                else:
                    request.resolve(_UNAVAILABLE)
        # Unsent operations fail only if no worker answers at all. Failing them because the queue is
        # long would make their clients reconnect, which adds load.
        since = now - PATIENCE_SECONDS
        while self._answered_at < since and self._unsent and self._unsent.first.asked_at < since:
            self._unsent.take(1)[0].resolve(_UNAVAILABLE)
        for request in reversed(again):
            self._unsent.put_back(request.operation.code, request)

    def _receive(self, data: bytes) -> None:
        if not data:  # "no responders": the batch is sent again when it expires
            self._any_worker = BATCHES
            return
        now, answered = monotonic(), None
        outcomes = payloads.decode(Outcomes, data)
        for ticket, outcome in outcomes.by_ticket.items():
            decided = not (outcome.problem and outcome.problem["code"] == "unavailable")
            if ticket not in self._sent:
                self._heard_late(decided, now)
            elif decided:
                answered = self._sent.pop(ticket)
                REPLY_SECONDS.observe(now - answered.asked_at)
                chosen_wait = min(answered.first_sent_at - answered.asked_at, self.tick.seconds)
                if answered.counts_as_load:
                    self._load.observe(now - answered.asked_at - chosen_wait, now)
                answered.resolve(outcome)
        if answered:
            self._answered_at = now
            self._round_trips.observe(now - answered.sent_at)
            self.heard_from(outcomes.worker)
            if self._unsent:
                self._woken.set()

    def _heard_late(self, decided: bool, now: float) -> None:
        """Gives workers more time when an outcome arrives after its batch has expired.

        An `unavailable` counts only if no reply has lately been in time. Otherwise it is probably
        from a worker that was frozen, and is now refusing the expired batches that it still held.
        """
        since = self._widened_at if decided else max(self._widened_at, self._answered_at)
        if now - since > self._window():
            self._widest, self._widened_at = min(LONGEST_WINDOW, self._window() * 2), now
