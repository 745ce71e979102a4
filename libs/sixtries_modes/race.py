"""A point for each solve, and the earlier last solve breaks a tie."""

from sixtries_modes.mode import GameMode
from sixtries_modes.tally import Tally


class Race(GameMode):
    name = "race"

    def points(self, tally: Tally) -> int:
        return tally.solved

    def ranking_key(self, tally: Tally) -> list[int]:
        return [-tally.solved, *tally.last_solve, tally.guesses]
