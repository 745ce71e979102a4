"""In mid-game every connection breaks at once, each with a guess on its way."""

from itertools import cycle

from loadtests.coordinator import scenario, wait_for_everybody
from loadtests.players.bot import Bot
from loadtests.players.room_user import RoomUser

# The guesses that are cut off wait for the new connection, so they share its limit.
scenario(users=100, per_second=5, reply_ms=8000, leaderboard_ms=8000)
games = cycle(("word", "geo"))


class DroppedRoom(RoomUser):
    def visit(self) -> None:
        with self.room("marathon", next(games)):
            self.start_game()
            self.each(self.turn)
            wait_for_everybody(self)
            self.each(self._guess_and_drop)
            self.play_out()

    def _guess_and_drop(self, bot: Bot) -> None:
        if bot.me["open"]:
            bot.take_turn(self.guesser, cut=True)
