from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixtries_geo.folding import fold
from sixtries_geo.recogniser import Recogniser
from sixtries_protocol.geo_out import Language

TYPED = {
    "US": "USA|u.s.a.|America|EE.UU.|Etats Unis|Vereinigte Staaten von Amerika",
    "GB": "UK|England|Grossbritannien|Grande Bretagne|gbr",
    "NL": "Holland|the Netherlands|Nederland|Holanda|Königreich der Niederlande",
    "CD": "DRC|Zaire|RDC|Congo [DRC]|Congo, The Democratic Republic of the",
    "AE": "UAE|U.A.E.|الإمارات",
    "CI": "Ivory Coast|cote divoire|Côte d’Ivoire|Elfenbeinküste",
    "TR": "Turkey|turkiye|TÜRKİYE",
    "MM": "Burma|Birmanie",
    "SZ": "Swaziland|Suazilândia",
    "MK": "Macedonia|Македонија",
    "SH": "St Helena|Sainte-Hélène",
    "KN": "St Kitts and Nevis|St. Kitts & Nevis",
    "NE": "niger",
    "WS": "samoa",
    "GN": "guinea",
    "DM": "dominica",
    "ST": "  SAO TOME ",
    "GM": "the gambia",
    "IN": "भारत|Bharat",
    "JP": "日本|Nippon",
    "FO": "Foroyar|Føroyar",
    "CY": "Kibris|ΚΥΠΡΟΣ",
    "BY": "Weissrussland",
    "NA": "NA|na",
}


@pytest.fixture(scope="module")
def recogniser(atlas):
    return Recogniser(atlas.places.values())


@pytest.mark.parametrize("code", TYPED)
def test_names_that_people_type(recogniser, code):
    typed = TYPED[code].split("|")
    assert {text: recogniser.recognise(text).answer for text in typed} == dict.fromkeys(typed, code)


def test_every_name_and_code_means_its_place_but_for_a_few_shared_ones(atlas, recogniser):
    shared = set()
    for code, place in atlas.places.items():
        for name in (code, *place.names.values()):
            assert recogniser.recognise(name).answer == code, name
        for name in place.every_name():
            match = recogniser.recognise(name)
            assert match.answer == code or (match.ambiguous and code in match.suggestions), name
            shared.add(match.suggestions)
    assert shared == {(), ("CD", "CG"), ("KP", "KR"), ("VG", "VI"), ("GG", "JE")}


@pytest.mark.parametrize(
    ("slip", "code"), [("Phillipines", "PH"), ("Kazakstan", "KZ"), ("Columbia", "CO")]
)
def test_a_near_spelling_is_only_suggested(recogniser, slip, code):
    assert recogniser.recognise(slip).answer is None
    assert recogniser.suggest(slip)[0] == code


def test_vowel_signs_spell_a_word_and_accents_do_not():
    assert fold("भारत") != fold("भरत")
    assert fold("Łódź Æ ß") == fold("lodz ae ss")


@given(st.text(max_size=200))
def test_any_text_gets_at_most_real_places(atlas, recogniser, text):
    match = recogniser.recognise(text)
    assert {match.answer, *match.suggestions} <= {None, *atlas.places}


@pytest.mark.parametrize("language", get_args(Language))
def test_each_language_lists_every_name_of_every_place(atlas, language):
    listed = atlas.listing(language).places
    assert len({fold(entry.name) for entry in listed}) == 250
    for entry in listed:
        place = atlas.places[entry.code]
        assert place.names["en"] in [entry.name, *entry.aliases]
        assert sorted([entry.name, *entry.aliases, *entry.foreign]) == sorted(place.every_name())


def test_codes_that_people_say_are_aliases_because_the_page_matches_no_codes(atlas):
    aliases = {entry.code: entry.aliases for entry in atlas.listing("de").places}
    assert all(code in aliases[code] for code in ("US", "GB", "NZ", "HK", "PR"))
