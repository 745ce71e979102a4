"""What a host can choose."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Literal, NotRequired

from pydantic import ConfigDict, Field, with_config
from typing_extensions import TypedDict

from sixtries_modes import MODES

MAX_PUZZLES = 50
MAX_HINT = 120
MAX_DAYS = 30
MAX_BOTS = 7
DRAWN_LENGTHS = range(4, 9)
OWN_LENGTHS = range(3, 13)

GameName = Literal["word", "geo"]
if TYPE_CHECKING:
    Mode = str
else:
    Mode = Literal[tuple(MODES)]
Reveal = Literal["each", "end"]
Advance = Literal["auto", "host"]
Ranks = Literal["all", "top"]
Region = Literal["africa", "asia", "europe", "north_america", "oceania", "south_america"]
Pool = Literal["all", "sovereign", "well_known"]
ClueKind = Literal["outline", "flag", "capital"]
ClueSetting = Literal[ClueKind, "flag_capital", "mixed"]
Naming = Literal["typed", "generated"]
BotLevel = Literal["easy", "medium", "hard"]
WordLanguage = Literal["en", "es", "fr", "de", "pt"]
Letters = Literal[4, 5, 6, 7, 8, "any"]


@with_config(ConfigDict(extra="forbid", strict=True))
class Hinted(TypedDict):
    answer: str
    hint: NotRequired[Annotated[str, Field(max_length=MAX_HINT)] | None]


OwnList = list[str | Hinted] | str


@dataclass(frozen=True, slots=True)
class GameSettings:
    """The settings as every member sees them. No `regions` means the whole world.

    With `days` the game is open for that long, and `per_day` of its puzzles unlock each day.
    """

    game: GameName = "word"
    mode: Mode = "marathon"
    puzzles: int = 15
    minutes: int = 10
    rounds: int = 5
    seconds: int = 90
    reveal: Reveal = "each"
    hard: bool = False
    regions: tuple[Region, ...] = ()
    pool: Pool = "all"
    names: Naming = "typed"
    custom: bool = False
    language: WordLanguage = "en"
    letters: Letters = 5
    dictionary: bool = True
    days: int = 0
    per_day: int = 0
    teams: int = 0
    clue: ClueSetting = "outline"
    advance: Advance = "auto"
    ranks: Ranks = "all"
    reactions: bool = True

    @property
    def length(self) -> int:
        """How many puzzles the game has."""
        return self.rounds if MODES[self.mode].pacing == "together" else self.puzzles


@with_config(ConfigDict(extra="forbid", strict=True))
class SettingsChange(TypedDict, total=False):
    """Only the settings to change."""

    game: GameName
    mode: Mode
    puzzles: Annotated[int, Field(ge=1, le=MAX_PUZZLES)]
    minutes: Annotated[int, Field(ge=1, le=60)]
    rounds: Annotated[int, Field(ge=1, le=MAX_PUZZLES)]
    seconds: Annotated[int, Field(ge=10, le=300)]
    reveal: Reveal
    hard: bool
    regions: Annotated[list[Region], Field(max_length=6)]
    pool: Pool
    names: Naming
    answers: OwnList | None
    language: WordLanguage
    letters: Letters
    dictionary: bool
    days: Annotated[int, Field(ge=0, le=MAX_DAYS)]
    per_day: Annotated[int, Field(ge=0, le=10)]
    teams: Literal[0, 2, 3, 4, 5, 6, 7, 8]
    clue: ClueSetting
    advance: Advance
    ranks: Ranks
    reactions: bool


# A worker of the first release refuses these.
FORMAT_2_SETTINGS = (
    "language",
    "letters",
    "dictionary",
    "days",
    "per_day",
    "teams",
    "clue",
    "advance",
    "ranks",
    "reactions",
)
# These change only what the pages show, so a host can change them during a game.
DISPLAY_SETTINGS = frozenset({"ranks", "reactions"})
