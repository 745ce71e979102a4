"""Past capacity: newcomers must be refused while running games go on."""

import asyncio
from collections import Counter
from itertools import count
from time import monotonic

from loadtests.bench.measures import ROOM, Plan, shown
from loadtests.bench.population import Population, population_on
from loadtests.bench.results import Overload, Results
from loadtests.bench.system import Refused

HEADROOM = 4 / 3
GROWTH_SECONDS, WINDOW_SECONDS, RECOVERY_SECONDS = 120, 15, 20
HALVINGS = 4
RETRY_SECONDS, REFUSALS_IN_A_ROW = 0.3, 3
_names = (f"Newcomer {number}" for number in count())


async def overload(plan: Plan, results: Results) -> None:
    async with population_on(plan.ours, ROOM, plan.period) as population:
        population.pacer.patient = True
        await _push_past_capacity(population, int(plan.players[-1] * HEADROOM), settle=plan.period)

        creates, joins = Counter[str](), Counter[str]()
        measuring = asyncio.create_task(
            population.measure(min(plan.seconds, WINDOW_SECONDS), last=True)
        )
        while not measuring.done():
            creates[await _try_to_enter(population, None)] += 1
            joins[await _try_to_enter(population, population.last_room)] += 1
            await asyncio.wait([measuring], timeout=RETRY_SECONDS)
        window = shown(measuring.result())

        population.leave()
        recovered = await _admits_again(population)
        period = population.pacer.period
        results.overload = Overload(period, dict(creates), dict(joins), window, recovered)
        print(f"  a guess every {period} s; new rooms {dict(creates)}, joins {dict(joins)}")


async def surge(plan: Plan, results: Results) -> None:
    """As many as the server lets in, up to the ladder's top, and then all twice as fast."""
    async with population_on(plan.ours, ROOM, plan.period) as population:
        population.pacer.patient = True
        await _fill(population, plan.players[-1], settle=plan.period)
        population.pacer.period /= 2
        await asyncio.sleep(plan.period)
        results.surge = shown(await population.measure(min(plan.seconds, WINDOW_SECONDS)))


async def _fill(population: Population, most: int, settle: float) -> None:
    """Players arrive until there are `most`, or the server keeps refusing."""
    deadline = monotonic() + GROWTH_SECONDS
    while len(population.players) < most and monotonic() < deadline:
        try:
            await population.grow(most, retry=False)
        except Refused as refusal:
            if refusal.status != 503:
                raise
            if await _keeps_refusing(population, settle):
                return


async def _push_past_capacity(population: Population, most: int, settle: float) -> None:
    """If `most` players fit, they all hurry until the server refuses newcomers."""
    await _fill(population, most, settle)
    if len(population.players) < most:
        return
    for _ in range(HALVINGS):
        if await _keeps_refusing(population, settle):
            return
        population.pacer.period /= 2


async def _keeps_refusing(population: Population, settle: float) -> bool:
    """A rush of arrivals can bring a refusal by itself, which passes."""
    await asyncio.sleep(settle)
    for _ in range(REFUSALS_IN_A_ROW):
        if await _try_to_enter(population, None) != "overloaded":
            return False
        await asyncio.sleep(RETRY_SECONDS)
    return True


async def _try_to_enter(population: Population, room: str | None) -> str:
    try:
        await population.system.admit(population.state, room, next(_names), [])
    except Refused as refusal:
        return "overloaded" if refusal.overloaded else "failed"
    return "admitted"


async def _admits_again(population: Population) -> bool:
    deadline = monotonic() + RECOVERY_SECONDS
    while monotonic() < deadline:
        if await _try_to_enter(population, None) == "admitted":
            return True
        await asyncio.sleep(RETRY_SECONDS)
    return False
