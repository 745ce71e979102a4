"""What the clients were told, kept apart from anything that the server stores."""

from collections import defaultdict
from dataclasses import dataclass, field
from time import time

from tests.chaos.day_check import wrong_unlock


@dataclass
class Request:
    """A command, from its first sending to its outcome."""

    body: dict
    sent_at: float = field(default_factory=time)
    answered_at: float = 0


@dataclass
class Match:
    """`moves` holds each player's accepted guesses and skips, in the order sent.

    `absences` says from when to when a client was without a connection, or a service was down.
    """

    settings: dict | None = None
    own_answers: list | None = None
    moves: dict = field(default_factory=lambda: defaultdict(list))
    deadlines: dict = field(default_factory=dict)
    results: dict | None = None
    absences: list = field(default_factory=list)
    checked: bool = False

    def boards(self, player):
        """The player's moves by round."""
        boards = defaultdict(list)
        for move in self.moves.get(player, ()):
            boards[move.body["round"]].append(move)
        return boards


def guesses_in(moves):
    return [move.body["text"] for move in moves if move.body["type"] == "guess"]


def _without(value, names):
    if names and isinstance(value, dict):
        return {key: _without(each, names) for key, each in value.items() if key not in names}
    if names and isinstance(value, list):
        return [_without(each, names) for each in value]
    return value


class Ledger:
    """`optional` names the fields that an instance of an earlier release may leave out."""

    def __init__(self, optional=()):
        self._optional = optional
        self.matches = defaultdict(Match)
        # From when to when a client was without an outcome or without a connection.
        self.waits = []
        self.guesses = self.resends = self.unavailable = self.passes = 0
        self.challenges = []
        self.misses = []

    def expect(self, holds, otherwise):
        if not holds:
            self.misses.append(otherwise)

    def agree(self, one, other):
        return _without(one, self._optional) == _without(other, self._optional)

    def note_outcome(self, code, player, request, reply):
        request.answered_at = time()
        self.waits.append((request.sent_at, request.answered_at))
        kind = request.body["type"]
        if reply["type"] == "ok" and kind in ("guess", "skip"):
            self.matches[code, request.body["match"]].moves[player].append(request)
            self.guesses += kind == "guess"

    def note_return(self, room, dropped_at):
        absence = dropped_at, time()
        self.waits.append(absence)
        self.matches[room["code"], room["match"]].absences.append(absence)

    def note_outage(self, began, recovered):
        """Clients stay connected while the only room worker is down, and see no round begin."""
        for match in self.matches.values():
            if not match.checked:
                match.absences.append((began, recovered))

    def note_room(self, room):
        """A deadline that fired twice would show as a second end or second results."""
        match = self.matches[room["code"], room["match"]]
        where = f"{room['code']} match {room['match']}"
        if room["phase"] != "lobby":
            match.settings = room["settings"]
        if ends_at := room["ends_at"]:
            step = room["round"] or 0, room["phase"]
            first = match.deadlines.setdefault(step, ends_at / 1000)
            self.expect(first == ends_at / 1000, f"{where}: {step} was begun twice")
        if wrong := wrong_unlock(room, time()):
            self.misses.append(f"{where}: {wrong}")
        if room["results"]:
            match.results = match.results or room["results"]
            self.expect(self.agree(match.results, room["results"]), f"{where}: the results changed")
