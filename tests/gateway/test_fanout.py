"""A room's writes take turns with everything else."""

import asyncio
import itertools
import socket
from contextlib import ExitStack
from types import SimpleNamespace

import uvloop

from sixtries_gateway.api.turnstile import STEPS_PER_TURN, Turnstile
from sixtries_gateway.service import ACCEPTS_PER_TURN, copies_of
from sixtries_gateway.sockets.channel import Channel
from sixtries_gateway.sockets.fanout import SLICE_BYTES, Fanout
from sixtries_gateway.sockets.room_events import LARGE_BYTES, RoomEvents
from sixtries_protocol.errors import unavailable
from sixtries_protocol.room_in import Outcome
from sixtries_protocol.room_out import Rows
from sixtries_runtime import payloads
from sixtries_runtime.http_server import listen


def most_in_one_turn(step, times):
    """How many of these steps, all begun at once, run before the loop goes on to other work."""
    done, counts = [], [0]

    async def watch():
        steps = asyncio.gather(*(step(lambda: done.append(1)) for _ in range(times)))
        while not steps.done():
            await asyncio.sleep(0)
            counts.append(len(done))
        await steps

    uvloop.run(watch())
    assert len(done) == times
    return max(after - before for before, after in itertools.pairwise(counts))


def test_newcomers_to_a_big_room_get_one_slice_in_a_turn_however_long_it_takes():
    fanout = Fanout()

    async def greet(count):
        await fanout.turn(SLICE_BYTES // 2)
        sum(range(200_000))
        count()

    assert most_in_one_turn(greet, 20) <= 4


def test_a_flood_of_requests_passes_a_few_at_a_time():
    async def app(scope, receive, send):
        scope["count"]()

    turnstile = Turnstile(app)

    async def request(count):
        await turnstile({"type": "http", "path": "/api/x", "count": count}, None, None)

    assert most_in_one_turn(request, 200) <= STEPS_PER_TURN


def test_a_crowd_is_accepted_many_in_a_turn():
    accepted = []

    class Counting(asyncio.Protocol):
        def __init__(self):
            accepted.append(self)

        def connection_made(self, transport):
            transport.close()

    async def turns_taken(listener):
        loop, turns = asyncio.get_running_loop(), 0
        servers = [await loop.create_server(Counting, sock=each) for each in copies_of(listener)]
        with ExitStack() as crowd:
            for _ in range(3 * ACCEPTS_PER_TURN):
                crowd.enter_context(socket.create_connection(listener.getsockname()))
            while len(accepted) < 3 * ACCEPTS_PER_TURN:
                await asyncio.sleep(0)
                turns += 1
        for server in servers:
            server.close()
        return turns

    assert uvloop.run(turns_taken(listen("127.0.0.1", 0))) < ACCEPTS_PER_TURN


async def test_events_after_a_large_one_wait_and_keep_their_order():
    taken = asyncio.Queue()
    events = RoomEvents(lambda event: taken.put_nowait(event.number))
    for number, size in enumerate((1, 1, LARGE_BYTES, 1, 3 * LARGE_BYTES, 1)):
        events.receive(payloads.encode(Rows(number, complete=False, rows={"p1": "x" * size})))
    assert taken.qsize() == 3
    assert [await taken.get() for _ in range(6)] == [*range(6)]


async def test_a_closed_seat_is_reported_once_while_its_report_is_on_its_way():
    reports = []
    link = SimpleNamespace(submit=lambda _, resolve: reports.append(resolve))
    channel = Channel("K7QM2", "g", link, None)
    for connection in (1, 2, 1):
        channel.report_closed(connection)
    assert len(reports) == 2
    reports[0](Outcome(problem=unavailable().problem))
    channel.report_closed(1)
    assert (len(reports), channel.wants_resync) == (3, True)
