"""What the service behind any game is asked: to draw answers, read a host's list and review."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from sixtries_protocol.calls import Call
from sixtries_protocol.client_in import ListColumn, ListColumnNumber, ListHints
from sixtries_protocol.client_out import Meaning, Try
from sixtries_protocol.clues import Clue
from sixtries_protocol.game_settings import (
    ClueKind,
    ClueSetting,
    GameName,
    GameSettings,
    Letters,
    OwnList,
    WordLanguage,
)
from sixtries_protocol.geo_out import Language

ListDoubt = Literal["heading", "code", "part", "shared", "items", "phrase"]
ListReason = Literal["short", "long", "letter", "article", "sign", "phrase", "long_hint"]


class DrawRequest(BaseModel):
    """Draw `settings.length` different answers, using those in `avoid` only if others run out.

    Refused as `invalid`, with reason `too_few` and `available`, if the settings leave too few.
    """

    settings: GameSettings
    avoid: list[str] = []


class Drawn(BaseModel):
    """Words are in their true spelling."""

    answers: list[str]


class ListRequest(BaseModel):
    """`column` is the one to play of a text, counted from 0. Without it the reader chooses.

    `hints` is their column, or `typed` for after the colon or dash of every line, or `auto` for the
    reader's choice. Without it that choice is no column, for places and five English letters.
    """

    answers: OwnList
    column: ListColumn | None = None
    hints: ListHints | None = None
    language: WordLanguage = "en"
    letters: Letters = 5


class ListItem(BaseModel):
    """`unusual` marks a word that the dictionary lacks: it is played, but may be a slip.

    With a `doubt` it is played too, but may be a heading, a code for something else, the last part
    of the name before it, or a name that it shares with the `suggestions`. `position` orders items
    and problems together. `spelling` is a word as the host wrote it.

    Further doubts: its hint may be more `items`, or it may be half of a `phrase`. `gives_away`
    marks a hint that names the answer.
    """

    answer: str
    text: str
    line: int
    unusual: bool = False
    doubt: ListDoubt | None = None
    suggestions: list[str] = []
    position: int = 0
    spelling: str | None = None
    hint: str | None = None
    gives_away: bool = False


class ListProblem(BaseModel):
    """Something in a host's list that will not be played, as the host wrote it.

    `reason` says why it is `unknown`, with the `letter` or sign at fault. `same_as` is the earlier
    item that it repeats.
    """

    kind: Literal["header", "second_column", "unknown", "ambiguous", "repeated", "too_many"]
    text: str
    line: int
    suggestions: list[str] = []
    position: int = 0
    hint: str | None = None
    reason: ListReason | None = None
    letter: str | None = None
    same_as: str | None = None


class ListReading(BaseModel):
    """A room takes a list only if it has items and no problems.

    Where the text could be a table, `columns` has the first cells of each, and `column` is the one
    that was played. `hints` says where they were found. `language` is set if the words are plainly
    in another than was asked for.
    """

    items: list[ListItem]
    problems: list[ListProblem]
    columns: list[list[str]] = []
    column: ListColumn = "all"
    hints: ListColumnNumber | Literal["typed", "none"] = "none"
    language: WordLanguage | None = None


class ReviewRequest(BaseModel):
    answer: str
    boards: list[list[str]]
    language: WordLanguage = "en"
    hard: bool = False
    clue: ClueKind = "outline"


class BoardReview(BaseModel):
    tries: list[Try]
    possible: list[int] | None = None
    remaining: list[list[str]] | None = None
    better: list[str | None] | None = None
    spellings: dict[str, str] = {}


class PuzzleReview(BaseModel):
    """`boards` are in the order of the request."""

    boards: list[BoardReview]
    meanings: list[Meaning] = []
    shape: str | None = None
    clue: Clue | None = None
    clues: list[Clue] = []


class NamesRequest(BaseModel):
    answers: list[str]
    lang: Language


class Names(BaseModel):
    names: list[str]


@dataclass(frozen=True)
class PuzzleCalls:
    """`names` is for a game whose answers are codes."""

    draw: Call[DrawRequest, Drawn]
    read_list: Call[ListRequest, ListReading]
    review: Call[ReviewRequest, PuzzleReview]
    names: Call[NamesRequest, Names] | None = None


PLACE_NAMES = Call("sixtries.geo.names", NamesRequest, Names)


def _calls_of(
    service: str, names: Call[NamesRequest, Names] | None = None, version: str = ""
) -> PuzzleCalls:
    return PuzzleCalls(
        draw=Call(f"sixtries.{service}.draw{version}", DrawRequest, Drawn),
        read_list=Call(f"sixtries.{service}.read_list{version}", ListRequest, ListReading),
        review=Call(f"sixtries.{service}.review{version}", ReviewRequest, PuzzleReview),
        names=names,
    )


PUZZLE_CALLS: dict[GameName, PuzzleCalls] = {
    "word": _calls_of("dictionary"),
    "geo": _calls_of("geo", PLACE_NAMES),
}
# A dictionary of the first release would ignore `language` and `letters`, and answer in English.
ANY_WORD_CALLS = _calls_of("dictionary", version="_2")
# A geo service of the first release would ignore `clue`.
CLUE_CALLS = _calls_of("geo", PLACE_NAMES, version="_2")


def calls_for(
    game: GameName, language: WordLanguage, letters: Letters | int, clue: ClueSetting = "outline"
) -> PuzzleCalls:
    if game == "geo" and clue != "outline":
        return CLUE_CALLS
    if game == "word" and (language, letters) != ("en", 5):
        return ANY_WORD_CALLS
    return PUZZLE_CALLS[game]
