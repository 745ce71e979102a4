"""What a player is shown of a place, and which clue each puzzle has."""

from typing import Literal

from pydantic import BaseModel
from typing_extensions import TypedDict

from sixtries_protocol.flag_address import flag_address
from sixtries_protocol.game_settings import ClueKind, ClueSetting

Language = Literal["en", "fr", "es", "de", "pt"]
PAIRED: tuple[ClueKind, ...] = ("flag", "capital")
MIXED: tuple[ClueKind, ...] = (*PAIRED, "outline")


class OutlineClue(TypedDict):
    """The outline is the `shape` beside it."""

    kind: Literal["outline"]


class FlagClue(TypedDict):
    """`flag` is the address of a 4:3 picture, relative to the site's root. It names no place."""

    kind: Literal["flag"]
    flag: str


class CapitalClue(TypedDict):
    kind: Literal["capital"]
    capital: dict[Language, str]


Clue = OutlineClue | FlagClue | CapitalClue


class PlaceClues(BaseModel):
    """`flag` is the picture's fingerprint. Either is None where the place lacks that clue."""

    flag: str | None
    capital: dict[Language, str] | None

    def shown(self, kind: ClueKind, occasion: str) -> Clue:
        """The outline stands in for a clue that the place lacks."""
        if kind == "flag" and self.flag:
            return {"kind": "flag", "flag": flag_address(self.flag, occasion)}
        if kind == "capital" and self.capital:
            return {"kind": "capital", "capital": self.capital}
        return {"kind": "outline"}


def kinds_of(setting: ClueSetting) -> tuple[ClueKind, ...]:
    if setting == "mixed":
        return MIXED
    return PAIRED if setting == "flag_capital" else (setting,)


def kind_of_round(setting: ClueSetting, round: int) -> ClueKind:
    """It depends on nothing else, so that a challenge shows the clues of its game."""
    kinds = kinds_of(setting)
    return kinds[round % len(kinds)]
