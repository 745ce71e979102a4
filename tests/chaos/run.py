"""Rooms at play on one system, while one fault after another strikes it."""

import asyncio
import json
import os
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import cycle
from random import Random
from time import time

from tests.chaos import referee, truth
from tests.chaos.ledger import Ledger
from tests.chaos.party import KINDS, Party
from tests.chaos.systems import PATIENCE, Processes, Supervised
from tests.support.stack import until

# Two rounds that run out of time in turn, and one whole game that does.
DAWDLING = [("word", "blitz"), ("geo", "blitz"), ("word", "marathon")]
MOST_PLAYERS = 5


@dataclass
class Blow:
    """One fault and what followed. `pause` and `agreement` are in seconds."""

    fault: str
    guesses: int
    resends: int
    unavailable: int
    deadlines: int
    pause: float
    agreement: float
    load: float


class Run:
    """A failed wait or a crashed client raises; all else that is wrong goes to `ledger.misses`."""

    def __init__(self, system, seed, optional_fields=()):
        self.system, self.chance, self.ledger = system, Random(seed), Ledger(optional_fields)
        self.parties, self._tasks = [], []

    @classmethod
    @asynccontextmanager
    async def on(cls, kind, folder, seed, rooms, env=None):
        if kind == "serve":
            running = Supervised.running(folder, env)
        else:
            running = Processes.running(folder, {"lone": 1, "pair": 2}[kind], env)
        async with running as system, cls(system, seed).playing(rooms) as run:
            yield run

    @asynccontextmanager
    async def playing(self, rooms):
        """On leaving, every game is ended and judged."""
        try:
            await self._begin(rooms)
            yield self
            await self._end()
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    @property
    def seats(self):
        return [seat for party in self.parties for seat in party.seats]

    def spawn(self, work):
        def note_failure(task):
            if not task.cancelled() and task.exception():
                self.ledger.misses.append(f"a client gave up: {task.exception()!r}")

        self._tasks.append(asyncio.create_task(work))
        self._tasks[-1].add_done_callback(note_failure)

    async def _begin(self, rooms):
        kinds = [kind for kind, _ in zip(cycle(KINDS), range(rooms))]
        for kind in (*kinds, *((*kind, True) for kind in DAWDLING)):
            seed = self.chance.random()
            self.parties.append(Party(self.system.urls, self.ledger, self, seed, *kind))
        async with asyncio.timeout(PATIENCE):
            await asyncio.gather(*(party.gather() for party in self.parties))
        await self._play_on()

    async def suffer(self, fault, seconds):
        ledger, chance = self.ledger, self.chance
        if fault.at_deadline:
            await until(lambda: self._round_ends_within(min(seconds, 0.5)), "a round's last moment")
        before = ledger.guesses, ledger.resends, ledger.unavailable
        ledger.waits.clear()
        async with fault.strike(self):
            began, due = time(), [party.deadline for party in self.parties]
            # In a room that falls silent, no later event makes up for one that was lost.
            self._rest(chance.sample(self.parties, len(self.parties) // 3))
            if roomy := [party for party in self.parties if len(party.seats) < MOST_PLAYERS]:
                self.spawn(chance.choice(roomy).invite())
            await asyncio.sleep(seconds)
            self._rest(self.parties)
            ended = time()
            # Where another instance has taken over, nothing may wait for the dead one's return.
            lags = [await self._agreement() - ended] if fault.is_replaced else []
        await self.system.until_whole()
        recovered = time()
        lags.append(await self._agreement() - recovered)
        await self._play_on()

        # What a fault may hold up is timed from its end, unless another instance should step in.
        since = began if fault.covered else ended
        pause = max(end - max(start, since) for start, end in ledger.waits)
        after = ledger.guesses, ledger.resends, ledger.unavailable
        counts = (now - then for now, then in zip(after, before, strict=True))
        deadlines = sum(began < at < recovered for at in due)
        return Blow(fault.name, *counts, deadlines, pause, max(lags), os.getloadavg()[0])

    def _round_ends_within(self, seconds):
        return any(
            party.seats[0].screen.room["phase"] == "playing"
            and 0.1 < party.deadline - time() < seconds
            for party in self.parties
        )

    def _rest(self, parties):
        for party in self.parties:
            party.resting = party in parties

    async def _play_on(self):
        self._rest(())
        enough = self.ledger.guesses + 2 * len(self.parties)
        await until(lambda: self.ledger.guesses >= enough, "play to go on")

    async def _agreement(self):
        """Waits until every screen has shown what is stored, and returns when that was."""
        behind, deadline = {party.code: party for party in self.parties}, time() + PATIENCE
        async with self.system.redis() as redis:
            while True:
                settled = [code for code, party in behind.items() if party.is_settled]
                now, rooms = await truth.stored_rooms(redis, list(behind))
                why = {
                    code: truth.disagreement(behind[code], rooms[code], now, self.ledger)
                    for code in behind
                }
                for code in settled:
                    if why[code] is None:
                        self.ledger.misses += truth.miscounts(rooms[code], self.ledger)
                        self._judge(behind.pop(code))
                if not behind:
                    return time()
                assert time() < deadline, f"the screens never came right: {why}"
                await asyncio.sleep(0.03)

    def _judge(self, party):
        for (code, number), match in self.ledger.matches.items():
            if code == party.code and match.results and not match.judged:
                match.judged = True
                wrong = referee.objections(match)
                self.ledger.misses += [f"{code} match {number}: {line}" for line in wrong]

    async def _end(self):
        for party in self.parties:
            party.leaving = True
        await until(lambda: all(party.has_results for party in self.parties), "the last results")
        await self._agreement()
        ledger, lines = self.ledger, self.system.logs().splitlines()
        ledger.misses += [f"in a log: {line}" for line in lines if "Traceback" in line]
        ledger.misses += [
            f"{key} has no results" for key, m in ledger.matches.items() if not m.judged
        ]
        endings = Counter(json.loads(line)["room"] for line in lines if '"game finished"' in line)
        twice = endings - Counter(code for code, _ in ledger.matches)
        ledger.expect(not twice, f"games ended more often than they were played: {twice}")
