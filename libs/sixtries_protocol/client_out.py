"""What a client is sent about a room. The first release had some of `results_out` here too.

These are typed dictionaries, not models: they are built for every guess and never validated.
"""

from enum import IntEnum
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from sixtries_protocol.clues import Clue
from sixtries_protocol.errors import Problem
from sixtries_protocol.game_settings import (
    BotLevel,
    ClueSetting,
    GameName,
    GameSettings,
    Letters,
    Mode,
    Naming,
    WordLanguage,
)
from sixtries_protocol.results_out import Direction as Direction
from sixtries_protocol.results_out import GeoTry as GeoTry
from sixtries_protocol.results_out import Meaning as Meaning
from sixtries_protocol.results_out import Outcome as Outcome
from sixtries_protocol.results_out import PuzzleResult as PuzzleResult
from sixtries_protocol.results_out import Results as Results
from sixtries_protocol.results_out import Review as Review
from sixtries_protocol.results_out import ReviewedBoard as ReviewedBoard
from sixtries_protocol.results_out import SeriesStanding as SeriesStanding
from sixtries_protocol.results_out import Standing as Standing
from sixtries_protocol.results_out import Try as Try
from sixtries_protocol.results_out import WordTry as WordTry

Phase = Literal["lobby", "countdown", "playing", "intermission", "finished"]
HandoverReason = Literal["given", "away", "left"]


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


class HistoryEntry(PuzzleResult):
    answer: str | None
    spelling: str | None


class PreviousBoard(TypedDict):
    round: int
    tries: list[Try]


class Me(TypedDict):
    """`clue`, `letters` and `hint` are those of the open puzzle, and null while none is open.
    While all are on one puzzle, those who watch it have them too.

    `shape` comes only with an outline. A word has no `clue`, and the first release leaves it out.
    `opens_at` is when the next puzzle unlocks, for a player who has played all the others.
    `plays_next` marks one who came too late for this game, and watches until the rematch.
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
    clue: NotRequired[Clue | None]
    plays_next: NotRequired[bool]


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


class Handover(TypedDict):
    """Who was host before the present one, and why that changed."""

    former: str
    reason: HandoverReason


class Recap(TypedDict):
    """The round that has just closed. `players` counts those who were in it.

    `answer` is null under `reveal: "end"`. `spelling` is there if the answer is written otherwise.
    """

    round: int
    answer: str | None
    solved: int
    players: int
    spelling: NotRequired[str]


class RoomView(TypedDict):
    """`round` is the round that everybody is on, and null where each has their own pace.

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
    recap: NotRequired[Recap]
    handover: NotRequired[Handover]
    unlocked: NotRequired[int]
    opens_at: NotRequired[int]
    solo: NotRequired[bool]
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


# What a move did to a lean client's `me`. After `open` that only gains the try, and none is sent.
# After `closed` the one that is sent has only the newest entry of its history.
Step = Literal["open", "closed"]

Ok = TypedDict(
    "Ok",
    {
        "type": Literal["ok"],
        "id": str,
        "try": NotRequired[Try],
        "me": NotRequired[Me],
        "pass": NotRequired[str],
        "step": NotRequired[Step],
    },
)


class Error(Problem):
    type: Literal["error"]
    id: str | None


class Pong(TypedDict):
    type: Literal["pong"]
    now: int


class Reaction(TypedDict):
    type: Literal["reaction"]
    player: str
    emoji: int


ServerFrame = State | Update | Ok | Error | Pong | Reaction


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
    clue: NotRequired[ClueSetting]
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
