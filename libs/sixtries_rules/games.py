"""What rooms need from a game. Rooms, modes and scoring know nothing else about one.

The rules of the game named X are the module `X_game`, whose `build(header, data)` returns a `Game`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from pydantic import BaseModel

from sixtries_protocol.calls import Call
from sixtries_protocol.game_settings import GameName, OwnList
from sixtries_protocol.puzzles import ListReading
from sixtries_rules.state import Header, Judged

Value = TypeVar("Value")


class Verdict(NamedTuple):
    """`tried` is for the guesser alone; `glimpse` is all that rivals may see of it."""

    guess: str
    tried: Judged
    glimpse: str


class Game(Protocol):
    def judge(self, text: str, answer: str, earlier: Sequence[Judged]) -> Verdict:
        """Raises a refusal for a guess that costs no try. A right `guess` equals the answer."""

    def shape(self, answer: str) -> str | None:
        """What a player is shown while the puzzle is open."""


@dataclass(frozen=True, eq=False)
class Source(Generic[Value]):
    """Data that never changes: how to ask a service for it by key, and what to keep."""

    call: Call[Any, Any]
    request: Callable[[str], BaseModel]
    keep: Callable[[Any], Value]


class GameData(Protocol):
    def get(self, source: Source[Value], keys: Sequence[str]) -> Mapping[str, Value]:
        """Has at least these keys. It raises, and never waits, if one must be fetched first."""


@cache
def builder_of(game: GameName) -> Callable[[Header, GameData], Game]:
    build: Callable[[Header, GameData], Game] = import_module(f"{__package__}.{game}_game").build
    return build


class Supplies(Protocol):
    """What other services provide. Each method answers at once or raises; none waits."""

    def game(self, header: Header) -> Game: ...

    def draw(self, header: Header) -> Sequence[str]: ...

    def read_list(self, game: GameName, answers: OwnList) -> ListReading: ...
