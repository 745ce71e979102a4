"""Holds a match's results against the ledger."""

from itertools import pairwise
from operator import itemgetter

from loadtests.harness.scorer import Board, mistakes, untimed
from tests.chaos import rival_check
from tests.chaos.day_check import CLOCK_SLACK, untimely_moves


def mismatches(match):
    """Yields whatever is wrong with a finished match's results."""
    answers = match.results["answers"]
    if match.own_answers not in (None, answers):
        yield f"the answers are {answers}, not {match.own_answers}"
    players = {line["player"] for line in match.results["standings"]} | set(match.moves)
    played = {who: {n: _board(moves) for n, moves in match.boards(who).items()} for who in players}
    if match.settings.get("days"):
        played = untimed(played)
        yield from untimely_moves(match)
    mode, text = match.settings["mode"], itemgetter("text")
    began = _beginnings(match)
    if rivals := rival_check.boards_shown(match.results):
        # Their solves have no known times, which leaves too many orders to try each.
        played, began = played | rivals, None
        yield from rival_check.unsettled(match)
    for kind, details in mistakes(mode, played, match.results, text, began):
        yield f"{kind}: {details}"
    if skipped := list(_skipped_rounds(match)):
        yield f"the rounds {skipped} were never opened"


def _skipped_rounds(match):
    """The clock runs on through an outage, so one that is long enough can hide whole rounds."""
    seconds, began = match.settings["seconds"], _beginnings(match)
    for before, after in pairwise([-1, *sorted(began)]):
        unseen = range(before + 1, after)
        hidden = [
            min(to, began[after]) - max(at, began.get(before, 0)) for at, to in match.absences
        ]
        if max(hidden, default=0) < len(unseen) * seconds:
            yield from unseen


def _beginnings(match):
    seconds = match.settings["seconds"]
    return {n: at - seconds for (n, phase), at in match.deadlines.items() if phase == "playing"}


def _board(moves):
    tries = [move.body for move in moves if move.body["type"] == "guess"]
    span = moves[-1].sent_at - CLOCK_SLACK, moves[-1].answered_at + CLOCK_SLACK
    return Board(tries, len(moves) > len(tries), span)
