"""Holds a game's results against what its bots did, with none of the server's code.

A bot knows only that a guess was stored between its sending and its reply. So whatever depends on
order is a range here, and it is one value wherever the guesses did not overlap.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import inf

from loadtests.players.guessers import Guesser, Try
from loadtests.words import TRIES
from sixtries_protocol.client_out import Results, Standing

Range = tuple[float, float]
BONUS = {0: 3, 1: 2, 2: 1}


@dataclass
class Board:
    tries: list[Try] = field(default_factory=list)
    skipped: bool = False
    last_guess: Range = (0, 0)
    """When it was sent and when it was answered."""


Boards = Mapping[int, Board]


@dataclass
class _Tally:
    puzzles: list[tuple[str, int]]
    solves: dict[int, Range]
    guesses: int
    guesses_on_solved: int
    ranks: list[tuple[int, int]] = field(default_factory=list)
    """For each solve, the fewest and the most rivals who can have solved that puzzle before."""


def mistakes(
    mode: str, guesser: Guesser, played: Mapping[str, Boards], results: Results
) -> Iterator[str]:
    answers = results["answers"]
    standings = {standing["player"]: standing for standing in results["standings"]}
    if sorted(standing["player"] for standing in results["standings"]) != sorted(played):
        yield "the standings do not list the players"
        return
    for boards in played.values():
        for number, board in boards.items():
            if not all(guesser.is_true(tried, answers[number]) for tried in board.tries):
                yield "a clue does not fit the answer"

    tallies = {player: _tally(boards, answers, guesser) for player, boards in played.items()}
    if mode == "blitz":
        _rank_solves(list(tallies.values()))
        yield from _wrong_bonus_total(tallies, standings, len(answers))
    keys = {player: _key(mode, tallies[player], standings[player]["points"]) for player in played}
    for player, tally in tallies.items():
        standing = standings[player]
        if [(each["outcome"], each["guesses"]) for each in standing["puzzles"]] != tally.puzzles:
            yield "wrong puzzles"
        if (standing["solved"], standing["guesses"]) != (len(tally.solves), tally.guesses):
            yield "wrong count of solves or guesses"
        fewest, most = _points(mode, tally)
        if not fewest <= standing["points"] <= most:
            yield "wrong points"
        orders = [_order(key, keys[player]) for other, key in keys.items() if other != player]
        ahead = orders.count("ahead")
        if not ahead < standing["place"] <= 1 + ahead + orders.count("unknown"):
            yield "wrong place"
    if (places := [standing["place"] for standing in results["standings"]]) != sorted(places):
        yield "the standings are out of order"


def _tally(boards: Boards, answers: list[str], guesser: Guesser) -> _Tally:
    tally = _Tally([], {}, 0, 0)
    for number, answer in enumerate(answers):
        board = boards.get(number, Board())
        used = len(board.tries)
        if used and guesser.guess_in(board.tries[-1]) == answer:
            outcome, tally.solves[number] = "solved", board.last_guess
            tally.guesses_on_solved += used
        elif board.skipped:
            outcome = "skipped"
        else:
            outcome = {0: "unplayed", TRIES: "missed"}.get(used, "unfinished")
        tally.puzzles.append((outcome, used))
        tally.guesses += used
    return tally


def _rank_solves(tallies: list[_Tally]) -> None:
    for tally in tallies:
        for number, (sent, answered) in tally.solves.items():
            rivals = [t.solves[number] for t in tallies if t is not tally and number in t.solves]
            fewest = sum(rival_answered < sent for _, rival_answered in rivals)
            tally.ranks.append((fewest, sum(rival_sent <= answered for rival_sent, _ in rivals)))


def _guess_points(tally: _Tally) -> int:
    return (TRIES + 1) * len(tally.solves) - tally.guesses_on_solved


def _points(mode: str, tally: _Tally) -> Range:
    if mode in ("race", "survival"):
        return len(tally.solves), len(tally.solves)
    return (
        _guess_points(tally) + sum(BONUS.get(most, 0) for _, most in tally.ranks),
        _guess_points(tally) + sum(BONUS.get(fewest, 0) for fewest, _ in tally.ranks),
    )


def _wrong_bonus_total(
    tallies: Mapping[str, _Tally], standings: Mapping[str, Standing], rounds: int
) -> Iterator[str]:
    solvers = [sum(number in t.solves for t in tallies.values()) for number in range(rounds)]
    due = sum(BONUS.get(rank, 0) for count in solvers for rank in range(count))
    if due != sum(standings[player]["points"] - _guess_points(t) for player, t in tallies.items()):
        yield "the bonuses do not add up"


def _key(mode: str, tally: _Tally, points: int) -> list[Range]:
    """Smaller is better, item by item. Blitz's solve time is on the server's clock alone."""
    solved, last_solve = len(tally.solves), max(tally.solves.values(), default=(0, 0))
    rounds_won = (
        -sum(fewest == 0 for fewest, _ in tally.ranks),
        -sum(most == 0 for _, most in tally.ranks),
    )
    keys: dict[str, list[int | Range]] = {
        "marathon": [-points, -solved, tally.guesses, last_solve],
        "race": [-solved, last_solve, tally.guesses],
        "survival": [-solved, tally.guesses_on_solved, last_solve],
        "blitz": [-points, rounds_won, (0, inf) if solved else 0, tally.guesses],
    }
    return [item if isinstance(item, tuple) else (item, item) for item in keys[mode]]


def _order(key: list[Range], other: list[Range]) -> str:
    for (low, high), (other_low, other_high) in zip(key, other, strict=True):
        if high < other_low:
            return "ahead"
        if other_high < low:
            return "behind"
        if not low == high == other_low == other_high:
            return "unknown"
    return "level"
