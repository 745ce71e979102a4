"""The measures, each on a fresh server."""

import asyncio
from dataclasses import dataclass, replace
from pathlib import Path
from time import monotonic

from loadtests.bench.population import Full, Population, population_on, within
from loadtests.bench.results import Restart, Results
from loadtests.bench.sample import Window
from loadtests.bench.sixtries import SixTries
from loadtests.bench.system import System
from loadtests.servers import RunError
from loadtests.words import TRIES
from sixtries_protocol.calls import SERVICES

ROOM, BIG_ROOM = 8, 200
LATE_WORD_PLAYERS = 1000
RESTART_SECONDS, FAST_FORWARD_SECONDS = 90, 300


@dataclass
class Plan:
    ours: SixTries
    systems: list[System]
    players: list[int]
    reference: int
    seconds: float
    period: float
    rooms: int = 10_000
    against: Path | None = None


def shown(window: Window) -> Window:
    print(*(f"    {name}: {cell}\n" for name, cell in window.cells().items()), sep="", flush=True)
    return window


async def _grow_and_measure(population: Population, players: int, seconds: float) -> Window:
    await population.grow(players)
    await asyncio.sleep(population.pacer.period)  # by now everybody has guessed
    return shown(await population.measure(seconds))


async def _steady(system: System, players: int, room: int, period: float, seconds: float) -> Window:
    async with population_on(system, room, period) as population:
        return await _grow_and_measure(population, players, seconds)


async def ladder(plan: Plan, results: Results) -> None:
    """A system climbs until it leaves a tenth of the guesses unanswered, or seats no more."""
    for system in plan.systems:
        rungs = results.ladder[system.name] = []
        try:
            async with population_on(system, ROOM, plan.period) as population:
                for players in plan.players:
                    rungs.append(await _grow_and_measure(population, players, plan.seconds))
                    if rungs[-1].unanswered > rungs[-1].guesses / 10:
                        break
        except Full:
            results.full_at[system.name] = len(population.players)
        except RunError as error:
            results.troubles.append(f"ladder, {system.name}: {error}")


async def big_room(plan: Plan, results: Results) -> None:
    """One big room at five times the pace, then as many players in small rooms."""
    size, period = min(BIG_ROOM, plan.reference), plan.period / 5
    for system in plan.systems:
        results.big_room[system.name] = await _steady(system, size, size, period, plan.seconds)
    if plan.ours in plan.systems:
        results.small_rooms = await _steady(plan.ours, size, ROOM, period, plan.seconds)


async def late_word(plan: Plan, results: Results) -> None:
    """Up to five wrong guesses each on the first word, and as many on the last."""
    seconds = min(plan.seconds, (TRIES - 1) * plan.period)
    async with population_on(plan.ours, ROOM, plan.period, long_ends=True) as population:
        await population.grow(min(LATE_WORD_PLAYERS, plan.reference), paced=False)
        population.pacer.add(population.players)
        results.first_word = shown(await population.measure(seconds, last=True))
        await _play_to_last_word(population)
        population.pacer.add(population.players)
        results.last_word = shown(await population.measure(seconds, last=True))


async def _play_to_last_word(population: Population) -> None:
    def all_there() -> bool:
        for player in population.players:
            while len(player.awaited) < TRIES and player.sent < len(player.script) - TRIES:
                player.guess(monotonic(), population.state.sample)
        return not any(player.awaited for player in population.players)

    if not await within(FAST_FORWARD_SECONDS, all_there):
        raise RunError(f"The players did not reach the last word in {FAST_FORWARD_SECONDS} s.")
    await asyncio.sleep(population.pacer.period)  # for the work that those guesses have left queued


async def scale(plan: Plan, results: Results) -> None:
    """Takes its own baseline: a shared machine's speed drifts too much to use the ladder's."""
    load = (plan.reference, ROOM, plan.period, plan.seconds)
    results.single = await _steady(plan.ours, *load)
    twice = {"scale": ",".join(f"{service}=2" for service in SERVICES)}
    doubled = replace(plan.ours, settings={**plan.ours.settings, **twice})
    results.doubled = await _steady(doubled, *load)


async def restart(plan: Plan, results: Results) -> None:
    """Kills the gateway in mid-game. `sixtries serve` starts the next."""
    async with population_on(plan.ours, ROOM, plan.period) as population:
        await population.grow(plan.reference)
        await asyncio.sleep(plan.period)
        killed_at, players = monotonic(), population.players
        for role, process in population.server.processes():
            if role == "gateway":
                process.kill()
        await within(
            RESTART_SECONDS, lambda: all(each.caught_up_at > killed_at for each in players)
        )
        took = [each.caught_up_at - killed_at for each in players if each.caught_up_at > killed_at]
        seconds = round(max(took), 1) if len(took) == len(players) else None
        results.restart = Restart(len(players), len(took), seconds)
        print(f"  {len(took)} of {len(players)} players back after {seconds} s", flush=True)
