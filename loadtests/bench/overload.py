"""Past capacity: newcomers must be refused while running games go on."""

import asyncio
from collections import Counter
from itertools import count
from time import monotonic

from loadtests.bench.crowd import Crowd, crowd_on
from loadtests.bench.measures import ROOM, Plan, shown
from loadtests.bench.results import Overload, Results
from loadtests.bench.system import Refused

HEADROOM = 4 / 3
GROWTH_SECONDS, WINDOW_SECONDS, RECOVERY_SECONDS = 120, 15, 20
HALVINGS = 4
KNOCK_SECONDS, REFUSALS_IN_A_ROW = 0.3, 3
_names = (f"Newcomer {number}" for number in count())


async def overload(plan: Plan, results: Results) -> None:
    async with crowd_on(plan.ours, ROOM, plan.period) as crowd:
        crowd.pacer.patient = True
        await _push_past_capacity(crowd, int(plan.players[-1] * HEADROOM), settle=plan.period)

        creates, joins = Counter[str](), Counter[str]()
        measuring = asyncio.create_task(crowd.measure(min(plan.seconds, WINDOW_SECONDS), last=True))
        while not measuring.done():
            creates[await _knock(crowd, None)] += 1
            joins[await _knock(crowd, crowd.last_room)] += 1
            await asyncio.wait([measuring], timeout=KNOCK_SECONDS)
        window = shown(measuring.result())

        crowd.leave()
        recovered = await _admits_again(crowd)
        period = crowd.pacer.period
        results.overload = Overload(period, dict(creates), dict(joins), window, recovered)
        print(f"  a guess every {period} s; new rooms {dict(creates)}, joins {dict(joins)}")


async def _push_past_capacity(crowd: Crowd, most: int, settle: float) -> None:
    """Players arrive until the server keeps refusing. If `most` of them fit, they all hurry."""
    deadline = monotonic() + GROWTH_SECONDS
    while len(crowd.players) < most and monotonic() < deadline:
        try:
            await crowd.grow(most, insist=False)
        except Refused as refusal:
            if refusal.status != 503:
                raise
            if await _keeps_refusing(crowd, settle):
                return
    if len(crowd.players) < most:  # refused on and off: that is its capacity too
        return
    for _ in range(HALVINGS):
        if await _keeps_refusing(crowd, settle):
            return
        crowd.pacer.period /= 2


async def _keeps_refusing(crowd: Crowd, settle: float) -> bool:
    """A rush of arrivals can bring a refusal by itself, which passes."""
    await asyncio.sleep(settle)
    for _ in range(REFUSALS_IN_A_ROW):
        if await _knock(crowd, None) != "overloaded":
            return False
        await asyncio.sleep(KNOCK_SECONDS)
    return True


async def _knock(crowd: Crowd, room: str | None) -> str:
    try:
        await crowd.system.admit(crowd.scene, room, next(_names), [])
    except Refused as refusal:
        return "overloaded" if refusal.overloaded else "failed"
    return "admitted"


async def _admits_again(crowd: Crowd) -> bool:
    deadline = monotonic() + RECOVERY_SECONDS
    while monotonic() < deadline:
        if await _knock(crowd, None) == "admitted":
            return True
        await asyncio.sleep(KNOCK_SECONDS)
    return False
