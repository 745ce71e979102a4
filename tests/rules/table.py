"""A room played on the pure rules, with a clock that the test moves."""

from itertools import count

from msgspec.structs import replace
from pydantic import TypeAdapter

from sixtries_protocol.client_in import ClientFrame, Hello, JoinBody
from sixtries_protocol.errors import Refusal
from sixtries_protocol.puzzles import ListItem, ListReading
from sixtries_rules import hosting, members, seats, standings, views
from sixtries_rules.commands import obey
from sixtries_rules.lexicon import LEXICONS
from sixtries_rules.phases import settle
from sixtries_rules.ranking import places
from sixtries_rules.state import Header, Limits, Moment, NeedsWholeRoom, Room
from sixtries_rules.word_game import WordGame

ANSWERS = ["trace", "robot", "those", "dread", "float", "share", "abbey", "lever"]
WRONG = "jumpy"
WORDS = {*ANSWERS, WRONG, "crane", "floor", "geese", "react", "brace", "motor", "rotor", "retro"}
_frames = TypeAdapter(ClientFrame)


class Supplies:
    def game(self, header):
        return WordGame(
            WORDS, header.answers, header.settings.hard, LEXICONS[header.settings.language]
        )

    def draw(self, header):
        return (ANSWERS * 7)[: header.settings.length]

    def read_list(self, game, answers):
        items = [ListItem(answer=word, text=word, line=1) for word in answers]
        return ListReading(items=items, problems=[])


class Table:
    """Members are called by name. The first is the host."""

    def __init__(self, *names, limits=None, watching=(), **settings):
        self.now, self.limits, self.ids = 1_000_000, limits or Limits(), {}
        self.room, self.games = Room(Header("K7QM2"), {}), []
        self._numbers = count(1)
        for name in names:
            self.join(name, playing=name not in watching)
        self._keep(
            hosting.configure(self.room, {"puzzles": 3, "rounds": 3, **settings}, Supplies())
        )
        self.host = names[0]

    def _keep(self, room):
        room = settle(room, self.now, self.limits)
        if room.just_finished:
            self.games.append(room.just_finished)
        self.room = replace(room, just_finished=None)

    @property
    def header(self):
        return self.room.header

    @property
    def phase(self):
        return self.header.phase

    def member(self, name):
        return self.room.members[self.ids[name]]

    def join(self, name, playing=True):
        body = JoinBody(name=name, playing=playing)
        room, member = members.join(self.room, body, f"{name} hash", self.now, self.limits)
        self.ids[name] = member.id
        self._keep(room)
        return self.connect(name)

    def connect(self, name, gateway="g", **hello):
        hello = Hello(type="hello", token="", **hello)
        self._keep(seats.sit(self.room, f"{name} hash", hello, gateway, next(self._numbers))[0])
        return self

    def drop(self, name):
        seat = self.member(name).seat
        self._keep(seats.mark_presence(self.room, seat.gateway, seat.connection, self.now))

    def wait(self, seconds):
        """Wakes the room only when it asked to be woken, as a worker would."""
        until = self.now + round(seconds * 1000)
        while self.header.wake_at is not None and self.header.wake_at <= until:
            self.now = self.header.wake_at
            self._keep(self.room)
        self.now = until

    def outage(self, seconds):
        self.now += seconds * 1000
        self._keep(self.room)

    def send(self, name, kind, /, **fields):
        """Also checks that a turn decided on one member gives what the whole room does."""
        number = next(self._numbers)
        command = _frames.validate_python({"type": kind, "id": f"c{number}", **fields})
        member, before = self.member(name), self.room
        context = (Supplies(), Moment(self.now, (number, 0)), self.limits)
        room, tried = obey(before, member, command, *context)
        self._keep(room)
        if kind in ("guess", "skip"):
            try:
                part = Room(before.header, {member.id: member}, whole=False)
                part = settle(obey(part, member, command, *context)[0], self.now, self.limits)
            except NeedsWholeRoom:
                return tried
            assert (part.header, part.members[member.id]) == (self.header, self.member(name))
        return tried

    def refusal(self, name, kind, /, **fields):
        before = self.room
        try:
            self.send(name, kind, **fields)
        except Refusal as refusal:
            assert self.room is before
            return refusal.code
        return None

    def start(self):
        self.send(self.host, "start")
        self.wait(3)
        return self

    def guess(self, name, *words):
        for word in words:
            tried = self.send(name, "guess", round=self.me(name)["round"], text=word)
        return tried

    def solve(self, name, *tries):
        """Solves one puzzle for each number, on that try."""
        for number in tries or (1,):
            answer = self.header.answers[self.me(name)["round"]]
            self.guess(name, *[WRONG] * (number - 1), answer)

    def miss(self, name):
        self.guess(name, *[WRONG] * 6)

    def skip(self, name):
        self.send(name, "skip", round=self.me(name)["round"])

    def me(self, name):
        return views.own_view(self.header, self.member(name), Supplies())

    def row(self, name):
        totals = views.rival_view(self.header, self.member(name))
        return standings.row(self.header.settings.mode, totals)

    def places(self):
        names = [player.name for player in self.room.players]
        return dict(zip(names, places([self.row(name)["key"] for name in names]), strict=True))

    def outcomes(self, name):
        return [entry["outcome"] for entry in self.me(name)["history"]]

    def answers_shown(self, name):
        return [entry["answer"] for entry in self.me(name)["history"]]
