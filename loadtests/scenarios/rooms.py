"""Many small rooms, in all modes and both games."""

from loadtests.conductor import scenario
from loadtests.players import party

scenario(users=100, per_second=5)


class SmallRoom(party.Party):
    def visit(self) -> None:
        with self.room(*next(party.every_kind)):
            self.start_game()
            self.play_out()
