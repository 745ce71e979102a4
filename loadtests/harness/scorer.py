"""Holds a game's results against what its players did, with none of the server's code.

A client knows only that a guess was stored between its sending and its reply. So whatever depends
on order is a range here, and it is one value wherever the guesses did not overlap.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import permutations, product
from math import inf
from typing import Any

from loadtests.words import TRIES
from sixtries_protocol.client_out import Results, Standing

Range = tuple[float, float]
Try = Mapping[str, Any]
Mistake = tuple[str, str]
BONUS = {0: 3, 1: 2, 2: 1}


@dataclass
class Board:
    tries: list[Try] = field(default_factory=list)
    skipped: bool = False
    last_guess: Range = (0, 0)
    """When it was sent and when it was answered."""


Boards = Mapping[int, Board]
Played = Mapping[str, Boards]


@dataclass
class _Tally:
    puzzles: list[tuple[str, int]]
    solves: dict[int, Range]
    guesses: int
    guesses_on_solved: int
    ranks: list[tuple[int, int]] = field(default_factory=list)
    """For each solve, the fewest and the most rivals who can have solved that puzzle before."""


def mistakes(
    mode: str,
    played: Played,
    results: Results,
    guess_in: Callable[[Try], str],
    began: Mapping[int, float] | None = None,
) -> Iterator[Mistake]:
    """Each as its kind and its details.

    With `began`, when each Blitz round opened, solve times count too, and one order of the solves
    must explain all the standings. Every order is tried, so that is for small rooms.
    """
    answers, lines = results["answers"], results["standings"]
    if (listed := sorted(line["player"] for line in lines)) != sorted(played):
        yield "the standings do not list the players", f"{listed}, not {sorted(played)}"
        return
    standings = {line["player"]: line for line in lines}
    tallies = {player: _tally(boards, answers, guess_in) for player, boards in played.items()}
    for player, tally in tallies.items():
        line, counts = standings[player], (len(tally.solves), tally.guesses)
        details = f"{line}, but the ledger says {tally}"
        if [(each["outcome"], each["guesses"]) for each in line["puzzles"]] != tally.puzzles:
            yield "wrong puzzles", details
        elif (line["solved"], line["guesses"]) != counts:
            yield "wrong count of solves or guesses", details
    if (places := [line["place"] for line in lines]) != sorted(places):
        yield "the standings are out of order", str(places)
    if mode == "knockout":
        yield from _wrong_knockout(tallies, standings, results)
        return
    if mode == "blitz":
        _rank_solves(list(tallies.values()))
        yield from _wrong_bonus_total(tallies, standings, len(answers))
    orders = _every_order(tallies, len(answers)) if mode == "blitz" and began else [tallies]
    if all(wrong := list(_wrong_ranking(mode, each, standings, began)) for each in orders):
        yield from wrong


def untimed(played: Played) -> Played:
    """For an open game, which ranks nothing by time."""
    return {
        player: {number: Board(board.tries, board.skipped) for number, board in boards.items()}
        for player, boards in played.items()
    }


def _wrong_ranking(
    mode: str,
    tallies: Mapping[str, _Tally],
    standings: Mapping[str, Standing],
    began: Mapping[int, float] | None,
) -> Iterator[Mistake]:
    keys = {who: _key(mode, tallies[who], line["points"], began) for who, line in standings.items()}
    for player, line in standings.items():
        fewest, most = _points(mode, tallies[player])
        if not fewest <= line["points"] <= most:
            yield "wrong points", str(line)
    yield from _wrong_places(keys, standings)


def _wrong_places(
    keys: Mapping[str, list[Range]], standings: Mapping[str, Standing]
) -> Iterator[Mistake]:
    for player, line in standings.items():
        orders = [_order(key, keys[player]) for other, key in keys.items() if other != player]
        ahead = orders.count("ahead")
        if not ahead < line["place"] <= 1 + ahead + orders.count("unknown"):
            yield "wrong place", str(line)


def _wrong_knockout(
    tallies: Mapping[str, _Tally], standings: Mapping[str, Standing], results: Results
) -> Iterator[Mistake]:
    """The points say who went out when. Each round must bear that out."""
    survived = {player: line["points"] for player, line in standings.items()}
    closed, rounds = max(survived.values(), default=0), len(results["answers"])
    if closed > rounds or min(survived.values(), default=0) < 0:
        yield "wrong points", str(survived)
        return
    for number in range(closed):
        keys = {who: _in_round(tallies[who], number) for who in tallies if survived[who] >= number}
        out = {who for who in keys if survived[who] == number}
        if not _is_right_cut(keys, out) or (number and len(keys) == 1):
            yield "the wrong players went out", f"{sorted(out)} in round {number}"

    left = {who for who in survived if survived[who] == closed}
    is_over = closed == rounds or (closed > 0 and len(left) == 1)
    if is_over == (results.get("ended") == "host"):
        yield "the game ended in the wrong round", f"after {closed}, with {len(left)} left"
    for who, tally in tallies.items():
        first_watched = survived[who] + (who not in left or not is_over)
        if any(outcome != "unplayed" for outcome, _ in tally.puzzles[first_watched:]):
            yield "somebody played on after going out", who

    def key(who: str, last: int) -> list[Range]:
        return [(-survived[who],) * 2, *_in_round(tallies[who], min(survived[who], last))]

    # A host may end the game in an intermission, or in a round that is still open.
    last_rounds = [closed - 1] * (closed > 0) + [closed] * (not is_over)
    readings = [{who: key(who, last) for who in tallies} for last in last_rounds]
    if all(wrong := list(_wrong_places(keys, standings)) for keys in readings):
        yield from wrong


def _in_round(tally: _Tally, number: int) -> list[Range]:
    if number not in tally.solves:
        return [(inf, inf), (0, 0)]
    _, used = tally.puzzles[number]
    return [(used, used), tally.solves[number]]


def _is_right_cut(keys: Mapping[str, list[Range]], out: set[str]) -> bool:
    """Solves are never level, so only those who did not solve can make it more than a quarter."""
    due = max((len(keys) + 3) // 4, sum(key[0][0] == inf for key in keys.values()))
    if len(out) != (due if due < len(keys) else 0):
        return False
    return all(_order(keys[a], keys[b]) != "ahead" for a in out for b in keys.keys() - out)


def _every_order(tallies: dict[str, _Tally], rounds: int) -> Iterator[dict[str, _Tally]]:
    for chosen in product(*(_podiums(tallies, number) for number in range(rounds))):
        for player, tally in tallies.items():
            tally.ranks = [
                (top.index(player), top.index(player)) for top in chosen if player in top
            ]
        yield tallies


def _podiums(tallies: Mapping[str, _Tally], number: int) -> Iterator[tuple[str, ...]]:
    spans = {who: tally.solves[number] for who, tally in tallies.items() if number in tally.solves}
    for top in permutations(spans, min(len(BONUS), len(spans))):
        pairs = ((a, b) for rank, a in enumerate(top) for b in spans.keys() - top[: rank + 1])
        if all(spans[first][0] <= spans[later][1] for first, later in pairs):
            yield top


def _tally(boards: Boards, answers: list[str], guess_in: Callable[[Try], str]) -> _Tally:
    tally = _Tally([], {}, 0, 0)
    for number, answer in enumerate(answers):
        board = boards.get(number, Board())
        used = len(board.tries)
        if answer in map(guess_in, board.tries):
            outcome, tally.solves[number] = "solved", board.last_guess
            tally.guesses_on_solved += used
            used_up_to_it = [*map(guess_in, board.tries)].index(answer) + 1
            outcome = outcome if used == used_up_to_it else "played on after the solve"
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
) -> Iterator[Mistake]:
    solvers = [sum(number in t.solves for t in tallies.values()) for number in range(rounds)]
    due = sum(BONUS.get(rank, 0) for count in solvers for rank in range(count))
    if due != sum(standings[player]["points"] - _guess_points(t) for player, t in tallies.items()):
        yield "the bonuses do not add up", f"{due} are due"


def _key(mode: str, tally: _Tally, points: int, began: Mapping[int, float] | None) -> list[Range]:
    """Smaller is better, item by item."""
    solved, last_solve = len(tally.solves), max(tally.solves.values(), default=(0, 0))
    rounds_won = (
        -sum(fewest == 0 for fewest, _ in tally.ranks),
        -sum(most == 0 for _, most in tally.ranks),
    )
    solve_time: Range = (0, inf) if solved else (0, 0)
    if mode == "blitz" and began:
        start, spans = sum(began[number] for number in tally.solves), tally.solves.values()
        solve_time = sum(at for at, _ in spans) - start, sum(at for _, at in spans) - start
    keys: dict[str, list[int | Range]] = {
        "marathon": [-points, -solved, tally.guesses, last_solve],
        "race": [-solved, last_solve, tally.guesses],
        "survival": [-solved, tally.guesses_on_solved, last_solve],
        "blitz": [-points, rounds_won, solve_time, tally.guesses],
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
