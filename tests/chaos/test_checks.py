"""The suite's own checks must find what they are there to find."""

import pytest
from msgspec.structs import replace

from sixtries_rules.state import Board, Header, Member, Progress, Room, Seat
from tests.chaos.day_check import untimely_moves, wrong_unlock
from tests.chaos.ledger import Ledger, Match, Request
from tests.chaos.order_check import OrderCheck
from tests.chaos.results_check import mismatches
from tests.chaos.store_check import miscarried, overdue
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


@pytest.mark.parametrize(
    ("ada", "rival", "found"),
    [
        ((1, 5), (2, 4), []),
        ((2, 5), (1, 4), ["wrong place"] * 2),
        ((1, 5), (2, 3), ["wrong points"]),
    ],
)
def test_a_game_against_a_computer_player_is_scored_too(ada, rival, found):
    """Ada solves in two, and the computer player in three."""
    lines = [standing("ada", *ada, 2), standing("bot", *rival, 3) | {"bot": "easy"}]
    results = {"answers": ["trace"], "ended": "done"}
    results["standings"] = sorted(lines, key=lambda line: line["place"])
    moves = {"ada": solved("crane", "trace", between=(1, 2))}
    match = Match({"mode": "marathon", "seconds": 10}, None, moves, {}, results)
    assert [line.partition(":")[0] for line in mismatches(match)] == found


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


# It began at the second 100, and its days last two seconds.
LEAGUE = {"days": 3, "per_day": 2, "puzzles": 5}


@pytest.mark.parametrize(
    ("now", "unlocked", "opens_at", "found"),
    [
        (102.1, 4, 104_000, ""),
        (105, 2, 102_000, ""),
        (105, 5, None, ""),
        (101.9, 4, 104_000, "before their day"),
        (103, 4, 105_000, "more open at 105000"),
        (105, 4, 102_000, "more open at 102000"),
        (103, 4, None, "more open at None"),
    ],
)
def test_an_unlock_that_is_early_doubled_or_put_off_is_found(now, unlocked, opens_at, found):
    room = {"settings": LEAGUE, "ends_at": 106_000, "unlocked": unlocked, "opens_at": opens_at}
    wrong = wrong_unlock(room, now)
    assert found in wrong if found else wrong is None


def test_an_unlock_that_is_missed_or_taken_back_is_found():
    assert [bool(overdue(Header("", opens_at=5), now)) for now in (4, 6)] == [False, True]
    order, room = OrderCheck(lambda: 0), {"match": 1, "round": None, "phase": "playing"}
    pushes = [{"type": "update", "room": room | {"unlocked": n, "results": None}} for n in (2, 1)]
    assert [bool(order.regressions(push)) for push in pushes] == [False, True]


@pytest.mark.parametrize(
    ("between", "found"), [((101, 101.9), 1), ((101, 102), 0), ((106, 107), 0), ((106.1, 107), 1)]
)
def test_a_move_on_a_locked_puzzle_or_after_the_deadline_is_found(between, found):
    moves = {"ada": [Request({"type": "skip", "round": 2}, *between)]}
    assert len([*untimely_moves(Match(LEAGUE, None, moves, {(0, "playing"): 106}))]) == found


def test_a_board_that_a_challenge_changes_or_leaves_behind_is_found():
    source = Match(moves={"p1": solved("crane", "trace", between=(1, 2))})
    ada = Member("p1", "Ada", "", True, Seat(0), Progress(1, (Board("solved", 2, "crane trace"),)))

    def found(*members):
        challenge = Room(Header("K7QM2"), {member.id: member for member in members})
        return len([*miscarried(challenge, source, {"p1": "Ada"})])

    assert [found(ada), found(), found(replace(ada, progress=Progress(1)))] == [0, 1, 1]
