"""Short rounds that everybody plays at once, with a bonus for the first three."""

from sixtries_modes.mode import GameMode
from sixtries_modes.tally import Tally, points_for_few_tries


class Blitz(GameMode):
    name = "blitz"
    pacing = "together"
    finish_bonus = (3, 2, 1)

    def points(self, tally: Tally) -> int:
        return points_for_few_tries(tally) + self.bonus(tally)

    def ranking_key(self, tally: Tally) -> list[int]:
        return [-self.points(tally), -tally.finishes[0], tally.solve_ms, tally.guesses]
