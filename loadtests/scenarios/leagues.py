"""Leagues that start in the same minute, so that each day's puzzle unlocks in the same minute."""

import random
from argparse import ArgumentParser
from functools import partial
from itertools import cycle
from time import monotonic

import gevent
from locust import events

from loadtests.arguments import positive
from loadtests.coordinator import scenario, wait_for_everybody
from loadtests.players.bot import Bot
from loadtests.players.connection import PATIENCE_SECONDS
from loadtests.players.room_user import RoomUser
from loadtests.players.timings import UNLOCK, Failed, record

# The host ends the league after `--puzzles` days, so that no guess has to race a deadline.
DAYS = 30
MINUTE, LONGEST_DAY_SECONDS = 60, 150
games = cycle(("word", "geo"))


def add_spread(parser: ArgumentParser) -> None:
    parser.add_argument("--spread", type=positive, default=55, help="Seconds over which they start")


events.init_command_line_parser.add_listener(add_spread)  # type: ignore[no-untyped-call]
scenario(users=500, per_second=5)


class League(RoomUser):
    def visit(self) -> None:
        with self.room("marathon", next(games), days=DAYS, per_day=1, teams=2):
            wait_for_everybody(self)
            last_start = monotonic() + max(MINUTE, self.options.spread)
            gevent.sleep(random.uniform(0, self.options.spread))
            self.start_game()
            if monotonic() > last_start:
                raise Failed("the league did not start in the same minute as the others")
            self.each(partial(self._play_days, self._day_seconds()))
            self.bots[0].do("end")
            self.each(Bot.until_results)
            self.audit()

    def _day_seconds(self) -> float:
        room = self.bots[0].room
        seconds: float = (room["ends_at"] - room["opens_at"]) / (DAYS - room["unlocked"]) / 1000
        if seconds > LONGEST_DAY_SECONDS:
            raise Failed(f"a day lasts {seconds:.0f} s: set SIXTRIES_DAY_SECONDS=60 on the server")
        return seconds

    def _play_days(self, day_seconds: float, bot: Bot) -> None:
        for day in range(self.options.puzzles):
            bot.until("the day's puzzle", lambda: bot.me["open"], day_seconds + PATIENCE_SECONDS)
            if day:  # counted from the reply to `start`, so the clocks need not agree
                record(UNLOCK, min(monotonic(), self.started_at + day * day_seconds))
                bot.take_turn(self.guesser)
            while bot.me["round"] == day:
                self.turn(bot)
