"""A room as the rules see it. These records are also the stored format.

A guess is decided on the header and one member. Whatever changes the header or looks at everybody
needs the whole room, and says so by raising `NeedsWholeRoom`.

They are msgspec's structs, which are made and copied in C: a guess makes a dozen of them.
"""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from msgspec import Raw, Struct, field
from msgspec.structs import replace

from sixtries_protocol.client_out import Handover, Phase
from sixtries_protocol.game_settings import BotLevel, GameName, GameSettings
from sixtries_protocol.results_out import Ending, Outcome
from sixtries_protocol.scoring import GameTotals, Order, Tally
from sixtries_rules.name_filter import NameFilter

# The result of one guess, in its game's own format. Only that game reads it.
Judged = Any


class Board(NamedTuple):
    """A closed puzzle. The guesses are joined by spaces, so fifty boards stay cheap to load."""

    outcome: Outcome
    used: int
    guesses: str


class Progress(Struct, frozen=True):
    """`guesses` and `tries` are those of the open puzzle, `previous` those of the last closed."""

    match: int = 0
    boards: tuple[Board, ...] = ()
    guesses: tuple[str, ...] = ()
    tries: tuple[Judged, ...] = ()
    previous: tuple[Judged, ...] = ()
    grid: tuple[str, ...] = ()
    tally: Tally = field(default_factory=Tally)


class Seat(Struct, frozen=True):
    """The one connection that may act for a member. `away_since` is None while it is up."""

    away_since: int | None
    generation: int = 0
    gateway: str = ""
    connection: int = 0
    client: str | None = None
    attempt: int = 0


class SeatPass(Struct, frozen=True):
    """A code that moves a seat. A used one is kept, so that its refusal can say so."""

    hashed: str
    until: int
    used: bool = False


class BotPlan(Struct, frozen=True):
    """A computer player's boards for that match, worked out ahead, and when it last moved."""

    match: int
    boards: tuple[str, ...] = ()
    moved_at: int = 0


class Member(Struct, frozen=True):
    """`receipts` maps the ids of the latest accepted commands to their tries, oldest first.

    Those tries are most of the record and are hardly ever needed, so they stay as JSON.
    """

    id: str
    name: str
    token_hash: str
    playing: bool
    seat: Seat
    progress: Progress = field(default_factory=Progress)
    receipts: dict[str, Raw] = field(default_factory=dict)
    # The name that comes back when the room stops generating names.
    typed_name: str | None = None
    # The room's `match` when they joined. Earlier games are closed to them.
    first_match: int = 1
    projector: bool = False
    # While they are away nobody waits for them, and the rematch removes them.
    stepped_out: bool = False
    # Counted from 1.
    team: int = 0
    # A challenge brought their boards along. Until they use a pass, their `token_hash` is empty.
    carried: bool = False
    seat_pass: SeatPass | None = None
    # They asked to play, but watch until the rematch.
    plays_next: bool = False
    # A computer player's level. It has no token and no connection.
    bot: BotLevel | None = None
    plan: BotPlan | None = None

    @property
    def connected(self) -> bool:
        return self.seat.away_since is None

    @property
    def arrival(self) -> int:
        return int(self.id[1:])


class Header(Struct, frozen=True):
    code: str
    settings: GameSettings = field(default_factory=GameSettings)
    phase: Phase = "lobby"
    match: int = 1
    host: str | None = None
    locked: bool = False
    grids: bool = False
    arrivals: int = 0
    # Prefixes of the token hashes of recently departed members, who get `REMOVED`, not `BAD_TOKEN`.
    departed: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()
    last_answers: tuple[str, ...] = ()
    list_author: str | None = None
    ends_at: int | None = None
    round: int = 0
    round_began_at: int = 0
    first_solvers: tuple[str, ...] = ()
    # One connected player who is not done. While there is one, play cannot end early.
    waiting_for: str | None = None
    wake_at: int | None = None
    handover: Handover | None = None
    # For each answer, or empty where every answer is spelled as it is played or has no hint.
    spellings: tuple[str, ...] = ()
    hints: tuple[str | None, ...] = ()
    # While puzzles unlock by the day: how many have, and when more will.
    unlocked: int | None = None
    opens_at: int | None = None
    # An open game's marks are kept until then, whatever is played in the room afterwards.
    keep_until: int | None = None
    challenger: str | None = None
    # A challenge from a host who did not play, for those who were away.
    catch_up: bool = False
    # When the game ended whose other players a challenge brought along.
    source_ended_at: int | None = None
    # Made without the site's hosting passphrase, so no second person may ever get in.
    solo: bool = False
    # In an intermission: how many solved the round, and how many were in it.
    round_counts: tuple[int, int] | None = None
    # An intermission that waits for the host lasts until then, however long they have been away.
    earliest_round_at: int | None = None

    @property
    def is_running(self) -> bool:
        return self.phase not in ("lobby", "finished")

    @property
    def admits_nobody(self) -> bool:
        return self.locked or self.solo


class FinishedGame(Struct, frozen=True):
    """Frozen as the game ends, so that leaving or a rematch cannot change its results."""

    game: GameName
    answers: tuple[str, ...]
    totals: GameTotals
    boards: dict[str, tuple[Board, ...]]
    ended: Ending | None = None
    ended_at: int | None = None
    # Names by id, so that the series keeps those who sat this game out.
    watchers: dict[str, str] = field(default_factory=dict)
    spellings: tuple[str, ...] = ()
    hints: tuple[str | None, ...] = ()
    # The first release did not store them.
    settings: GameSettings | None = None
    challenge: bool = False
    catch_up: bool = False


class NeedsWholeRoom(Exception):
    pass


class Room(Struct, frozen=True):
    """`just_finished` is set by the decision that ends a game, for the store to keep."""

    header: Header
    members: Mapping[str, Member]
    whole: bool = True
    just_finished: FinishedGame | None = None

    def require_whole(self) -> None:
        if not self.whole:
            raise NeedsWholeRoom

    @property
    def everyone(self) -> Collection[Member]:
        self.require_whole()
        return self.members.values()

    @property
    def players(self) -> list[Member]:
        """In the order in which they joined."""
        playing = (member for member in self.everyone if member.playing)
        return sorted(playing, key=lambda member: member.arrival)

    def with_header(self, header: Header) -> "Room":
        if header == self.header:
            return self
        self.require_whole()
        return replace(self, header=header)

    def with_member(self, member: Member) -> "Room":
        members = {**self.members, member.id: member}
        return Room(self.header, members, self.whole, self.just_finished)


class Limits(Struct, frozen=True):
    """What an operator can set. Times are in milliseconds."""

    max_members: int = 200
    countdown: int = 3000
    intermission: int = 4000
    blocked_words: frozenset[str] = frozenset()
    day: int = 86_400_000
    name_filter: NameFilter | None = None


class Moment(NamedTuple):
    """When a decision is made, by the store's clock and in the store's order."""

    now: int
    order: Order
