"""Fewer tries, more points."""

from sixtries_modes.mode import GameMode
from sixtries_modes.tally import Tally, points_for_few_tries


class Marathon(GameMode):
    name = "marathon"
    stays_open = True

    def points(self, tally: Tally) -> int:
        return points_for_few_tries(tally)

    def ranking_key(self, tally: Tally) -> list[int]:
        return [-self.points(tally), -tally.solved, tally.guesses, *tally.last_solve]
