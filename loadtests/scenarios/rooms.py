"""Many small rooms, in all modes and both games."""

from loadtests.coordinator import scenario
from loadtests.players import room_user

scenario(users=100, per_second=5)


class SmallRoom(room_user.RoomUser):
    def visit(self) -> None:
        with self.room(*next(room_user.every_kind)):
            self.start_game()
            self.play_out()
