"""Midnight: everybody asks for the daily puzzle at once, plays it and takes its bonus rounds."""

import random
from datetime import UTC, datetime
from time import monotonic

from loadtests.coordinator import scenario, wait_for_everybody
from loadtests.harness.scorer import Try
from loadtests.players.site_user import SiteUser
from loadtests.players.timings import GAME, REPLY, Failed, record
from loadtests.words import TRIES

scenario(users=1000, per_second=100, reply_ms=1000)
answers: dict[str, str] = {}


class DailyPlayer(SiteUser):
    def visit(self) -> None:
        guesser = self.place_guesser()
        wait_for_everybody(self)
        began, daily = monotonic(), f"/api/daily/{datetime.now(UTC).date()}"
        self.call(daily, name="fetch the daily")
        guesses: list[str] = []
        tries: list[Try] = []
        answer = None
        while answer is None:
            self.think()
            guesses.append(guesser.next_guess(tries))
            judged = self.call(f"{daily}/guesses", {"guesses": guesses}, REPLY)
            tries, answer = judged["tries"], judged["answer"]

        code = answer["code"]
        if answers.setdefault(daily, code) != code:
            raise Failed("two players had different answers")
        if [tried["place"] for tried in tries if guesser.is_true(tried, code)] != guesses:
            raise Failed("a clue does not fit the answer")
        status = "won" if guesses[-1] == code else "lost" if len(guesses) == TRIES else "playing"
        if judged["status"] != status or code in guesses[:-1]:
            raise Failed("wrong status")
        for kind in answer["bonus"]:
            self._play_bonus(f"{daily}/bonus/{kind}", guesses)
        record(GAME, began)

    def _play_bonus(self, path: str, guesses: list[str]) -> None:
        options = self.call(path, {"guesses": guesses}, "bonus options")["options"]
        self.think()
        self.call(path, {"guesses": guesses, "pick": random.choice(options)["id"]}, "bonus pick")
