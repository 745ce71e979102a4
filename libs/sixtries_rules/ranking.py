"""Points, tie-breaks and places."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import assert_never

from sixtries_protocol.game_settings import Mode
from sixtries_protocol.scoring import Tally

FINISH_BONUS = (3, 2, 1)
# A solve is worth this, less the guesses that it took.
SOLVE_POINTS = 7


def points(mode: Mode, tally: Tally) -> int:
    if mode in ("race", "survival"):
        return tally.solved
    return SOLVE_POINTS * tally.solved - tally.guesses_on_solved + bonus(tally)


def bonus(tally: Tally) -> int:
    return sum(worth * count for worth, count in zip(FINISH_BONUS, tally.finishes, strict=True))


def ranking_key(mode: Mode, tally: Tally) -> list[int]:
    """Smaller is better, item by item."""
    match mode:
        case "marathon":
            return [-points(mode, tally), -tally.solved, tally.guesses, *tally.last_solve]
        case "race":
            return [-tally.solved, *tally.last_solve, tally.guesses]
        case "survival":
            return [-tally.solved, tally.guesses_on_solved, *tally.last_solve]
        case "blitz":
            return [-points(mode, tally), -tally.finishes[0], tally.solve_ms, tally.guesses]
        case _:
            assert_never(mode)


def places(keys: Sequence[list[int]]) -> list[int]:
    """Level keys share a place, and the next is skipped: 1, 1, 3."""
    ordered = sorted(keys)
    return [1 + bisect_left(ordered, key) for key in keys]
