"""What a mode decides: its pacing, who goes out, and its scoring."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Literal

from sixtries_modes.tally import Tally

Pacing = Literal["own_pace", "together"]


class GameMode(ABC):
    name: ClassVar[str]
    pacing: ClassVar[Pacing] = "own_pace"
    # The outcomes of a puzzle that end a player's game.
    out_on: ClassVar[tuple[str, ...]] = ()
    # Whether `going_out` thins the field after each shared round. Latecomers then only watch.
    knocks_out: ClassVar[bool] = False
    # Extra points for the first, second and third to solve a shared round.
    finish_bonus: ClassVar[tuple[int, ...]] = ()
    # Whether it is still fair over days, when nothing can be ranked by time.
    stays_open: ClassVar[bool] = False

    @abstractmethod
    def points(self, tally: Tally) -> int: ...

    @abstractmethod
    def ranking_key(self, tally: Tally) -> list[int]:
        """Smaller is better, item by item."""

    def going_out(self, field: Sequence[Tally]) -> list[bool]:
        """For each of those who were in the round that has closed. There is at least one."""
        return [False] * len(field)

    def bonus(self, tally: Tally) -> int:
        earned = zip(self.finish_bonus, tally.finishes, strict=False)
        return sum(worth * count for worth, count in earned)
