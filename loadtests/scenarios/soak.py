"""Twenty minutes of rooms that come and go, with rematches and the odd dropped connection."""

import random
from argparse import ArgumentParser
from time import monotonic

from locust import events

from loadtests.arguments import positive
from loadtests.coordinator import scenario
from loadtests.players import room_user
from loadtests.players.bot import Bot

# Well under one in a hundred, so that the 99th percentile is still that of ordinary guesses.
DROP_CHANCE = 0.002


def add_minutes(parser: ArgumentParser) -> None:
    parser.add_argument("--minutes", type=positive, default=20, help="How long new games begin")


events.init_command_line_parser.add_listener(add_minutes)  # type: ignore[no-untyped-call]
scenario(users=40, per_second=1, think=5)


class SoakRoom(room_user.RoomUser):
    def visit(self) -> None:
        closing_time = monotonic() + self.options.minutes * 60
        while monotonic() < closing_time:
            with self.room(*next(room_user.every_kind)):
                self.start_game()
                self.play_out()
                if monotonic() < closing_time:
                    self.rematch()
                    self.start_game()
                    self.play_out()

    def turn(self, bot: Bot) -> None:
        self.think()
        bot.take_turn(self.guesser, cut=random.random() < DROP_CHANCE)
