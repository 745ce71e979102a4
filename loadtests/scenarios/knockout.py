"""Knockout rooms in which those who are out keep reacting while the others play on."""

import random

import gevent

from loadtests.coordinator import scenario, wait_for_everybody
from loadtests.players.bot import Bot
from loadtests.players.room_user import RoomUser

scenario(users=2, per_second=2, room_size=200, reply_ms=1000, leaderboard_ms=1500)

REACT_EVERY_SECONDS = 1


class KnockoutRoom(RoomUser):
    def visit(self) -> None:
        with self.room("knockout", "word"):
            wait_for_everybody(self)
            self.start_game()
            self.play_out()

    def wait_for_turn(self, bot: Bot) -> None:
        if bot.room["phase"] != "playing" or len(bot.me["history"]) > bot.room["round"]:
            shown = bot.room
            bot.until("the next phase", lambda: bot.room is not shown, self.patience)
        else:  # a round is on, and this bot has no board in it
            bot.do("react", emoji=random.randrange(6))
            gevent.sleep(REACT_EVERY_SECONDS)
