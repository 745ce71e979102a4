"""What the scoring service is told: totals, never increments, so loss and order do not matter."""

from msgspec import Struct
from pydantic import BaseModel

from sixtries_modes.tally import Order as Order
from sixtries_modes.tally import Tally as Tally
from sixtries_protocol.calls import Call
from sixtries_protocol.game_settings import BotLevel, GameName, Mode
from sixtries_protocol.results_out import Ending, PuzzleResult
from sixtries_protocol.room_out import Scored

TOTALS = "sixtries.scoring.totals"


class MemberTotals(Struct, frozen=True, omit_defaults=True):
    """`finish` is 1, 2 or 3 for the first three to solve this shared round."""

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
    out: bool = False
    finish: int = 0
    projector: bool = False
    team: int = 0
    carried: bool = False
    moved: bool = False
    undone: int = 0
    bot: BotLevel | None = None


class RoomTotals(Struct):
    """The members that a change touched, or with `complete` all of them.

    `finished` asks for the results: the game has just ended, or a gateway may lack them.
    """

    code: str
    number: int
    mode: Mode
    complete: bool
    finished: bool
    members: list[MemberTotals]


class Totals(Struct):
    rooms: list[RoomTotals]


class Finisher(Struct, frozen=True, omit_defaults=True):
    player: str
    name: str
    own_list: bool
    tally: Tally
    team: int = 0
    bot: BotLevel | None = None


class GameTotals(Struct, frozen=True):
    match: int
    mode: Mode
    finishers: tuple[Finisher, ...]


class GameRecord(Struct):
    """A finished game. `series` has the totals of the room's games so far, this one last.

    `watchers` has the names, by id, of the members who did not play this one.
    """

    answers: list[str]
    puzzles: dict[str, list[PuzzleResult]]
    series: list[GameTotals]
    game: GameName = "word"
    ended: Ending | None = None
    watchers: dict[str, str] = {}
    spellings: list[str] = []
    with_teams: bool = False


class ResultsRequest(BaseModel):
    code: str


class PastResultsRequest(ResultsRequest):
    """Without `match` it means the last finished game."""

    token: str
    match: int | None = None


class PastResults(Scored):
    game: GameName


RESULTS = Call("sixtries.scoring.results", ResultsRequest, Scored)
PAST_RESULTS = Call("sixtries.scoring.past_results", PastResultsRequest, PastResults)
