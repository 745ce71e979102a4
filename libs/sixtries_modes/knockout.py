"""Rounds that everybody plays at once. After each, the last quarter go out."""

from collections.abc import Sequence
from math import ceil

from sixtries_modes.mode import GameMode
from sixtries_modes.tally import Tally


class Knockout(GameMode):
    name = "knockout"
    pacing = "together"
    knocks_out = True

    def going_out(self, field: Sequence[Tally]) -> list[bool]:
        keys = [_round_key(tally) for tally in field]
        ordered = sorted(keys)
        cut = ordered[-ceil(len(keys) / 4)]
        takes_everybody = cut == ordered[0]
        return [key >= cut and not takes_everybody for key in keys]

    def points(self, tally: Tally) -> int:
        return tally.survived

    def ranking_key(self, tally: Tally) -> list[int]:
        return [-tally.survived, *_round_key(tally)]


def _round_key(tally: Tally) -> list[int]:
    """All who did not solve are level, below all who did."""
    return [0, tally.round_solved_in, *tally.last_solve] if tally.round_solved_in else [1, 0, 0, 0]
