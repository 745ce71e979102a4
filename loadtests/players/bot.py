"""One player in a room. It knows only what the server tells it."""

import random
from collections import defaultdict, deque
from collections.abc import Callable
from time import monotonic
from typing import Any

import msgspec
from gevent.event import Event

from loadtests.harness.client import Message
from loadtests.harness.scorer import Board
from loadtests.players.connection import PATIENCE_SECONDS, Connection
from loadtests.players.guessers import Guesser
from loadtests.players.timings import LEADERBOARD, REPLY, Failed, record
from sixtries_protocol.client_out import Admission

SKIP_CHANCE = 0.03


class Bot(Connection):
    def __init__(self, site: str, seat: Admission) -> None:
        super().__init__(site, seat)
        self.boards: defaultdict[int, Board] = defaultdict(Board)
        self.rival = self
        # The one rival whose row this bot times: when each guess was sent, and its number.
        self._watched = ""
        self._unseen: deque[tuple[float, int]] = deque()
        self._changed = Event()

    def watch(self, other: "Bot") -> None:
        other.rival, self._watched = self, other.id

    def until(self, what: str, ready: Callable[[], Any], seconds: float = PATIENCE_SECONDS) -> None:
        deadline = monotonic() + seconds
        while not ready():
            self._changed.clear()
            if not self._changed.wait(max(0, deadline - monotonic())):
                raise Failed(f"waited in vain for {what}")

    def until_phase(self, phase: str) -> None:
        self.until(f"the phase {phase}", lambda: self.room.get("phase") == phase)

    def until_results(self) -> None:
        self.until("the results", lambda: self.room["results"])
        self.until("a rival's guess on the leaderboard", lambda: not self._unseen)

    def take_turn(self, guesser: Guesser, *, cut: bool = False) -> None:
        number, tries = self.me["round"], self.me["tries"]
        board = self.boards[number]
        if tries != board.tries:
            raise Failed("the board is not the one that was played")
        if len(tries) > 1 and random.random() < SKIP_CHANCE:
            self.do("skip", round=number, cut=cut)
            board.skipped = True
            return
        text, so_far = guesser.next_guess(tries), sum(len(b.tries) for b in self.boards.values())
        sent = monotonic()
        self.rival._unseen.append((sent, so_far + 1))
        reply = self.do("guess", round=number, text=text, cut=cut)
        record(REPLY, sent, until=reply["arrived"])
        if guesser.guess_in(reply["try"]) != text:
            raise Failed("the reply is about another guess")
        board.tries.append(reply["try"])
        board.last_guess = sent, reply["arrived"]

    def take(self, message: Message, rows: msgspec.Raw) -> None:
        for row in msgspec.json.decode(rows) if self._unseen else ():
            if row["player"] == self._watched:
                while self._unseen and self._unseen[0][1] <= row.get("guesses", 0):
                    record(LEADERBOARD, self._unseen.popleft()[0])
                    self._changed.set()
        if "room" in message or "me" in message:
            self._changed.set()
