import re
from itertools import islice

import pytest

from sixtries_rules.friendly_names import friendly_names


@pytest.mark.parametrize("seed", [0, 1, -7, 2**70])
def test_there_are_thousands_of_different_names_that_fit(seed):
    names = list(friendly_names(seed))
    assert len(set(names)) == len(names) >= 2500
    assert all(re.fullmatch("[A-Z][a-z]+ [A-Z][a-z]+", name) and len(name) <= 20 for name in names)


def test_the_seed_alone_decides_the_order():
    assert list(friendly_names(1)) == list(friendly_names(1)) != list(friendly_names(2))


def test_no_two_in_a_class_of_fifty_share_a_word():
    assert len({word for name in islice(friendly_names(3), 50) for word in name.split()}) == 100
