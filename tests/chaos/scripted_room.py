"""A room full of players who play one game after another."""

import asyncio
from itertools import product
from math import inf
from random import Random

from tests.chaos.ledger import guesses_in
from tests.chaos.order_check import OrderCheck
from tests.chaos.seat import Seat, admit

KINDS = list(product(("word", "geo"), ("marathon", "race", "survival", "blitz")))
VOCABULARY = {
    "word": ["crane", "trace", "robot", "floor", "light", "money", "plant", "sheep", "abbey"],
    "geo": ["FR", "KE", "BR", "JP", "EG", "NZ", "IN", "PE", "NO"],
}
PLAYERS, ROUND_SECONDS = 3, 10
LIST_LENGTHS = 2, 8
THINKING_SECONDS = 0.1, 0.4


class ScriptedRoom:
    """While `paused` nobody sends anything new; once `ending` the host ends the game.

    If it `has_idle_player`, one player never moves, so that the clock has to end the play.
    """

    plays_again, bots = True, ()

    def __init__(self, urls, ledger, tasks, seed, game, mode, has_idle_player=False):
        self.seats, self.paused, self.ending = [], False, False
        self.game, self.mode, self.has_idle_player = game, mode, has_idle_player
        self._urls, self._ledger, self._tasks = urls, ledger, tasks
        self._chance, self._rematches, self._invited = Random(seed), 0, 1
        self._started = set()
        self.settings = {"game": game, "mode": mode, "seconds": ROUND_SECONDS, "minutes": 1}
        self.settings |= {"puzzles": 2, "rounds": 2}

    async def fill(self):
        body = {"name": "Host", "settings": self.settings, "bots": self.bots}
        await self._enter("/api/rooms", body)
        self.code = self.seats[0].code
        await asyncio.gather(*(self.invite() for _ in range(PLAYERS - 1)))

    def invite(self):
        self._invited += 1
        return self._enter(f"/api/rooms/{self.code}/players", {"name": f"Guest {self._invited}"})

    @property
    def is_settled(self):
        return len(self.seats) == self._invited and all(seat.is_settled for seat in self.seats)

    @property
    def has_results(self):
        rooms = [seat.room for seat in self.seats]
        return self.is_settled and all(
            room["results"] and room["match"] == self._rematches + 1 for room in rooms
        )

    @property
    def deadline(self):
        """When the clock is sure to end the present phase, if it is."""
        room = self.seats[0].room
        is_sure = room["ends_at"] and (self.has_idle_player or room["phase"] != "playing")
        return room["ends_at"] / 1000 if is_sure else inf

    async def _enter(self, path, body):
        chance = Random(self._chance.random())
        admission = await admit(self._urls, path, body, chance)
        self.seats.append(self._seat(admission, OrderCheck(lambda: self._rematches), chance))

    def _seat(self, admission, order, chance):
        # One in three gives up on a silent gateway early, and so races its own late commands.
        patience = 1 if len(self.seats) % 3 == 2 else 6
        seat = Seat(self._urls, admission, self._ledger, order, chance, patience)
        self._tasks.spawn(seat.stay_connected())
        self._tasks.spawn(self._play(seat, chance))
        return seat

    async def _play(self, seat, chance):
        while not seat.is_leaving:
            await asyncio.sleep(chance.uniform(*THINKING_SECONDS))
            if self.paused or seat.is_leaving or not seat.is_settled:
                continue
            if seat.room["host"] == seat.id:
                self._host(seat, chance)
            is_idle = self.has_idle_player and seat in self.seats[1:2]
            if seat.me["open"] and seat.is_settled and not is_idle:
                self._move(seat, chance)

    def _host(self, seat, chance):
        room = seat.room
        if room["phase"] == "finished":
            if self.has_results and self.plays_again and not self.ending:
                self._rematches += 1
                seat.send("rematch")
        elif room["phase"] != "lobby":
            if self.ending:
                seat.send("end")
        elif self.is_settled and room["match"] not in self._started:
            self._started.add(room["match"])
            own = self._own_list(chance)
            self._ledger.matches[self.code, room["match"]].own_answers = own
            lengths = {name: self.settings[name] for name in ("puzzles", "rounds")}
            seat.send("configure", settings={"answers": own} | lengths)
            seat.send("start")

    def _own_list(self, chance):
        """With a list of their own the players can solve at will; a drawn one they mostly miss."""
        listed = chance.sample(VOCABULARY[self.game], chance.randint(*LIST_LENGTHS))
        return listed if chance.random() < 0.8 else None

    def _move(self, seat, chance):
        match = self._ledger.matches[self.code, seat.room["match"]]
        number = seat.me["round"]
        answer = match.own_answers and match.own_answers[number]
        used = [answer, *guesses_in(match.boards(seat.id)[number])]
        wrong = [text for text in VOCABULARY[self.game] if text not in used]
        luck = chance.random()
        if luck < 0.06:
            seat.send("skip", round=number)
        elif luck < 0.45 and answer:
            seat.send("guess", round=number, text=answer)
        else:  # now and then two, without waiting for the first reply
            for text in chance.sample(wrong, 2 if luck > 0.8 else 1):
                seat.send("guess", round=number, text=text)
