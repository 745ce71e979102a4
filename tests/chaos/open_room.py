"""A room that stays open for days of two seconds, and whose seats keep moving to new devices."""

import asyncio
from math import inf
from random import Random

from tests.chaos.day_check import DAY_SECONDS
from tests.chaos.scripted_room import VOCABULARY, ScriptedRoom
from tests.chaos.seat import admit, answer_to, with_request_id
from tests.chaos.systems import PATIENCE
from tests.support.stack import until

SHORT_DAYS = {"SIXTRIES_DAY_SECONDS": str(DAY_SECONDS)}
HOMEWORK = {"game": "geo", "mode": "survival", "days": 2}
LEAGUE = {"game": "word", "mode": "marathon", "days": 9, "per_day": 1, "teams": 2}
SECONDS_BETWEEN_MOVES = 0.3, 0.9


class OpenRoom(ScriptedRoom):
    def __init__(self, urls, ledger, tasks, seed, settings):
        super().__init__(urls, ledger, tasks, seed, settings["game"], settings["mode"])
        self.settings |= settings
        self._is_moving, self._last_moves = False, {}

    async def fill(self):
        await super().fill()
        self._tasks.spawn(self._move_seats(Random(self._chance.random())))

    @property
    def is_settled(self):
        return super().is_settled and not self._is_moving

    @property
    def deadline(self):
        return (self.seats[0].room["ends_at"] or inf) / 1000

    @property
    def unlock(self):
        return (self.seats[0].room.get("opens_at") or inf) / 1000

    def _own_list(self, chance):
        words = VOCABULARY[self.game]
        return chance.sample(words, len(words))

    async def _move_seats(self, chance):
        while True:
            await asyncio.sleep(chance.uniform(*SECONDS_BETWEEN_MOVES))
            if self.is_settled and not (self.paused or self.ending):
                self._is_moving = True
                await self._move_seat(chance.choice(self.seats), chance)
                self._is_moving = False

    async def _move_seat(self, old, chance):
        old.is_leaving = True
        old.send("pass")
        await until(lambda: old.seat_pass, "a pass", PATIENCE)
        body = with_request_id({"pass": old.seat_pass})
        admission = await admit(self._urls, self._passes, body, chance)
        self._ledger.expect(admission["player"] == old.id, f"{old.id}'s pass gave {admission}")
        self._ledger.passes += 1
        self._last_moves[old.id] = body, admission
        new = self._seat(admission, old.order, Random(chance.random()))
        await until(lambda: new.live, f"{self.code} {old.id}'s new token to work", PATIENCE)
        await until(lambda: old.has_left, f"{self.code} {old.id}'s old device to go", PATIENCE)
        self.seats[self.seats.index(old)] = new

    @property
    def _passes(self):
        return f"/api/rooms/{self.code}/passes"

    async def repeat_requests(self):
        """Each seat's last pass still gives its own request the same token, and no other any."""
        for player, (body, first) in self._last_moves.items():
            who, other = f"{self.code} {player}", with_request_id({"pass": body["pass"]})
            again = await answer_to(self._urls, self._passes, body, self._chance)
            self._ledger.expect(again.json() == first, f"{who}: a repeated pass got {again.text}")
            late = await answer_to(self._urls, self._passes, other, self._chance)
            self._ledger.expect("pass_used" in late.text, f"{who}: a used pass got {late.text}")
