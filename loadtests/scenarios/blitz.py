"""Blitz rooms that start together, where everybody guesses the moment that a round opens."""

from loadtests.coordinator import scenario, wait_for_everybody
from loadtests.players.bot import Bot
from loadtests.players.room_user import RoomUser

scenario(users=4, per_second=4, room_size=200, reply_ms=1000, leaderboard_ms=1500)


class BlitzRoom(RoomUser):
    def visit(self) -> None:
        with self.room("blitz", "word"):
            wait_for_everybody(self)
            self.start_game()
            self.play_out()

    def turn(self, bot: Bot) -> None:
        if bot.me["tries"]:
            self.think()
        bot.take_turn(self.guesser)
