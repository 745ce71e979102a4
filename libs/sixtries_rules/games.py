"""What rooms need from a game. Rooms, modes and scoring know nothing else about one.

The rules of the game named X are the module `X_game`, which has the functions of `GameRules`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from pydantic import BaseModel

from sixtries_protocol.calls import Call
from sixtries_protocol.clues import Clue
from sixtries_protocol.game_settings import GameName, GameSettings, OwnList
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


class GameRules(Protocol):
    def build(self, header: Header, data: GameData) -> Game: ...

    def shown(self, game: Game, header: Header, round: int) -> tuple[str | None, Clue | None]:
        """The `shape` and the `clue` of an open puzzle. `game` is what `build` returned."""

    def answer_for(self, spelling: str, settings: GameSettings) -> str:
        """The form of a drawn answer that a right guess equals."""

    def letters_in(self, answer: str) -> int | None:
        """How many tiles a guess has, in a game that has tiles."""


@cache
def rules_of(game: GameName) -> GameRules:
    rules: GameRules = import_module(f"{__package__}.{game}_game")
    return rules


class Supplies(Protocol):
    """What other services provide. Each method answers at once or raises; none waits."""

    def game(self, header: Header) -> Game: ...

    def draw(self, header: Header) -> Sequence[str]:
        """The answers, in their true spelling."""

    def read_list(self, game: GameName, answers: OwnList, **words: Any) -> ListReading:
        """`words` has `language` and `letters`, unless they are English and five."""
