"""Each tie-break has a game in which the earlier ones are level and the later ones disagree."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from sixtries_protocol.scoring import Tally
from sixtries_rules.ranking import places, points, ranking_key
from sixtries_rules.standings import series
from tests.rules.table import WRONG, Table

ADA_WINS = {"Bo": 2, "Ada": 1}


def duel(mode, **settings):
    return Table("Bo", "Ada", mode=mode, **settings).start()


def both(table, field):
    return table.row("Ada")[field], table.row("Bo")[field]


@pytest.mark.parametrize("tries", range(1, 7))
def test_marathon_points_run_from_six_to_one(tries):
    table = duel("marathon")
    table.solve("Ada", tries)
    assert table.row("Ada")["points"] == [6, 5, 4, 3, 2, 1][tries - 1]


def test_marathon_points():
    table = duel("marathon")
    table.solve("Bo", 5, 5)
    table.miss("Ada")
    table.miss("Ada")
    table.solve("Ada", 2)
    assert (both(table, "points"), table.places()) == ((5, 4), ADA_WINS)


def test_marathon_words_solved():
    table = duel("marathon")
    table.solve("Bo", 1)
    table.solve("Ada", 4, 4)
    assert (both(table, "points"), table.places()) == ((6, 6), ADA_WINS)


def test_marathon_fewer_guesses_counts_missed_words_too():
    table = duel("marathon")
    table.solve("Bo", 3)
    table.miss("Bo")
    table.solve("Ada", 3)
    assert table.places() == ADA_WINS


def test_marathon_earlier_last_solve():
    table = duel("marathon")
    table.solve("Bo", 2)
    table.solve("Ada", 2, 2)
    table.solve("Bo", 2)
    assert table.places() == ADA_WINS


def test_race_words_solved():
    table = duel("race")
    table.solve("Bo", 1)
    table.solve("Ada", 6, 6)
    assert (both(table, "points"), table.places()) == ((2, 1), ADA_WINS)


def test_race_got_there_first():
    table = duel("race")
    table.solve("Ada", 6)
    table.solve("Bo", 1)
    assert table.places() == ADA_WINS


def test_race_fewer_guesses():
    table = duel("race")
    table.guess("Bo", WRONG, WRONG)
    table.guess("Ada", WRONG)
    assert table.places() == ADA_WINS


def test_survival_words_solved():
    table = duel("survival")
    table.solve("Bo", 1)
    table.solve("Ada", 6, 6)
    assert (both(table, "points"), table.places()) == ((2, 1), ADA_WINS)


def test_survival_fewer_guesses_on_solved_words_only():
    table = duel("survival")
    table.solve("Bo", 3)
    table.skip("Bo")
    table.solve("Ada", 2)
    table.miss("Ada")
    assert (both(table, "guesses"), table.places()) == ((8, 3), ADA_WINS)


def test_survival_got_there_first():
    table = duel("survival")
    table.solve("Ada", 2)
    table.solve("Bo", 2)
    assert table.places() == ADA_WINS


def test_blitz_bonus_goes_to_the_first_three():
    names = ["A", "B", "C", "D", "E"]
    table = Table(*names, mode="blitz").start()
    for name in names[:4]:
        table.solve(name, 2)
    table.miss("E")
    assert [table.row(name)["points"] for name in names] == [8, 7, 6, 5, 0]


def test_blitz_points():
    table = duel("blitz")
    table.solve("Bo", 4)
    table.wait(30)
    table.solve("Ada", 1)
    assert (both(table, "points"), table.places()) == ((8, 6), ADA_WINS)


def test_blitz_rounds_won():
    table = duel("blitz")
    table.wait(30)
    table.solve("Ada", 3)
    table.solve("Bo", 2)
    assert (both(table, "points"), table.places()) == ((7, 7), ADA_WINS)


def test_blitz_less_solve_time_counts_each_solved_round_from_its_own_start():
    table = duel("blitz")
    table.wait(20)
    table.solve("Bo", 2)
    table.miss("Ada")
    table.wait(4 + 19)
    table.solve("Ada", 2)
    table.skip("Bo")
    assert [table.member(name).progress.tally.solve_ms for name in ("Ada", "Bo")] == [19e3, 20e3]
    assert (both(table, "points"), table.places()) == ((8, 8), ADA_WINS)


def test_blitz_fewer_guesses():
    table = duel("blitz")
    table.miss("Bo")
    table.guess("Ada", WRONG)
    assert table.places() == ADA_WINS


@pytest.mark.parametrize("mode", ["marathon", "race", "survival", "blitz"])
def test_players_level_on_everything_share_the_place(mode):
    table = Table("Ada", "Bo", "Cy", mode=mode).start()
    table.solve("Cy")
    assert table.places() == {"Cy": 1, "Ada": 2, "Bo": 2}


def test_shared_places_run_one_one_three():
    assert places([[0, 2], [0, 1], [0, 1]]) == [3, 1, 1]


@given(st.lists(st.lists(st.integers(-2, 2), min_size=3, max_size=3), max_size=12))
def test_a_place_is_one_more_than_the_players_ahead(keys):
    assert places(keys) == [1 + sum(other < key for other in keys) for key in keys]


@given(
    st.sampled_from(["marathon", "race", "survival", "blitz"]),
    st.lists(st.integers(1, 6), max_size=10),
    st.integers(1, 6),
)
def test_one_more_solve_always_gains_points_and_rank(mode, solves, tries):
    before = Tally(len(solves), sum(solves), sum(solves), (5, 0), 1000)
    used = sum(solves) + tries
    after = replace(before, solved=len(solves) + 1, guesses=used, guesses_on_solved=used)
    after = replace(after, last_solve=(9, 0), solve_ms=90_000)
    assert points(mode, after) > points(mode, before)
    assert ranking_key(mode, after) < ranking_key(mode, before)


def test_the_series_counts_places_across_modes_and_late_joiners():
    table = Table("Ada", "Bo").start()
    table.solve("Bo")
    table.send("Ada", "end")
    table.send("Ada", "rematch")
    table.send("Ada", "configure", settings={"mode": "race"})
    table.join("Cy").start()
    table.solve("Ada")
    table.solve("Bo")
    table.send("Ada", "end")
    lines = series([game.totals for game in table.games])
    assert [tuple(line.values())[1:] for line in lines] == [
        ("Ada", 1, 4, 1, 2),
        ("Bo", 1, 4, 1, 2),
        ("Cy", 3, 1, 0, 1),
    ]


def test_sitting_still_beats_nobody_in_the_series():
    table = Table("Ada", "Bo").start()
    table.guess("Bo", "jumpy")
    table.send("Ada", "end")
    lines = series([game.totals for game in table.games])
    assert [(line["place"], line["points"], line["wins"]) for line in lines] == [(1, 1, 0)] * 2
