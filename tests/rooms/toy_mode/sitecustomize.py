"""A whole mode. Python imports a `sitecustomize` at its start, so every service gets this one."""

from sixtries_modes import MODES
from sixtries_modes.mode import GameMode


class SuddenDeath(GameMode):
    name = "sudden_death"
    pacing = "together"
    out_on = ("missed", "skipped")
    finish_bonus = (10,)

    def points(self, tally):
        return tally.solved + self.bonus(tally)

    def ranking_key(self, tally):
        return [-self.points(tally), tally.guesses]


MODES[SuddenDeath.name] = SuddenDeath()
