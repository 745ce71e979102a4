"""A room's writes take turns with everything else."""

import asyncio
import itertools

import uvloop

from sixtries_gateway.api.turnstile import STEPS_PER_TURN, Turnstile
from sixtries_gateway.sockets.fanout import SLICE_BYTES, Fanout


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
