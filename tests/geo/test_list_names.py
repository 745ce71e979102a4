"""The forms of names that the ISO, the UN and the World Bank use."""

import pytest

from sixtries_geo.folding import fold
from sixtries_geo.recogniser import Recogniser
from sixtries_lists.reading import read_list

# Not in the data as they stand: each shows a rule, or a list's own spelling.
FORMS = {
    "KR": "Korea (the Republic of)|Corée (la République de)|Corea, República de|Coreia, Rep. da",
    "KP": "Korea, Dem. People's Rep.|Korea, Demokratische Volksrepublik|Corée, Rép. dém. de",
    "CD": "Congo (the Democratic Republic of the)|Congo, Rép. dém. du|Kongo, Dem. Rep.",
    "CG": "Congo, Rep.|Congo, République du|Congo, República del|Kongo (Republik)",
    "EG": "Égypte, République arabe d’|Egipto, República Árabe de|Ägypten, Arabische Republik",
    "IR": "Iran (République islamique d')|Irán, República Islámica del|Irã, República Islâmica do",
    "YE": "Yémen, Rép. du|Yemen, Rep. del|Jemen, Republik",
    "FM": "Micronésie, États fédérés de|Micronesia (Estados Federados de)",
    "LA": "Lao People's Democratic Republic (the)|República Democrática Popular Lao",
    "SK": "République slovaque|República Eslovaca",
    "KG": "République kirghize",
    "NL": "Netherlands (Kingdom of the)|Pays-Bas (les)|os Países Baixos",
    "VG": "Virgin Islands (British)|Vierges britanniques (les Îles)",
    "VI": "Virgin Islands (U.S.)|Islas Vírgenes (EE.UU.)",
    "KY": "Cayman Is.|Caïmans (les Îles)",
    "ES": "l’Espagne|Espagne (l')|a Espanha",
    "TR": "Tuerkei|Turkiye",
    "VA": "Holy See (the)|Saint-Siège (le)",
}


@pytest.fixture(scope="module")
def vocabulary(atlas):
    return Recogniser(atlas.places.values(), atlas.list_names).vocabulary()


def between_two_others(vocabulary, code, name):
    around = ("Peru", "Chad") if code in ("KE", "CL") else ("Kenya", "Chile")
    reading = read_list(f"\n{name}\n".join(around), vocabulary)
    return reading.items[1:-1], reading.problems


@pytest.mark.parametrize("code", FORMS)
def test_articles_the_order_of_words_and_abbreviations_make_no_difference(vocabulary, code):
    for name in FORMS[code].split("|"):
        items, problems = between_two_others(vocabulary, code, name)
        assert ([item.answer for item in items], problems) == ([code], []), name


def test_every_name_on_a_line_is_its_place_or_offers_it(atlas, vocabulary):
    shared = set()
    for code, place in atlas.places.items():
        for name in (*place.every_name(), *atlas.list_names.get(code, ())):
            items, problems = between_two_others(vocabulary, code, name)
            (found,) = items + problems
            meant = {*found.suggestions, *(item.answer for item in items)}
            assert code in meant, name
            if problems or len(meant) > 1:
                assert problems[0].kind == "ambiguous" if problems else found.doubt, name
                shared.add(" ".join(sorted(meant)))
    assert shared == {"CD CG", "KP KR", "VG VI", "GG JE", "GF GY", "MF SX"}


def test_two_places_side_by_side_never_become_a_third(atlas, vocabulary):
    names = {code: place.names["en"] for code, place in atlas.places.items()}
    short = {code: name for code, name in names.items() if " " not in name}
    near = ("CN", "US", "GN", "SD", "SS", "WS", "NE", "FR", "GB", "NL")
    for first in near:
        for second, name in short.items():
            for text in (f"{names[first]}, {name}", f"{name}, {names[first]}"):
                answers = {item.answer for item in read_list(text, vocabulary).items}
                assert answers == {first, second}, text


def test_two_whole_names_with_and_between_them_are_two_places(atlas, vocabulary):
    names = {code: place.names["en"] for code, place in atlas.places.items()}
    for first in ("TD", "ES", "PG"):
        for second, name in names.items():
            if " and " not in name and "(" not in name and " - " not in name:
                reading = read_list(f"{names[first]} and {name}", vocabulary)
                assert {item.answer for item in reading.items} == {first, second}, name


def test_the_pages_download_none_of_these_names(atlas):
    listed = {fold(name) for place in atlas.listing("fr").places for name in place.foreign}
    assert "Îles Caïmanes" in atlas.list_names["KY"] and fold("Îles Caïmanes") not in listed
    assert sum(map(len, atlas.list_names.values())) > 400
