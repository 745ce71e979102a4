"""Sends each guess when it is due, whether or not the one before has been answered."""

import asyncio
import heapq
from itertools import count
from random import Random
from time import monotonic

from loadtests.bench.player import Player, RunState

# The event loop's timers are no finer, and a shorter wait would spin.
TICK_SECONDS = 0.001


class Pacer:
    def __init__(self, state: RunState, period: float) -> None:
        self.period = period
        # Like people, patient players let a turn pass while they wait for a reply.
        self.patient = False
        self.ran_out = False
        self._state, self._chance, self._order = state, Random(0), count()
        self._turns: list[tuple[float, int, Player]] = []
        self._timer: asyncio.TimerHandle | None = None

    def add(self, players: list[Player]) -> None:
        now = monotonic()
        for player in players:
            due = now + self._chance.uniform(0, self.period)
            heapq.heappush(self._turns, (due, next(self._order), player))
        self._send_due()

    def stop(self) -> None:
        self._turns.clear()

    def _send_due(self) -> None:
        if self._timer:
            self._timer.cancel()
        turns, sample, now = self._turns, self._state.sample, monotonic()
        while turns and turns[0][0] <= now:
            due, order, player = turns[0]
            heapq.heapreplace(turns, (due + self.period, order, player))
            if player.sent == len(player.script):
                self.ran_out = True
            elif not (self.patient and player.awaited):
                sample.lateness.append(monotonic() - due)
                player.guess(due, sample)
        if turns:
            wait = max(TICK_SECONDS, turns[0][0] - monotonic())
            self._timer = asyncio.get_running_loop().call_later(wait, self._send_due)
