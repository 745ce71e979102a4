import pytest

from sixtries_protocol.errors import Refusal
from sixtries_protocol.game_settings import GameSettings
from sixtries_protocol.geo import ROOM_PUZZLE
from sixtries_protocol.puzzles import PUZZLE_CALLS

CALLS = PUZZLE_CALLS["geo"]
SOUTH_AMERICA = {"AR", "BO", "BR", "CL", "CO", "EC", "GY", "PE", "PY", "SR", "UY", "VE"}


async def draw(geo, avoid=(), **settings):
    drawn = await geo.ask(CALLS.draw, settings=GameSettings(game="geo", **settings), avoid=avoid)
    return drawn.answers


async def test_a_draw_keeps_to_the_host_s_regions_and_pool(geo, atlas):
    south = {"regions": ("south_america",)}
    assert set(await draw(geo, **south, puzzles=12, pool="sovereign")) == SOUTH_AMERICA
    assert set(await draw(geo, **south, puzzles=14)) == SOUTH_AMERICA | {"FK", "GF"}
    known = await draw(geo, mode="blitz", rounds=50, pool="well_known")
    assert len(set(known)) == 50 and all(atlas.places[code].well_known for code in known)
    assert await draw(geo, puzzles=50) != await draw(geo, puzzles=50)


async def test_a_draw_repeats_earlier_answers_only_when_it_must_and_may_have_too_few(geo):
    south = {"regions": ("south_america",), "pool": "sovereign"}
    avoid = SOUTH_AMERICA - {"BR", "CL"}
    assert set(await draw(geo, avoid, **south, puzzles=2)) == {"BR", "CL"}
    assert {"BR", "CL"} < set(await draw(geo, avoid, **south, puzzles=3))
    with pytest.raises(Refusal, match="only 12 places") as refused:
        await draw(geo, **south, puzzles=13)
    assert refused.value.problem["details"] == {"reason": "too_few", "available": 12}


async def test_lists_as_hosts_have_them(geo):
    for text in (
        "ke, ci, kr, ba, no",
        "\ufeff1. Kenya\r\n2. Côte d’Ivoire\r\n\r\n3. Korea, South\r\n4. Bosnia\r\n5. Norge",
        'KENIA; "Elfenbeinküste"; Südkorea; Bosnien und Herzegowina; Norwegen',
        "Kenya, Ivory Coast, Korea, Republic of, Bosnia & Herzegovina, Norway",
        "KE\nCI\nKR\nBA\nNO",
        ["ken", "Costa do Marfim", "한국", "BiH", "Noruega"],
    ):
        reading = await geo.ask(CALLS.read_list, answers=text)
        assert [item.answer for item in reading.items] == ["KE", "CI", "KR", "BA", "NO"], text
        assert not reading.problems, text


async def test_what_will_not_be_played_is_named(geo):
    text = "Country,Capital\nPeru,Lima\nCongo\nKorea\nPhillipines\nHolland\nNetherlands\nQqq"
    reading = await geo.ask(CALLS.read_list, answers=text)
    assert [item.answer for item in reading.items] == ["PE", "NL"]
    assert [(problem.kind, problem.text, problem.suggestions) for problem in reading.problems] == [
        ("header", "Country,Capital", []),
        ("second_column", "Lima", []),
        ("ambiguous", "Congo", ["CD", "CG"]),
        ("ambiguous", "Korea", ["KP", "KR"]),
        ("unknown", "Phillipines", ["PH"]),
        ("repeated", "Netherlands", []),
        ("unknown", "Qqq", []),
    ]


async def test_a_room_gets_every_try_and_the_review_agrees(geo, atlas):
    puzzle = await geo.ask(ROOM_PUZZLE, code="AQ")
    assert puzzle.shape == atlas.shapes["AQ"] and puzzle.tries.keys() == atlas.places.keys()
    assert puzzle.tries["AU"]["km"] == 8385
    review = await geo.ask(CALLS.review, answer="AQ", boards=[["AU", "AQ"], []])
    assert review.shape == puzzle.shape
    assert [board.tries for board in review.boards] == [
        [puzzle.tries["AU"], puzzle.tries["AQ"]],
        [],
    ]
