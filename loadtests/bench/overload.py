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
STEP_SECONDS, WINDOW_SECONDS, RECOVERY_SECONDS = 5, 15, 20
HALVINGS = 5
KNOCK_SECONDS = 0.5
_names = (f"Newcomer {number}" for number in count())


async def overload(plan: Plan, results: Results) -> None:
    """Players arrive until one is refused. If a third over the ladder's top fit, all hurry."""
    async with crowd_on(plan.ours, ROOM, plan.period) as crowd:
        crowd.pacer.patient = True
        try:
            await crowd.grow(int(plan.players[-1] * HEADROOM), insist=False)
        except Refused as refusal:
            if refusal.status != 503 or not crowd.players:
                raise
        else:
            for _ in range(HALVINGS):
                crowd.pacer.period /= 2
                if await _knock_until(crowd, "overloaded", STEP_SECONDS):
                    break

        creates, joins = Counter[str](), Counter[str]()
        measuring = asyncio.create_task(crowd.measure(min(plan.seconds, WINDOW_SECONDS), last=True))
        while not measuring.done():
            creates[await _knock(crowd, None)] += 1
            joins[await _knock(crowd, crowd.last_room)] += 1
            await asyncio.wait([measuring], timeout=KNOCK_SECONDS)
        window = shown(measuring.result())

        crowd.leave()
        recovered = await _knock_until(crowd, "admitted", RECOVERY_SECONDS)
        period = crowd.pacer.period
        results.overload = Overload(period, dict(creates), dict(joins), window, recovered)
        print(f"  a guess every {period} s; new rooms {dict(creates)}, joins {dict(joins)}")


async def _knock(crowd: Crowd, room: str | None) -> str:
    try:
        await crowd.system.admit(crowd.scene, room, next(_names), [])
    except Refused as refusal:
        return "overloaded" if refusal.overloaded else "failed"
    return "admitted"


async def _knock_until(crowd: Crowd, outcome: str, seconds: float) -> bool:
    deadline = monotonic() + seconds
    while monotonic() < deadline:
        if await _knock(crowd, None) == outcome:
            return True
        await asyncio.sleep(KNOCK_SECONDS)
    return False
