"""Which places are asked for by flag or capital, and those clues in practice."""

import re
from collections import Counter
from typing import get_args

import pytest

from sixtries_geo.drawing import askable, draw, within
from sixtries_geo.folding import fold
from sixtries_protocol import geo as calls
from sixtries_protocol.clues import kind_of_round
from sixtries_protocol.errors import Refusal
from sixtries_protocol.game_settings import GameSettings, Region
from sixtries_protocol.geo_out import Language


def asked_for(atlas, kind, *regions):
    return set(askable(atlas, kind, within(atlas, regions)))


def test_a_place_is_drawn_only_with_a_clue_of_its_own(atlas):
    flags, capitals = asked_for(atlas, "flag"), asked_for(atlas, "capital")
    assert (len(flags), len(capitals)) == (230, 214)
    assert {"TV", "MH"} <= flags & capitals - asked_for(atlas, "outline")
    assert flags.isdisjoint({"RE", "SJ", "AQ", "GS"})
    assert capitals.isdisjoint({"SG", "MX", "GW", "TN", "IL", "NR", "TF"})
    assert atlas.clues["ZA"].capital["de"] == "Pretoria · Kapstadt · Bloemfontein"


@pytest.mark.parametrize("regions", [(), *((region,) for region in get_args(Region))])
def test_no_clue_of_a_draw_fits_two_places_or_names_its_own(atlas, regions):
    flags = asked_for(atlas, "flag", *regions)
    assert not {"ID", "MC"} <= flags and not {"RO", "TD"} <= flags
    for language in get_args(Language):
        capitals = {
            code: atlas.clues[code].capital[language]
            for code in asked_for(atlas, "capital", *regions)
        }
        assert max(Counter(each.casefold() for each in capitals.values()).values()) == 1
        for code, capital in capitals.items():
            assert fold(atlas.places[code].names[language]) not in map(fold, capital.split())


def test_the_lesser_known_of_two_alike_is_drawn_where_the_other_is_not(atlas):
    assert "TD" in asked_for(atlas, "flag", "africa") - asked_for(atlas, "flag", "africa", "europe")
    assert "MC" in asked_for(atlas, "flag", "europe")
    assert "NF" in asked_for(atlas, "capital", "oceania")


def test_a_mixed_draw_gives_each_round_a_place_with_its_clue(atlas):
    for _ in range(20):
        drawn = draw(atlas, GameSettings("geo", puzzles=50, clue="mixed", regions=("africa",)), [])
        assert len(set(drawn)) == 50
        assert all(atlas.clues[code].flag for code in drawn[0::3])
        assert all(atlas.clues[code].capital for code in drawn[1::3])
    with pytest.raises(Refusal, match="only 13 places"):
        draw(atlas, GameSettings("geo", puzzles=14, clue="flag", regions=("south_america",)), [])


def test_flags_and_capitals_take_turns_and_never_fall_back_on_an_outline(atlas):
    both = asked_for(atlas, "flag", "oceania") & asked_for(atlas, "capital", "oceania")
    settings = GameSettings("geo", puzzles=len(both), clue="flag_capital", regions=("oceania",))
    assert set(draw(atlas, settings, [])) == both
    assert "TV" in both and "NR" not in both
    assert [kind_of_round(settings.clue, at) for at in range(3)] == ["flag", "capital", "flag"]


def test_a_flags_markup_has_no_words(atlas):
    for code, svg in atlas.flags.items():
        assert not re.search(r">[^<]|<(!|title|desc|text|metadata)|class=|label=", svg), code
        assert all(re.fullmatch(r"_\d+", name) for name in re.findall(r' id="(.*?)"', svg)), code


async def answer_of(geo, puzzle):
    return (await geo.read(calls.GIVE_UP, key=puzzle["id"]))["answer"]["code"]


async def test_practice_keeps_to_its_clue_and_regions(geo, atlas):
    kinds, seen = set(), []
    for _ in range(40):
        puzzle = await geo.read(calls.CHOSEN_PRACTICE, clue="mixed", regions=["africa"], avoid=seen)
        assert await geo.read(calls.PUZZLE, mode="practice", key=puzzle["id"]) == puzzle
        code, clue = await answer_of(geo, puzzle), puzzle["clue"]
        assert code in asked_for(atlas, clue["kind"], "africa") - set(seen)
        assert puzzle["shape"] == (atlas.shapes[code] if clue["kind"] == "outline" else None)
        if clue["kind"] == "flag":
            option = clue["flag"].removeprefix("api/flags/").removesuffix(".svg")
            assert (await geo.ask(calls.FLAG, option=option)).text == atlas.flags[code]
        if clue["kind"] == "capital":
            assert clue["capital"] == atlas.clues[code].capital
        kinds.add(clue["kind"])
        seen.append(code)
    assert kinds == {"outline", "flag", "capital"}


async def test_a_miss_is_played_again_and_its_id_cannot_be_given_another_clue(geo):
    first, second = [await geo.read(calls.CHOSEN_PRACTICE, clue="flag", place="td") for _ in "12"]
    assert await answer_of(geo, first) == "TD"
    assert first["clue"] != second["clue"]
    for start in ("1", "2c"):
        with pytest.raises(Refusal, match="never existed"):
            await geo.read(calls.PUZZLE, mode="practice", key=start + first["id"][2:])
    won = await geo.read(calls.GUESSES, mode="practice", key=first["id"], guesses=["RO", "TD"])
    assert (won["tries"][0]["direction"], won["answer"]["bonus"]) == ("S", [])
    lacking = await geo.read(calls.CHOSEN_PRACTICE, clue="flag", place="RE")
    assert lacking["clue"] == {"kind": "outline"} and lacking["shape"]
    with pytest.raises(Refusal, match="place: 'XX' is not a place code"):
        await geo.read(calls.CHOSEN_PRACTICE, place="XX")


async def test_a_daily_cannot_be_given_up(geo):
    with pytest.raises(Refusal, match="never existed"):
        await geo.read(calls.GIVE_UP, key="2026-11-07")
