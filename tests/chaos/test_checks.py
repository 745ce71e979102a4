"""The suite's own checks must find what they are there to find."""

import pytest

from tests.chaos.ledger import Ledger, Match, Request
from tests.chaos.order_check import OrderCheck
from tests.chaos.results_check import mismatches
from tests.loadtests.test_audit import standing


def solved(*texts, between):
    return [Request({"type": "guess", "round": 0, "text": text}, *between) for text in texts]


def mismatches_to(mode, second_solve, *standings):
    """Ada solves in two between the seconds 1 and 2, and Ben in two in `second_solve`."""
    moves = {
        "ada": solved("crane", "trace", between=(1, 2)),
        "ben": solved("robot", "trace", between=second_solve),
    }
    results = {"answers": ["trace"], "standings": [standing(*line) for line in standings]}
    settings = {"mode": mode, "seconds": 10}
    return list(mismatches(Match(settings, None, moves, {(0, "playing"): 10}, results)))


@pytest.mark.parametrize(
    ("mode", "first", "second"),
    [("marathon", 5, 5), ("race", 1, 1), ("survival", 1, 1), ("blitz", 8, 7)],
)
def test_the_order_of_solves_is_free_only_where_they_overlap(mode, first, second):
    ada_wins = ("ada", 1, first, 2), ("ben", 2, second, 2)
    ben_wins = ("ben", 1, first, 2), ("ada", 2, second, 2)
    assert not mismatches_to(mode, (3, 4), *ada_wins)
    assert mismatches_to(mode, (3, 4), *ben_wins)
    assert not mismatches_to(mode, (1.5, 4), *ben_wins)


@pytest.mark.parametrize("guesses", [1, 3])
def test_a_lost_or_doubled_guess_is_found(guesses):
    [mismatch] = mismatches_to("race", (3, 4), ("ada", 1, 1, guesses), ("ben", 2, 1, 2))
    assert "the ledger says" in mismatch


@pytest.mark.parametrize(
    ("unseen", "absences", "excused"),
    [
        (1, [(109, 121.5)], True),
        (1, [], False),
        (1, [(112, 121.5)], False),
        (1, [(80, 105), (118, 140)], False),
        (2, [(109, 121.5)], False),
    ],
)
def test_a_round_may_pass_unseen_only_in_an_outage_that_can_hold_it(unseen, absences, excused):
    """Rounds last 10 s. The two that were seen began at 100 and at 121."""
    deadlines = {(0, "playing"): 110, (unseen + 1, "playing"): 131}
    settings, results = {"mode": "blitz", "seconds": 10}, {"answers": [], "standings": []}
    match = Match(settings, None, {}, deadlines, results, absences)
    mismatch = f"the rounds {list(range(1, unseen + 1))} were never opened"
    assert list(mismatches(match)) == ([] if excused else [mismatch])


def test_a_row_may_fall_once_for_each_rematch():
    def show(guesses):
        row = {"player": "p1", "guesses": guesses, "round": 0, "done": False}
        return order.regressions({"type": "update", "rows": [row]})

    order = OrderCheck(rematches=lambda: 1)
    assert [bool(show(guesses)) for guesses in (4, 0, 2, 1)] == [False, False, False, True]


def test_a_phase_that_begins_twice_is_found():
    ledger = Ledger()
    room = {"code": "K7QM2", "match": 1, "round": 0, "phase": "playing"}
    for ends_at in (5000, 5000, 5200):
        ledger.note_room(room | {"ends_at": ends_at, "settings": {}, "results": None})
    assert ledger.misses == ["K7QM2 match 1: (0, 'playing') was begun twice"]
