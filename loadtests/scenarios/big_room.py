"""One room of 200, a guess a second each."""

from loadtests.coordinator import scenario
from loadtests.players.room_user import RoomUser

scenario(users=1, per_second=1, room_size=200, think=1, puzzles=10)


class BigRoom(RoomUser):
    def visit(self) -> None:
        with self.room("marathon", "word"):
            self.start_game()
            self.play_out()
