"""A point for each solve, until the first miss or skip."""

from sixtries_modes.mode import GameMode
from sixtries_modes.tally import Tally


class Survival(GameMode):
    name = "survival"
    out_on = ("missed", "skipped")
    stays_open = True

    def points(self, tally: Tally) -> int:
        return tally.solved

    def ranking_key(self, tally: Tally) -> list[int]:
        return [-tally.solved, tally.guesses_on_solved, *tally.last_solve]
