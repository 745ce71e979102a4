import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixtries_geo.compass import compare

OPPOSITE = {"N": "S", "NE": "SW", "E": "W", "SE": "NW"}
OPPOSITE |= {back: forth for forth, back in OPPOSITE.items()}


@pytest.mark.parametrize(
    ("guess", "answer", "km", "miles", "direction", "proximity"),
    [
        ("RU", "MN", 1635, 1016, "S", 91),
        ("EG", "KE", 3084, 1916, "S", 84),
        ("ET", "KE", 1060, 659, "S", 94),
        ("TZ", "KE", 782, 486, "NE", 96),
        ("NG", "KE", 3395, 2110, "E", 83),
        ("VU", "FJ", 1339, 832, "E", 93),
        ("WS", "FJ", 964, 599, "W", 95),
        ("TO", "FJ", 764, 475, "NW", 96),
        ("JP", "US", 10162, 6314, "E", 49),
        ("AQ", "NZ", 7102, 4413, "N", 64),
        ("AU", "AQ", 8385, 5210, "S", 58),
        ("ES", "NZ", 19912, 12373, "SE", 0),
        ("VA", "IT", 10, 6, "E", 99),
        ("MF", "SX", 5, 3, "SW", 99),
        ("US", "CN", 11660, 7245, "W", 41),
        ("DZ", "SE", 3797, 2359, "N", 81),
        ("GF", "BR", 2027, 1259, "S", 89),
        ("SS", "SD", 965, 600, "N", 95),
        ("NA", "ZA", 954, 593, "SE", 95),
        ("KE", "KE", 0, 0, None, 100),
    ],
)
def test_known_pairs(atlas, guess, answer, km, miles, direction, proximity):
    assert compare(atlas.places[guess], atlas.places[answer]) == {
        "place": guess,
        "km": km,
        "miles": miles,
        "direction": direction,
        "proximity": proximity,
    }


@given(st.data())
def test_the_way_back_is_as_long_and_opposite_and_only_the_answer_scores_100(atlas, data):
    codes = data.draw(st.lists(st.sampled_from(list(atlas.places)), min_size=2, unique=True))
    one, other = (atlas.places[code] for code in codes[:2])
    there, back = compare(one, other), compare(other, one)
    assert 0 < there["km"] == back["km"] <= 20_038
    assert there["direction"] == OPPOSITE[back["direction"]]
    assert 0 <= there["proximity"] <= 99
