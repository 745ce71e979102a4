"""What the room service is asked, and how it answers."""

from typing import Annotated, Literal

from msgspec import Struct
from pydantic import BaseModel, Field

from sixtries_modes import FIRST_RELEASE_MODES
from sixtries_protocol.calls import Call, Nothing
from sixtries_protocol.client_in import (
    ChallengeBody,
    Command,
    Configure,
    CreateBody,
    Hello,
    JoinBody,
)
from sixtries_protocol.client_out import Admission, Close, RoomPreview, SeatSummary, Step
from sixtries_protocol.errors import Problem
from sixtries_protocol.game_settings import (
    FORMAT_2_SETTINGS,
    BotLevel,
    ClueKind,
    GameName,
    SettingsChange,
    WordLanguage,
)
from sixtries_protocol.results_out import Outcome as PuzzleOutcome
from sixtries_protocol.results_out import PastGame, PuzzleReport
from sixtries_protocol.scoring import GameRecord

BATCHES = "sixtries.room.batches"
# Reaches only the workers that read rooms of format 2, and know these commands.
FORMAT_2_BATCHES = "sixtries.room.batches_2"
FORMAT_2_COMMANDS = frozenset(
    {
        "rename",
        "step_out",
        "remove_away",
        "pass",
        "set_team",
        "shuffle_teams",
        "next",
        "add_time",
        "add_bot",
    }
)


def needs_format_2(command: Command) -> bool:
    if isinstance(command, Configure):
        return changes_format_2_settings(command.settings)
    return command.type in FORMAT_2_COMMANDS


def changes_format_2_settings(change: SettingsChange) -> bool:
    hinted = any(isinstance(element, dict) for element in change.get("answers") or ())
    new_mode = "mode" in change and change["mode"] not in FIRST_RELEASE_MODES
    return hinted or new_mode or any(name in change for name in FORMAT_2_SETTINGS)


def batches_for(worker: str) -> str:
    """Reaches one worker, where `BATCHES` reaches any."""
    return f"{BATCHES}.{worker}"


class Act(BaseModel):
    """A command, carried out only while `generation` is still that of the player's seat.

    `seen` is the change that the connection's `me` shows. A `lean` one takes a `Step`.
    """

    op: Literal["act"] = "act"
    code: str
    player: str
    generation: int
    command: Annotated[Command, Field(discriminator="type")]
    seen: int = 0
    lean: bool = False


class Sit(BaseModel):
    """A connection asks for its seat. `connection` rises with each one on a gateway."""

    op: Literal["sit"] = "sit"
    code: str
    connection: int
    hello: Hello
    snapshot: bool


class Presence(BaseModel):
    op: Literal["presence"] = "presence"
    code: str
    connection: int
    connected: bool


class Resync(BaseModel):
    """Publish the whole room again."""

    op: Literal["resync"] = "resync"
    code: str


Operation = Annotated[Act | Sit | Presence | Resync, Field(discriminator="op")]


class Batch(BaseModel):
    """Operations by ticket. None is stored after `expires_at`, when the gateway sends it again."""

    gateway: str
    expires_at: int
    operations: dict[int, Operation]


class Outcome(Struct, omit_defaults=True):
    """`me` and `tried` are JSON, ready to send, as of the change `number`."""

    problem: Problem | None = None
    close: Close | None = None
    number: int = 0
    announced: int = 0
    player: str = ""
    generation: int = 0
    me: str | None = None
    tried: str | None = None
    step: Step | None = None


class Outcomes(Struct):
    worker: str
    by_ticket: dict[int, Outcome]


class Heartbeat(BaseModel):
    """Keeps a gateway's players present in these rooms."""

    gateway: str
    codes: list[str]


class Versions(Struct):
    """For each room, its latest change and its latest announced one; 0 if the room is gone.

    `store` changes when Redis restarts or fails over, which may have undone changes.
    `format` is the latest format of rooms that this worker reads.
    """

    now: int
    store: str
    worker: str
    rooms: list[tuple[int, int]]
    format: int = 1


class CreateRequest(BaseModel):
    body: CreateBody
    request_id: str
    expires_at: int


class JoinRequest(BaseModel):
    code: str
    body: JoinBody
    request_id: str
    expires_at: int


class ChallengeRequest(BaseModel):
    code: str
    token: str
    body: ChallengeBody
    request_id: str
    expires_at: int


class PassRequest(BaseModel):
    code: str
    hashed: str
    request_id: str
    expires_at: int


class Admitted(BaseModel):
    admission: Admission


class RoomRequest(BaseModel):
    code: str


class Previewed(BaseModel):
    preview: RoomPreview


class Summarised(BaseModel):
    seat: SeatSummary


class MemberRequest(RoomRequest):
    token: str


class GameRequest(MemberRequest):
    """Without `match` it means the last finished game."""

    match: int | None = None


class PuzzleRequest(GameRequest):
    round: int


class StampRequest(GameRequest):
    """With `round` it asks about that puzzle's review."""

    round: int | None = None


class Stamp(BaseModel):
    """Whatever is made from a game stays true for as long as its `key` is the same."""

    key: str = ""
    match: int = 0


class Listed(BaseModel):
    games: list[PastGame]


class Reported(BaseModel):
    puzzles: list[PuzzleReport]


class PlayedBoard(BaseModel):
    player: str
    name: str
    outcome: PuzzleOutcome
    guesses: list[str]
    bot: BotLevel | None = None


class PlayedPuzzle(BaseModel):
    match: int
    game: GameName
    answer: str
    boards: list[PlayedBoard]
    spelling: str | None = None
    language: WordLanguage = "en"
    hard: bool = False
    hint: str | None = None
    clue: ClueKind = "outline"
    rude: list[str] = []


class Answers(BaseModel):
    puzzles: list[PlayedPuzzle]


HEARTBEAT = Call("sixtries.room.heartbeat", Heartbeat, Versions)
CREATE = Call("sixtries.room.create", CreateRequest, Admitted)
FORMAT_2_CREATE = Call("sixtries.room.create_2", CreateRequest, Admitted)
CHALLENGE = Call("sixtries.room.challenge", ChallengeRequest, Admitted)
USE_PASS = Call("sixtries.room.use_pass", PassRequest, Admitted)
JOIN = Call("sixtries.room.join", JoinRequest, Admitted)
# A worker of the first release would not note when the member joined, nor know a projector.
FORMAT_2_JOIN = Call("sixtries.room.join_2", JoinRequest, Admitted, older_subject=JOIN.subject)
PREVIEW = Call("sixtries.room.preview", RoomRequest, Previewed)
SEAT = Call("sixtries.room.seat", MemberRequest, Summarised)
# Only a gateway of the first release asks this.
CHECK_MEMBER = Call("sixtries.room.check_member", MemberRequest, Nothing)
LAST_GAME = Call("sixtries.room.last_game", RoomRequest, GameRecord)
LAST_PUZZLE = Call("sixtries.room.last_puzzle", PuzzleRequest, PlayedPuzzle)
PAST_GAMES = Call("sixtries.room.past_games", MemberRequest, Listed)
PAST_GAME = Call("sixtries.room.past_game", GameRequest, GameRecord)
# Not `LAST_PUZZLE`'s subject, where a worker of the first release would ignore `match`.
PAST_PUZZLE = Call("sixtries.room.past_puzzle", PuzzleRequest, PlayedPuzzle)
PAST_ANSWERS = Call("sixtries.room.past_answers", GameRequest, Answers)
STAMP = Call("sixtries.room.stamp", StampRequest, Stamp)
# A worker of the first release answers with a preview, which is read as a stamp with no key.
LAST_STAMP = Call("sixtries.room.last_stamp", RoomRequest, Stamp, older_subject=PREVIEW.subject)
REPORT = Call("sixtries.room.report", GameRequest, Reported)
CLOSE_ROOM = Call("sixtries.room.close", RoomRequest, Nothing)
