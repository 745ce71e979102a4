from itertools import islice, product

import pytest

from sixtries_rules.rude import is_rude_code


@pytest.mark.parametrize(
    "code",
    ["FUCK2", "7FVCK", "5EX9M", "A55MM", "SHYTM", "K3KKK", "MERD3", "PUT4X", "ARSCH", "M88MM"],
)
def test_a_rude_word_is_seen_anywhere_and_through_look_alikes(code):
    assert is_rude_code(code)
    assert is_rude_code(code.lower())


@pytest.mark.parametrize("code", ["K7QM2", "HAPPY", "23456", "TRAMS"])
def test_an_innocent_code_passes(code):
    assert not is_rude_code(code)


def test_an_operators_words_count_and_are_taken_as_text():
    assert is_rude_code("X7EAM", frozenset({"team"}))
    assert not is_rude_code("X7EAM", frozenset({"", ".", "[", "a-z", "^", "\\", "two words"}))


def test_most_codes_are_left():
    codes = islice(product("23456789ABCDEFGHJKMNPQRSTUVWXYZ", repeat=5), 0, None, 9973)
    verdicts = [is_rude_code("".join(code)) for code in codes]
    assert 0 < sum(verdicts) < len(verdicts) / 10
