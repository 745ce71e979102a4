"""What a client is sent about a room.

These are typed dictionaries, not models: they are built for every guess and never validated.
"""

from enum import IntEnum
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from sixtries_protocol.errors import Problem
from sixtries_protocol.game_settings import (
    BotLevel,
    GameName,
    GameSettings,
    Letters,
    Mode,
    Naming,
    WordLanguage,
)

Phase = Literal["lobby", "countdown", "playing", "intermission", "finished"]
Outcome = Literal["solved", "missed", "skipped", "unfinished", "unplayed"]
Ending = Literal["done", "time", "host"]
HandoverReason = Literal["given", "away", "left"]
Direction = Literal["N", "NE", "E", "SE", "S", "SW", "W", "NW"]


class Close(IntEnum):
    """WebSocket close codes. From 4400 to 4499 the client must not reconnect."""

    NOT_TEXT = 1003
    POLICY = 1008
    TOO_LARGE = 1009
    RESTART = 1012
    TRY_AGAIN = 1013
    BAD_ORIGIN = 4400
    BAD_TOKEN = 4401
    REMOVED = 4403
    NO_SUCH_ROOM = 4404
    SEAT_TAKEN = 4409


class WordTry(TypedDict):
    text: str
    colours: str


class GeoTry(TypedDict):
    place: str
    km: int
    miles: int
    direction: Direction | None
    proximity: int


Try = WordTry | GeoTry


class PuzzleResult(TypedDict):
    outcome: Outcome
    guesses: int


class HistoryEntry(PuzzleResult):
    answer: str | None
    spelling: str | None


class PreviousBoard(TypedDict):
    round: int
    tries: list[Try]


class Me(TypedDict):
    """`shape`, `letters` and `hint` are those of the open puzzle, and null while none is open.

    `opens_at` is when the next puzzle unlocks, for a player who has played all the others.
    """

    player: str
    round: int
    open: bool
    tries: list[Try]
    previous: PreviousBoard | None
    shape: str | None
    history: list[HistoryEntry]
    letters: int | None
    hint: str | None
    opens_at: NotRequired[int]


class Row(TypedDict):
    """`grid` has the colours of the board that `latest` is on, in a room with `grids`.

    `own_list` marks a player who supplied the answers, and `out` one who can play no further.
    `bonus` is what this Blitz round gave for being among the first three. A `carried` row is a
    score that a challenge brought along, and `undone` counts the puzzles that it never finished.
    `moved` says that the seat's latest pass has been used. `bot` is a computer player's level.
    """

    player: str
    name: str
    connected: bool
    playing: bool
    points: int
    solved: int
    guesses: int
    round: int
    done: bool
    latest: str | None
    key: list[int] | None
    grid: NotRequired[list[str]]
    own_list: NotRequired[bool]
    out: NotRequired[bool]
    bonus: NotRequired[int]
    projector: NotRequired[bool]
    team: NotRequired[int]
    carried: NotRequired[bool]
    undone: NotRequired[int]
    moved: NotRequired[bool]
    bot: NotRequired[BotLevel]


class GoneRow(TypedDict):
    player: str
    gone: Literal[True]


class Standing(TypedDict):
    """In Blitz, `bonus` is the part of `points` that came from being among the first three."""

    player: str
    name: str
    place: int
    points: int
    solved: int
    guesses: int
    puzzles: list[PuzzleResult]
    own_list: NotRequired[bool]
    bonus: NotRequired[int]
    team: NotRequired[int]
    bot: NotRequired[BotLevel]


class TeamStanding(TypedDict):
    """`points` is the mean of its players' points."""

    team: int
    place: int
    points: float
    players: list[str]


class SeriesStanding(TypedDict):
    """A game earns one point and, with a puzzle solved, one more for each player ranked below."""

    player: str
    name: str
    place: int
    points: int
    wins: int
    games: int
    bot: NotRequired[BotLevel]


class Results(TypedDict):
    """`ended` is left out for a game that the first release finished, which did not store it,
    and for an open game that is still running. `spellings` is left out only during an upgrade,
    by an instance of the first release.
    """

    answers: list[str]
    standings: list[Standing]
    series: list[SeriesStanding]
    ended: NotRequired[Ending]
    spellings: NotRequired[list[str]]
    teams: NotRequired[list[TeamStanding]]


class Handover(TypedDict):
    """Who was host before the present one, and why that changed."""

    former: str
    reason: HandoverReason


class RoomView(TypedDict):
    """`round` is the round that everybody is on in Blitz, and null in the other modes.

    While puzzles unlock by the day, `unlocked` counts those that have, and more do at `opens_at`.
    """

    code: str
    phase: Phase
    match: int
    host: str | None
    locked: bool
    grids: bool
    settings: GameSettings
    round: int | None
    ends_at: int | None
    results: Results | None
    handover: NotRequired[Handover]
    unlocked: NotRequired[int]
    opens_at: NotRequired[int]
    challenge: NotRequired[bool]
    catch_up: NotRequired[bool]


class State(TypedDict):
    type: Literal["state"]
    now: int
    room: RoomView
    me: Me
    rows: list[Row]


class Update(TypedDict):
    type: Literal["update"]
    room: NotRequired[RoomView]
    me: NotRequired[Me]
    rows: NotRequired[list[Row | GoneRow]]


Ok = TypedDict(
    "Ok",
    {
        "type": Literal["ok"],
        "id": str,
        "try": NotRequired[Try],
        "me": NotRequired[Me],
        "pass": NotRequired[str],
    },
)


class Error(Problem):
    type: Literal["error"]
    id: str | None


class Pong(TypedDict):
    type: Literal["pong"]
    now: int


ServerFrame = State | Update | Ok | Error | Pong


class Admission(TypedDict):
    code: str
    player: str
    token: str


class RoomPreview(TypedDict):
    """What a guest may know before joining. Only an open room has `days` and what follows it."""

    code: str
    phase: Phase
    game: GameName
    mode: Mode
    names: Naming
    locked: bool
    players: int
    hard: NotRequired[bool]
    language: NotRequired[WordLanguage]
    letters: NotRequired[Letters]
    days: NotRequired[int]
    per_day: NotRequired[int]
    puzzles: NotRequired[int]
    ends_at: NotRequired[int | None]
    challenger: NotRequired[str]
    to_beat: NotRequired[int]
    catch_up: NotRequired[bool]
    source_ended_at: NotRequired[int]


class SeatSummary(TypedDict):
    """What is waiting for a member who is not connected. `host` is a name.

    `to_play` counts the puzzles that they can play now, and more unlock for them at `opens_at`.
    `up_to_date` counts the players who have none to play.
    """

    room: RoomPreview
    host: str | None
    playing: bool
    to_play: int
    opens_at: int | None
    up_to_date: int


class ReviewedBoard(TypedDict):
    """`possible` counts the answers that fitted before each try and after the last: words only.

    For each try, `remaining` names up to 10 that fitted after it, and `better` is a guess that
    would have left clearly fewer on average. Both are folded; `spellings` has those that differ.
    """

    player: str
    name: str
    outcome: Outcome
    tries: list[Try]
    possible: list[int] | None
    remaining: list[list[str]] | None
    better: list[str | None] | None
    spellings: dict[str, str]
    bot: NotRequired[BotLevel]


class Meaning(TypedDict):
    part_of_speech: str
    text: str


class Review(TypedDict):
    """One puzzle of a finished game."""

    match: int
    game: GameName
    round: int
    answer: str
    spelling: str
    language: WordLanguage
    meanings: list[Meaning]
    hint: str | None
    shape: str | None
    boards: list[ReviewedBoard]


class PastGame(TypedDict):
    """`ended_at` is null for a game that the first release finished.

    `language` is that of its words, unless they were English. A game that stayed open has `days`
    and `per_day`, and `challenge` and `catch_up` if the room had them.
    """

    match: int
    game: GameName
    mode: Mode
    ended_at: int | None
    players: int
    language: NotRequired[WordLanguage]
    days: NotRequired[int]
    per_day: NotRequired[int]
    challenge: NotRequired[bool]
    catch_up: NotRequired[bool]


class PastGames(TypedDict):
    games: list[PastGame]


class Confusion(TypedDict):
    guess: str
    count: int


class PuzzleReport(TypedDict):
    """`played` counts those who guessed or skipped, and `mean_tries` is over solves."""

    round: int
    answer: str
    spelling: str
    hint: str | None
    played: int
    solved: int
    mean_tries: float | None
    confused_with: list[Confusion]


class Report(TypedDict):
    puzzles: list[PuzzleReport]
