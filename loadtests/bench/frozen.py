"""One gateway of two freezes in mid-game, and its players look for the other as the pages do."""

import asyncio
from dataclasses import replace
from time import monotonic

from loadtests.bench import frames
from loadtests.bench.measures import ROOM, Plan, shown
from loadtests.bench.player import Player
from loadtests.bench.population import population_on
from loadtests.bench.results import Results

# Those of the pages' connection.ts.
REPLY_SECONDS, PONG_SECONDS, FIRST_SPARE_SECONDS, SPARE_GROWTH = 0.7, 0.6, 0.2, 1.3
LOOK_SECONDS = 0.02
PING = frames.masked(frames.TEXT, b'{"type":"ping"}')


async def frozen(plan: Plan, results: Results) -> None:
    """The window is one period, so it has each player's first guess after the freeze."""
    pair = replace(plan.ours, settings={**plan.ours.settings, "scale": "gateway=2"})
    async with population_on(pair, ROOM, plan.period) as population:
        await population.grow(plan.reference)
        await asyncio.sleep(plan.period)
        gateway = next(each for role, each in population.server.processes() if role == "gateway")
        watching = asyncio.create_task(_watch(population.players))
        gateway.suspend()
        try:
            results.frozen = shown(await population.measure(plan.period))
        finally:
            gateway.resume()
            watching.cancel()


async def _watch(players: list[Player]) -> None:
    async with asyncio.TaskGroup() as group:
        asking: dict[Player, asyncio.Task[None]] = {}
        while True:
            overdue = monotonic() - REPLY_SECONDS
            for player in players:
                is_waiting = player.awaited and player.awaited[0][0] < overdue
                if is_waiting and (player not in asking or asking[player].done()):
                    asking[player] = group.create_task(_leave_if_silent(player))
            await asyncio.sleep(LOOK_SECONDS)


async def _leave_if_silent(player: Player) -> None:
    heard, patience = player.reads, FIRST_SPARE_SECONDS
    player.write(PING)
    await asyncio.sleep(PONG_SECONDS)
    if player.reads == heard and player.seated.is_set():
        player.can_reconnect = False
        while player.reads == heard:
            player.hang_up()
            player.attempt += 1
            player.connect()
            await asyncio.sleep(patience)
            patience *= SPARE_GROWTH
        player.can_reconnect = True
    await player.seated.wait()
