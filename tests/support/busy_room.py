"""A room whose players keep guessing, and reconnect as pages do, while something is done to it."""

import asyncio
import itertools
from contextlib import asynccontextmanager, suppress

from websockets.exceptions import WebSocketException

from loadtests.harness.client import FINAL_CLOSES
from loadtests.words import likely_answers
from tests.support.client import Player

WORDS = likely_answers()
ANSWERS, MISSES = WORDS[-50:], WORDS[-56:-50]
PACE_SECONDS = 0.15
MOST_GUESSES = 280


class BusyRoom:
    def __init__(self, urls, players):
        self.urls, self.players = urls, players
        self.accepted = dict.fromkeys(players, 0)
        self.reconnects = 0

    @classmethod
    async def start(cls, urls):
        """Four players, spread over the gateways. `urls` may be changed later."""
        host = await Player.host(urls[0], answers=ANSWERS, minutes=60)
        guests = [await host.guest(f"Guest {n}", urls[n % len(urls)]) for n in (1, 2, 3)]
        await host.start()
        return cls(urls, [host, *guests])

    @asynccontextmanager
    async def playing(self):
        """Afterwards everyone can still guess, and sees each accepted guess counted once."""
        await asyncio.gather(*map(self.guess, self.players))
        done = asyncio.Event()

        async def play(player):
            while not done.is_set() and self.accepted[player] < MOST_GUESSES:
                await self.guess(player)
                await asyncio.sleep(PACE_SECONDS)

        async with asyncio.TaskGroup() as group:
            for player in self.players:
                group.create_task(play(player))
            yield
            done.set()
        await asyncio.gather(*map(self.guess, self.players))
        await self.check()

    async def check(self):
        expected = {player.id: count for player, count in self.accepted.items()}
        for player in self.players:
            await player.until(lambda p=player: p.closed_with or guesses_seen(p) == expected)
            if player.closed_with:
                await self._reconnect(player)
                return await self.check()
        return None

    def next_guess(self, player):
        round_, tries = divmod(self.accepted[player], len(MISSES))
        return {"id": f"guess-{round_}-{tries}", "round": round_, "text": MISSES[tries]}

    async def guess(self, player):
        command = self.next_guess(player)
        async with asyncio.timeout(90):
            while True:
                with suppress(WebSocketException):
                    await player.post("guess", **command)
                await player.until(lambda: player.closed_with or command["id"] in player.replies)
                reply = player.replies.get(command["id"], {"code": "unavailable"})
                if reply.get("code") != "unavailable":
                    break
                await self._reconnect(player)
        assert reply["type"] == "ok", reply
        self.accepted[player] += 1

    async def _reconnect(self, player):
        self.reconnects += 1
        for attempt in itertools.count(self.reconnects):
            assert await player.closed() not in FINAL_CLOSES
            player.url = self.urls[attempt % len(self.urls)]
            with suppress(OSError, EOFError, WebSocketException):
                if not (await player.connect()).closed_with:
                    return
            await asyncio.sleep(PACE_SECONDS)

    async def leave(self):
        for player in self.players:
            await player.disconnect()


def guesses_seen(player):
    return {other: row["guesses"] for other, row in player.rows.items()}
