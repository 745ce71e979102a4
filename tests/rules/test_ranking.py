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
# The mode, what decides, the moves, and where it is checked a field of Ada's and Bo's rows.
DUELS = [
    ("marathon", "points", "Bo solve 5 5, Ada miss, Ada miss, Ada solve 2", {"points": (5, 4)}),
    ("marathon", "words solved", "Bo solve 1, Ada solve 4 4", {"points": (6, 6)}),
    ("marathon", "fewer guesses, missed words too", "Bo solve 3, Bo miss, Ada solve 3", {}),
    ("marathon", "earlier last solve", "Bo solve 2, Ada solve 2 2, Bo solve 2", {}),
    ("race", "words solved", "Bo solve 1, Ada solve 6 6", {"points": (2, 1)}),
    ("race", "got there first", "Ada solve 6, Bo solve 1", {}),
    ("race", "fewer guesses", f"Bo guess {WRONG} {WRONG}, Ada guess {WRONG}", {}),
    ("survival", "words solved", "Bo solve 1, Ada solve 6 6", {"points": (2, 1)}),
    ("survival", "solved tries", "Bo solve 3, Bo skip, Ada solve 2, Ada miss", {"guesses": (8, 3)}),
    ("survival", "got there first", "Ada solve 2, Bo solve 2", {}),
    ("blitz", "points", "Bo solve 4, wait 30, Ada solve 1", {"points": (8, 6)}),
    ("blitz", "rounds won", "wait 30, Ada solve 3, Bo solve 2", {"points": (7, 7)}),
    ("blitz", "fewer guesses", f"Bo miss, Ada guess {WRONG}", {}),
]


def duel(mode, moves):
    table = Table("Bo", "Ada", mode=mode).start()
    for move in moves.split(", "):
        match [int(word) if word.isdigit() else word for word in move.split()]:
            case ["wait", seconds]:
                table.wait(seconds)
            case [name, action, *arguments]:
                getattr(table, action)(name, *arguments)
    return table


def both(table, field):
    return table.row("Ada")[field], table.row("Bo")[field]


@pytest.mark.parametrize(("mode", "why", "moves", "rows"), DUELS)
def test_ada_wins(mode, why, moves, rows):
    table = duel(mode, moves)
    assert table.places() == ADA_WINS, why
    assert {field: both(table, field) for field in rows} == rows


@pytest.mark.parametrize("tries", range(1, 7))
def test_marathon_points_run_from_six_to_one(tries):
    table = duel("marathon", f"Ada solve {tries}")
    assert table.row("Ada")["points"] == [6, 5, 4, 3, 2, 1][tries - 1]


def test_blitz_bonus_goes_to_the_first_three():
    names = ["A", "B", "C", "D", "E"]
    table = Table(*names, mode="blitz").start()
    for name in names[:4]:
        table.solve(name, 2)
    table.miss("E")
    assert [table.row(name)["points"] for name in names] == [8, 7, 6, 5, 0]


def test_blitz_less_solve_time_counts_each_solved_round_from_its_own_start():
    table = duel("blitz", "wait 20, Bo solve 2, Ada miss, wait 4, wait 19, Ada solve 2, Bo skip")
    assert [table.member(name).progress.tally.solve_ms for name in ("Ada", "Bo")] == [19e3, 20e3]
    assert (both(table, "points"), table.places()) == ((8, 8), ADA_WINS)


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
