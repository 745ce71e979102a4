"""Results worked out again from the ledger, with none of the product's rules.

A client knows only that a solve was stored between its sending and its `ok`. Where two such spans
overlap, either order is right.
"""

from dataclasses import dataclass
from itertools import pairwise, permutations, product

from tests.chaos.ledger import guesses_in

TRIES = 6
CLOCK_SLACK = 0.002


@dataclass(frozen=True)
class Span:
    earliest: float
    latest: float


@dataclass
class Card:
    """`solves` has the span and the number of guesses of each solved round."""

    puzzles: list
    solves: dict

    @property
    def guesses(self):
        return sum(puzzle["guesses"] for puzzle in self.puzzles)


def objections(match):
    """Yields whatever is wrong with a finished match's results."""
    answers = match.results["answers"]
    standings = {line["player"]: line for line in match.results["standings"]}
    if match.own_answers not in (None, answers):
        yield f"the answers are {answers}, not {match.own_answers}"
    if absent := set(match.moves) - set(standings):
        yield f"{absent} played but have no standing"
    cards = {player: _card(match, player, answers) for player in standings}
    for player, card in cards.items():
        due = {"puzzles": card.puzzles, "guesses": card.guesses, "solved": len(card.solves)}
        if (told := {name: standings[player][name] for name in due}) != due:
            yield f"{player} has {told}, but the ledger says {due}"
    if not any(_fits(standings, keys) for keys in _possible_keys(match, cards)):
        told = [(line["player"], line["place"], line["points"]) for line in standings.values()]
        yield f"no order of the solves gives the places and points {told}"
    if skipped := list(_skipped_rounds(match)):
        yield f"the rounds {skipped} were never opened"


def _skipped_rounds(match):
    """The clock runs on through an outage, so one that is long enough can hide whole rounds."""
    seconds = match.settings["seconds"]
    began = {n: at - seconds for (n, phase), at in match.deadlines.items() if phase == "playing"}
    for before, after in pairwise([-1, *sorted(began)]):
        unseen = range(before + 1, after)
        hidden = [
            min(to, began[after]) - max(at, began.get(before, 0)) for at, to in match.absences
        ]
        if max(hidden, default=0) < len(unseen) * seconds:
            yield from unseen


def _card(match, player, answers):
    card, boards = Card([], {}), match.boards(player)
    for number, answer in enumerate(answers):
        moves, texts = boards[number], guesses_in(boards[number])
        if answer in texts:
            outcome, solve = "solved", moves[-1]
            span = Span(solve.sent_at - CLOCK_SLACK, solve.answered_at + CLOCK_SLACK)
            card.solves[number] = span, len(texts)
        elif len(moves) > len(texts):
            outcome = "skipped"
        else:
            outcome = {0: "unplayed", TRIES: "missed"}.get(len(texts), "unfinished")
        card.puzzles.append({"outcome": outcome, "guesses": len(texts)})
    return card


def _possible_keys(match, cards):
    """Each player's ranking key, smaller first. Its first item is the points, negated."""
    podiums = [[()]]
    if match.settings["mode"] == "blitz":
        podiums = [_podiums(cards, number) for number in range(len(match.results["answers"]))]
    for chosen in product(*podiums):
        yield {
            player: _key(match, card, [top.index(player) for top in chosen if player in top])
            for player, card in cards.items()
        }


def _podiums(cards, number):
    spans = {who: card.solves[number][0] for who, card in cards.items() if number in card.solves}
    return [
        top
        for top in permutations(spans, min(3, len(spans)))
        if not any(
            spans[other].latest < spans[ahead].earliest
            for rank, ahead in enumerate(top)
            for other in spans.keys() - top[: rank + 1]
        )
    ]


def _key(match, card, ranks):
    solved, used = len(card.solves), sum(count for _, count in card.solves.values())
    last_solve = card.solves[max(card.solves)][0] if solved else 0
    points = sum(TRIES + 1 - count for _, count in card.solves.values())
    match match.settings["mode"]:
        case "marathon":
            return -points, -solved, card.guesses, last_solve
        case "race":
            return -solved, last_solve, card.guesses
        case "survival":
            return -solved, used, last_solve
    bonus = sum(3 - rank for rank in ranks)
    return -points - bonus, -ranks.count(0), _solve_time(match, card), card.guesses


def _solve_time(match, card):
    if not card.solves:
        return 0
    seconds = match.settings["seconds"]
    began = sum(match.deadlines[number, "playing"] - seconds for number in card.solves)
    spans = [span for span, _ in card.solves.values()]
    return Span(sum(s.earliest for s in spans) - began, sum(s.latest for s in spans) - began)


def _is_ahead(key, other):
    """None if the ledger cannot tell."""
    for ours, theirs in zip(key, other, strict=True):
        if isinstance(ours, Span) and isinstance(theirs, Span):
            overlap = ours.earliest <= theirs.latest and theirs.earliest <= ours.latest
            return None if overlap else ours.latest < theirs.earliest
        if ours != theirs:
            return ours < theirs
    return False


def _fits(standings, keys):
    for player, key in keys.items():
        ahead = [_is_ahead(keys[other], key) for other in keys if other != player]
        best, line = 1 + ahead.count(True), standings[player]
        if line["points"] != -key[0] or not best <= line["place"] <= best + ahead.count(None):
            return False
    return True
