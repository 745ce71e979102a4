"""The coach's measurement at toy size. No speed is asserted."""

from loadtests.coach import measure
from sixtries_dictionary.coach import advise
from sixtries_rules.turns import TRIES


async def test_each_board_is_measured_without_remembered_advice():
    first, median, dearest = await measure("de", 8, boards=3)
    assert first > 0 and 0 < median <= dearest
    assert advise.cache_info()[:2] == (0, TRIES)
