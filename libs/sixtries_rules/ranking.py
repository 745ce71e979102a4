"""Points, tie-breaks and places."""

from bisect import bisect_left
from collections.abc import Sequence

from sixtries_modes import MODES
from sixtries_modes.blitz import Blitz
from sixtries_modes.tally import SOLVE_POINTS as SOLVE_POINTS
from sixtries_protocol.game_settings import Mode
from sixtries_protocol.scoring import Tally

FINISH_BONUS = Blitz.finish_bonus


def points(mode: Mode, tally: Tally) -> int:
    return MODES[mode].points(tally)


def ranking_key(mode: Mode, tally: Tally) -> list[int]:
    """Smaller is better, item by item."""
    return MODES[mode].ranking_key(tally)


def places(keys: Sequence[list[int]]) -> list[int]:
    """Level keys share a place, and the next is skipped: 1, 1, 3."""
    ordered = sorted(keys)
    return [1 + bisect_left(ordered, key) for key in keys]
