"""A player's counts in one game, from which a mode works out points and ranking."""

from msgspec import Struct

# The number of a stored change, and a position within it.
Order = tuple[int, int]
# A solve is worth this, less the guesses that it took.
SOLVE_POINTS = 7


class Tally(Struct, frozen=True, omit_defaults=True):
    """`solve_ms` and `finishes`, the rounds solved first, second and third, need shared rounds."""

    solved: int = 0
    guesses: int = 0
    guesses_on_solved: int = 0
    last_solve: Order = (0, 0)
    solve_ms: int = 0
    finishes: tuple[int, int, int] = (0, 0, 0)
    # These three are kept only in a mode that knocks players out.
    survived: int = 0
    knocked_out: bool = False
    # The guesses that solved the last round that the player was in, or 0.
    round_solved_in: int = 0


def points_for_few_tries(tally: Tally) -> int:
    return SOLVE_POINTS * tally.solved - tally.guesses_on_solved
