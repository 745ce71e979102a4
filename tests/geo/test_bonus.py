from collections import Counter
from typing import get_args

import pytest

from sixtries_geo.bonus import bonus_kinds, bonus_round, owner_of_option
from sixtries_geo.rounds import Round
from sixtries_protocol.geo_out import Language
from sixtries_runtime.daily.secret import Secret

SECRET = Secret(b"seed")


def codes(text):
    return set(text.split())


PARENTS_FLAG = codes("BL GF GP MF PM RE WF YT BQ SH HM UM BV SJ")
NO_CLEAR_CAPITAL = codes("AQ BV HM MO HK UM TK IO ZA BQ BO LK SZ IL PS EH NR MS ID GQ")


def offered(atlas, code, kind, key, language="en"):
    """The options with their owners, which only a pick reveals."""
    played = Round("daily", key, atlas.places[code], SECRET)
    asked = bonus_round(atlas, played, kind, language, None)
    return bonus_round(atlas, played, kind, language, asked.options[0].id).options


def test_which_places_have_which_rounds(atlas):
    for code, place in atlas.places.items():
        flag = ["flag"] * (code not in PARENTS_FLAG)
        capital = ["capital"] * (code not in NO_CLEAR_CAPITAL)
        assert bonus_kinds(Round("daily", "key", place, SECRET)) == flag + capital
        assert bonus_kinds(Round("practice", "key", place, SECRET)) == flag


def test_every_flag_round_has_four_flags_that_can_be_told_apart(atlas):
    for code in atlas.places.keys() - PARENTS_FLAG:
        for key in map(str, range(12)):
            owners = {option.place for option in offered(atlas, code, "flag", key)}
            assert len({atlas.flags[owner] for owner in owners}) == 4 and code in owners, code
            assert not owners & PARENTS_FLAG
            described = atlas.in_place_of_flag
            alike = {owner for owner in owners if described(owner) == described(code)}
            assert alike in ({code}, {"GD", "VC"})
            assert not any(twins <= owners for twins in ({"ID", "MC"}, {"RO", "TD"}, {"LU", "NL"}))


def test_each_address_shows_its_option_s_flag(atlas):
    for option in offered(atlas, "KE", "flag", "key"):
        assert option.image == f"api/flags/{option.id}.svg"
        assert owner_of_option(atlas, SECRET, option.id) == option.place


@pytest.mark.parametrize("language", get_args(Language))
def test_every_capital_round_has_four_different_names_from_one_part_of_the_world(atlas, language):
    for code in atlas.places.keys() - NO_CLEAR_CAPITAL:
        for key in ("a", "b", "c"):
            options = offered(atlas, code, "capital", key + language, language)
            owners = {option.place for option in options}
            assert len({option.label for option in options} - {"", None}) == 4 and code in owners
            assert not any(twins <= owners for twins in ({"JM", "NF"}, {"GY", "KY"}, {"KN", "GP"}))
            if home := set(atlas.places[code].regions):
                assert all(home & set(atlas.places[owner].regions) for owner in owners), code


def test_capitals_are_current_and_translated(atlas):
    assert atlas.places["KZ"].capital["en"] == "Astana"
    vienna = {"en": "Vienna", "fr": "Vienne", "es": "Viena", "de": "Wien", "pt": "Viena"}
    assert atlas.places["AT"].capital == vienna


@pytest.mark.parametrize("kind", ["flag", "capital"])
def test_neither_position_nor_an_id_seen_before_gives_the_answer_away(atlas, kind):
    rounds = [offered(atlas, "KE", kind, str(key)) for key in range(400)]
    positions = Counter([option.place for option in options].index("KE") for options in rounds)
    assert all(70 < positions[position] < 130 for position in range(4))
    assert len({option.id for options in rounds for option in options}) == 4 * 400
