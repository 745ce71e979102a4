"""Rooms at play on one system, through one fault after another."""

import asyncio
import json
import os
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import cycle
from math import inf
from random import Random
from time import time

from tests.chaos import results_check, store_check
from tests.chaos.challenged_room import ChallengedRoom
from tests.chaos.day_check import DAY_SECONDS
from tests.chaos.knockout_room import KnockoutRoom
from tests.chaos.ledger import Ledger
from tests.chaos.open_room import HOMEWORK, LEAGUE, SHORT_DAYS, OpenRoom
from tests.chaos.rival_room import RivalKnockout, RivalRoom, RivalsAlone
from tests.chaos.scripted_room import KINDS, VOCABULARY, ScriptedRoom
from tests.chaos.systems import PATIENCE, Proxied, Supervised
from tests.support.stack import until

# Two rounds that run out of time in turn, and one whole game that does.
WITH_IDLE_PLAYER = [("word", "blitz"), ("geo", "blitz"), ("word", "marathon")]
# Computer players that move while the clock runs, and others that are settled at once.
WITH_RIVALS = [("word", "blitz", True), ("geo", "marathon")]
MOST_PLAYERS = 5


@dataclass
class FaultReport:
    """One fault and what followed. `pause` and `agreement` are in seconds."""

    fault: str
    guesses: int
    resends: int
    unavailable: int
    passes: int
    challenges: int
    deadlines: int
    unlocks: int
    pause: float
    agreement: float
    load: float


class Run:
    """A failed wait or a crashed client raises; all else that is wrong goes to `ledger.misses`."""

    def __init__(self, system, seed, optional_fields=()):
        self.system, self.chance, self.ledger = system, Random(seed), Ledger(optional_fields)
        self.rooms, self._tasks = [], []
        self.homework = self.league = self._challenged = self._rivals = None

    @classmethod
    @asynccontextmanager
    async def on(cls, kind, folder, seed, rooms, env=None):
        env = SHORT_DAYS | (env or {})
        if kind == "serve":
            running = Supervised.started(folder, env)
        else:
            running = Proxied.started(folder, {"lone": 1, "pair": 2}[kind], env)
        async with running as system, cls(system, seed).playing(rooms, over_days=True) as run:
            yield run

    @asynccontextmanager
    async def playing(self, rooms, over_days=False):
        """On leaving, every game is ended and checked. `over_days` needs `SHORT_DAYS`."""
        try:
            if over_days:
                self._add_format_2_rooms()
            await self._begin(rooms)
            yield self
            await self._end()
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    @property
    def seats(self):
        return [seat for room in self.rooms for seat in room.seats]

    def spawn(self, work):
        def note_failure(task):
            if not task.cancelled() and task.exception():
                self.ledger.misses.append(f"a client gave up: {task.exception()!r}")

        self._tasks.append(asyncio.create_task(work))
        self._tasks[-1].add_done_callback(note_failure)

    def _add_format_2_rooms(self):
        shared = self.system.urls, self.ledger, self
        self.homework = OpenRoom(*shared, self.chance.random(), HOMEWORK)
        self.league = OpenRoom(*shared, self.chance.random(), LEAGUE)
        self._challenged = ChallengedRoom(*shared, self.chance.random())
        self.rooms += [self.homework, self.league, self._challenged]
        self.rooms += [KnockoutRoom(*shared, self.chance.random(), game) for game in VOCABULARY]
        self.rooms += [RivalRoom(*shared, self.chance.random(), *kind) for kind in WITH_RIVALS]
        self._rivals = RivalsAlone(*shared, self.chance.random())
        self.rooms += [self._rivals, RivalKnockout(*shared, self.chance.random(), "word")]

    async def _begin(self, rooms):
        kinds = [kind for kind, _ in zip(cycle(KINDS), range(rooms))]
        for kind in (*kinds, *((*kind, True) for kind in WITH_IDLE_PLAYER)):
            seed = self.chance.random()
            self.rooms.append(ScriptedRoom(self.system.urls, self.ledger, self, seed, *kind))
        async with asyncio.timeout(PATIENCE):
            await asyncio.gather(*(room.fill() for room in self.rooms))
        await self._play_on()

    async def inject(self, fault, seconds):
        ledger, chance = self.ledger, self.chance
        if fault.at_deadline:
            await until(lambda: self._round_ends_within(min(seconds, 0.5)), "a round's last moment")
        if fault.over_days:
            await until(self._days_turn_soon, "a deadline and an unlock to be near")
            seconds = max(seconds, DAY_SECONDS)
        before = self._counts()
        ledger.waits.clear()
        async with fault.cause(self):
            began, due = time(), [room.deadline for room in self.rooms]
            unlock = self.league.unlock if self.league else inf
            # In a room that falls silent, no later event makes up for one that was lost.
            self._pause(chance.sample(self.rooms, len(self.rooms) // 3))
            if roomy := [room for room in self.rooms if len(room.seats) < MOST_PLAYERS]:
                self.spawn(chance.choice(roomy).invite())
            await asyncio.sleep(seconds)
            self._pause(self.rooms)
            ended = time()
            # Where another instance has taken over, nothing may wait for the dead one's return.
            lags = [await self._agreement() - ended] if fault.is_replaced else []
        await self.system.until_ready()
        recovered = time()
        if not fault.covered:
            ledger.note_outage(began, recovered)
        lags.append(await self._agreement() - recovered)
        rivals_at = self._rivals and self._rivals.progress
        await self._repeat_requests()
        await self._play_on()
        if self._rivals:
            await until(lambda: self._rivals.has_moved_since(rivals_at), "a computer player's move")

        # What a fault may hold up is timed from its end, unless another instance should step in.
        since = began if fault.covered else ended
        pause = max(end - max(start, since) for start, end in ledger.waits)
        counts = (now - then for now, then in zip(self._counts(), before, strict=True))
        deadlines = sum(began < at < recovered for at in due)
        timed = deadlines, int(unlock < recovered), pause, max(lags)
        return FaultReport(fault.name, *counts, *timed, os.getloadavg()[0])

    def _counts(self):
        ledger = self.ledger
        challenges = len(ledger.challenges)
        return ledger.guesses, ledger.resends, ledger.unavailable, ledger.passes, challenges

    async def _repeat_requests(self):
        """While nobody acts, passes and challenges are sent again, as if the answer was lost."""
        if not self._challenged:
            return
        await until(lambda: all(room.is_settled for room in self.rooms), "the last requests")
        async with self.system.redis() as redis:
            await asyncio.gather(
                self.homework.repeat_requests(),
                self.league.repeat_requests(),
                self._challenged.repeat_requests(redis),
            )
            known = {*self.ledger.challenges, *(room.code for room in self.rooms)}
            stray = await store_check.stored_codes(redis) ^ known
        self.ledger.expect(not stray, f"the rooms {stray} are lost, or were never asked for")

    def _round_ends_within(self, seconds):
        return any(
            room.seats[0].room["phase"] == "playing" and 0.1 < room.deadline - time() < seconds
            for room in self.rooms
            if room.has_idle_player
        )

    def _days_turn_soon(self):
        due = self.homework.deadline, self.league.unlock
        return all(0.3 < at - time() < DAY_SECONDS for at in due)

    def _pause(self, rooms):
        for room in self.rooms:
            room.paused = room in rooms

    async def _play_on(self):
        self._pause(())
        enough = self.ledger.guesses + 2 * len(self.rooms)
        await until(lambda: self.ledger.guesses >= enough, "play to go on")

    async def _agreement(self):
        """Waits until every screen has shown what is stored, and returns when that was."""
        behind, deadline = {room.code: room for room in self.rooms}, time() + PATIENCE
        async with self.system.redis() as redis:
            while True:
                settled = [code for code, room in behind.items() if room.is_settled]
                now, stored = await store_check.stored_rooms(redis, list(behind))
                why = {
                    code: store_check.disagreement(behind[code], stored[code], now, self.ledger)
                    for code in behind
                }
                for code in settled:
                    if why[code] is None:
                        self.ledger.misses += store_check.miscounts(stored[code], self.ledger)
                        self._check_results(behind.pop(code))
                if not behind:
                    return time()
                assert time() < deadline, f"the screens never came right: {why}"
                await asyncio.sleep(0.03)

    def _check_results(self, room):
        for (code, number), match in self.ledger.matches.items():
            if code == room.code and match.results and not match.checked:
                match.checked = True
                wrong = results_check.mismatches(match)
                self.ledger.misses += [f"{code} match {number}: {line}" for line in wrong]

    async def _challenges_have_ended(self):
        async with self.system.redis() as redis:
            _, stored = await store_check.stored_rooms(redis, self.ledger.challenges)
        return all(room.header.phase == "finished" for room in stored.values())

    async def _end(self):
        ledger = self.ledger
        if self._challenged:
            await until(lambda: ledger.passes and ledger.challenges, "a pass and a challenge")
        for room in self.rooms:
            room.ending = True
        await until(lambda: all(room.has_results for room in self.rooms), "the last results")
        await self._agreement()
        await self._repeat_requests()
        await until(self._challenges_have_ended, "the challenges to end")
        lines = self.system.logs().splitlines()
        ledger.misses += [
            f"{key} has no results" for key, m in ledger.matches.items() if not m.checked
        ]
        endings = Counter(json.loads(line)["room"] for line in lines if '"game finished"' in line)
        twice = endings - Counter([*ledger.challenges, *(code for code, _ in ledger.matches)])
        ledger.expect(not twice, f"games ended more often than they were played: {twice}")
