"""What rooms need from a game. Rooms, modes and scoring know nothing else about one."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from sixtries_protocol.game_settings import GameName, OwnList
from sixtries_protocol.puzzles import ListReading
from sixtries_rules.state import Header, Judged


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


class Supplies(Protocol):
    """What other services provide. Each method answers at once or raises; none waits."""

    def game(self, header: Header) -> Game: ...

    def draw(self, header: Header) -> Sequence[str]: ...

    def read_list(self, game: GameName, answers: OwnList) -> ListReading: ...
