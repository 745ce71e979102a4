"""A room that plays one game, of which its host then makes one challenge after another."""

import asyncio
from dataclasses import dataclass
from random import Random
from time import time

from sixtries_room import keys
from tests.chaos import store_check
from tests.chaos.day_check import CLOCK_SLACK
from tests.chaos.scripted_room import VOCABULARY, ScriptedRoom
from tests.chaos.seat import admit, answer_to, with_request_id
from tests.chaos.systems import PATIENCE
from tests.support.client import Player
from tests.support.stack import until

SECONDS_BETWEEN_CHALLENGES = 0.5, 1.5
TRY_AGAIN_LATER = 1013


@dataclass
class Challenge:
    body: dict
    admission: dict
    answered_at: float


class ChallengedRoom(ScriptedRoom):
    """Nobody stays connected to a challenge, so only its alarm can end it."""

    plays_again = False

    def __init__(self, urls, ledger, tasks, seed):
        super().__init__(urls, ledger, tasks, seed, "word", "race")
        self._is_asking, self._to_repeat = False, []

    async def fill(self):
        await super().fill()
        self._tasks.spawn(self._make_challenges(Random(self._chance.random())))

    @property
    def is_settled(self):
        return super().is_settled and not self._is_asking

    def _own_list(self, chance):
        return chance.sample(VOCABULARY[self.game], 1)

    def _ask(self, send, body, chance):
        headers = {"Authorization": f"Bearer {self.seats[0].token}"}
        return send(self._urls, f"/api/rooms/{self.code}/challenges", body, chance, headers)

    async def _make_challenges(self, chance):
        while True:
            await asyncio.sleep(chance.uniform(*SECONDS_BETWEEN_CHALLENGES))
            if self.has_results and not (self.paused or self.ending):
                self._is_asking, body = True, with_request_id({"days": 1})
                admission = await self._ask(admit, body, chance)
                self._ledger.challenges.append(admission["code"])
                self._to_repeat.append(Challenge(body, admission, time()))
                self._is_asking = False

    async def repeat_requests(self, redis):
        """Each challenge made since the last call is asked for again, and must be the same one."""
        challenges, self._to_repeat = self._to_repeat, []
        codes = [each.admission["code"] for each in challenges]

        async def all_keep_time():
            now, stored = await store_check.stored_rooms(redis, codes)
            lost = [code for code, room in stored.items() if room is None]
            assert not lost, f"the challenges {lost} were accepted, but are not stored"
            running = [room.header for room in stored.values() if room.header.ends_at]
            alarms = [await redis.zscore(keys.alarm_set(each.code), each.code) for each in running]
            return all(alarms) and not any(store_check.overdue(each, now) for each in running)

        await until(all_keep_time, "challenges to have an alarm, or to have ended", PATIENCE)
        await asyncio.gather(*(self._repeat(each, redis) for each in challenges))

    async def _repeat(self, challenge, redis):
        ledger, code = self._ledger, challenge.admission["code"]
        again = await self._ask(answer_to, challenge.body, self._chance)
        ledger.expect(again.json() == challenge.admission, f"{code}: a repeat got {again.text}")
        stored = (await store_check.stored_rooms(redis, [code]))[1][code]
        began = stored.header.round_began_at / 1000
        ledger.expect(began < challenge.answered_at + CLOCK_SLACK, f"{code} was begun twice")
        names = {seat.id: seat.rows[seat.id]["name"] for seat in self.seats}
        ledger.misses += store_check.miscarried(stored, ledger.matches[self.code, 1], names)
        host = Player(self._urls[0], challenge.admission)

        async def has_an_answer():
            return (await host.connect()).closed_with != TRY_AGAIN_LATER

        await until(has_an_answer, f"{code} to answer its host", PATIENCE)
        ledger.expect(host.room.get("challenge"), f"{code}: its token got {host.closed_with}")
        await host.disconnect()
