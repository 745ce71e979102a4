"""How long a client waits before it connects again: as long as the pages do."""

from random import uniform

FIRST_SECONDS, LONGEST_SECONDS = 0.3, 2


def pause_after(failures: int) -> float:
    longest = min(LONGEST_SECONDS, FIRST_SECONDS * 2.0 ** min(failures, 10))
    return uniform(longest / 4, longest)
