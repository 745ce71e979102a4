"""What a client sends: HTTP bodies and WebSocket frames."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field
from pydantic.json_schema import SkipJsonSchema

from sixtries_protocol.game_settings import (
    MAX_BOTS,
    MAX_DAYS,
    BotLevel,
    GameName,
    Letters,
    OwnList,
    SettingsChange,
    WordLanguage,
)

Counter = Annotated[int, Field(ge=0, le=2**53)]
RequestId = Annotated[str, Field(min_length=16, max_length=64)]
# The gateway checks it. It is left out of whatever is sent on or printed.
Passphrase = Annotated[str | None, Field(exclude=True, repr=False)]


class ClientMessage(BaseModel):
    model_config = ConfigDict(strict=True)


class JoinBody(ClientMessage):
    """`name` may be left out only in a room that generates names, or for a `projector`.

    A projector is a screen, not a person: the server names it, and it never plays or hosts.
    """

    name: str | None = None
    playing: bool = True
    request_id: RequestId | None = None
    projector: bool = False


class CreateBody(JoinBody):
    """Where hosting needs a `passphrase`, `solo` asks instead for a room that nobody can join."""

    name: str
    projector: Literal[False] = False
    bots: Annotated[list[BotLevel], Field(max_length=MAX_BOTS)] = []
    settings: SettingsChange | None = None
    passphrase: Passphrase = None
    solo: bool = False


class ChallengeBody(ClientMessage):
    """Without `match` it means the last finished game. Without `name` the caller keeps theirs."""

    days: Annotated[int, Field(ge=1, le=MAX_DAYS)]
    match: Counter | None = None
    request_id: RequestId | None = None
    name: str | None = None
    passphrase: Passphrase = None


class PassBody(ClientMessage):
    typed: Annotated[str, Field(alias="pass", max_length=64)]
    request_id: RequestId | None = None


ListColumnNumber = Annotated[int, Field(ge=0)]
ListColumn = ListColumnNumber | Literal["all"]
ListHints = ListColumnNumber | Literal["auto", "typed", "none"]


class ListBody(ClientMessage):
    game: GameName
    answers: OwnList
    column: ListColumn | None = None
    hints: ListHints | None = None
    language: WordLanguage = "en"
    letters: Letters = 5


class Hello(ClientMessage):
    """`fresh`: this client has not been seated yet, so any attempt counts as its first.

    `lean`: it takes the lean stream, which sends only what a guess has changed.
    """

    type: Literal["hello"]
    token: Annotated[str, Field(max_length=256)]
    client: Annotated[str, Field(max_length=64)] | None = None
    attempt: Counter = 0
    fresh: bool = False
    lean: bool = False


class Ping(ClientMessage):
    type: Literal["ping"]


class BaseCommand(ClientMessage):
    id: Annotated[str, Field(min_length=1, max_length=64)]
    match: Counter | None = None


class Guess(BaseCommand):
    type: Literal["guess"]
    round: Counter
    text: str


class Skip(BaseCommand):
    type: Literal["skip"]
    round: Counter


class Leave(BaseCommand):
    type: Literal["leave"]


class StepOut(BaseCommand):
    """Leaves a running game but keeps the seat and its marks until the rematch."""

    type: Literal["step_out"]


class Rename(BaseCommand):
    type: Literal["rename"]
    name: str


class SetPlaying(BaseCommand):
    """In the lobby, any member can change between playing and watching."""

    type: Literal["set_playing"]
    playing: bool


class ShowGrids(BaseCommand):
    """Adds `grid` to the room's rows from now on. Only a projector needs those bytes."""

    type: Literal["show_grids"]


class Pass(BaseCommand):
    """Asks for a code that moves a seat to another device: one's own, or for the host anybody's.

    The gateway makes the code and fills in `hashed`, so the code itself never crosses the bus.
    """

    type: Literal["pass"]
    player: str | None = None
    hashed: SkipJsonSchema[str] = ""


class React(BaseCommand):
    """The gateways pass it on among themselves. It reaches no room worker and is not stored."""

    type: Literal["react"]
    emoji: Annotated[int, Field(ge=0, le=5)]


class Configure(BaseCommand):
    type: Literal["configure"]
    settings: SettingsChange


class Start(BaseCommand):
    type: Literal["start"]


class Next(BaseCommand):
    """Ends an intermission."""

    type: Literal["next"]


class AddTime(BaseCommand):
    type: Literal["add_time"]
    seconds: Annotated[int, Field(ge=1, le=300)]


class End(BaseCommand):
    type: Literal["end"]


class Rematch(BaseCommand):
    type: Literal["rematch"]


class TransferHost(BaseCommand):
    type: Literal["transfer_host"]
    player: str


class Remove(BaseCommand):
    type: Literal["remove"]
    player: str


class RemoveAway(BaseCommand):
    """Removes every member who has no connection."""

    type: Literal["remove_away"]


class Lock(BaseCommand):
    type: Literal["lock"]
    locked: bool


class AddBot(BaseCommand):
    """Adds a computer player, in the lobby of a live room."""

    type: Literal["add_bot"]
    level: BotLevel


class SetTeam(BaseCommand):
    type: Literal["set_team"]
    player: str
    team: int


class ShuffleTeams(BaseCommand):
    type: Literal["shuffle_teams"]


HostCommand = (
    Configure
    | Start
    | Next
    | AddTime
    | End
    | Rematch
    | TransferHost
    | Remove
    | RemoveAway
    | Lock
    | AddBot
    | SetTeam
    | ShuffleTeams
)
Command = Guess | Skip | Leave | StepOut | Rename | SetPlaying | ShowGrids | Pass | HostCommand
ClientFrame = Annotated[Command | React | Hello | Ping, Field(discriminator="type")]
