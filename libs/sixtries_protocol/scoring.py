"""What the scoring service is told: totals, never increments, so loss and order do not matter."""

from msgspec import Struct
from pydantic import BaseModel

from sixtries_protocol.calls import Call
from sixtries_protocol.client_out import PuzzleResult
from sixtries_protocol.game_settings import Mode
from sixtries_protocol.room_out import Scored

TOTALS = "sixtries.scoring.totals"

# The number of a stored change, and a position within it.
Order = tuple[int, int]


class Tally(Struct, frozen=True):
    """`finishes` counts the Blitz rounds solved first, second and third."""

    solved: int = 0
    guesses: int = 0
    guesses_on_solved: int = 0
    last_solve: Order = (0, 0)
    solve_ms: int = 0
    finishes: tuple[int, int, int] = (0, 0, 0)


class MemberTotals(Struct, frozen=True):
    player: str
    name: str
    connected: bool
    playing: bool
    own_list: bool
    round: int
    done: bool
    latest: str | None
    grid: tuple[str, ...]
    tally: Tally


class RoomTotals(Struct):
    """The members that a change touched, or with `complete` all of them."""

    code: str
    number: int
    mode: Mode
    complete: bool
    finished: bool
    members: list[MemberTotals]


class Totals(Struct):
    rooms: list[RoomTotals]


class Finisher(Struct, frozen=True):
    player: str
    name: str
    own_list: bool
    tally: Tally


class GameTotals(Struct, frozen=True):
    match: int
    mode: Mode
    finishers: tuple[Finisher, ...]


class GameRecord(Struct):
    """A room's last finished game. `series` has the totals of its games so far, this one last."""

    answers: list[str]
    puzzles: dict[str, list[PuzzleResult]]
    series: list[GameTotals]


class ResultsRequest(BaseModel):
    code: str


RESULTS = Call("sixtries.scoring.results", ResultsRequest, Scored)
