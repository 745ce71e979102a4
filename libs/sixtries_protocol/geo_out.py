"""What a client is sent about places and solo geography rounds."""

from typing import Literal

from pydantic import BaseModel

from sixtries_protocol.client_out import GeoTry
from sixtries_protocol.clues import CapitalClue, Clue, FlagClue, OutlineClue
from sixtries_protocol.clues import Language as Language

RoundStatus = Literal["playing", "won", "lost"]
BonusKind = Literal["flag", "capital"]
Coast = Literal["coastal", "landlocked", "island"]
Size = Literal["tiny", "small", "medium", "large", "huge"]
Subregion = Literal[
    "northern_africa",
    "western_africa",
    "middle_africa",
    "eastern_africa",
    "southern_africa",
    "northern_america",
    "central_america",
    "caribbean",
    "south_america",
    "western_asia",
    "central_asia",
    "southern_asia",
    "eastern_asia",
    "south_eastern_asia",
    "northern_europe",
    "western_europe",
    "southern_europe",
    "eastern_europe",
    "australasia",
    "melanesia",
    "micronesia",
    "polynesia",
    "antarctic",
]


class Point(BaseModel):
    """A place with its centre, in degrees."""

    code: str
    name: str
    lat: float
    lon: float


class ListedPlace(Point):
    """`aliases` are the other names in this language, the English ones and the native ones.

    `foreign` are the names in the other languages: worth an exact match, but no suggestion.
    """

    aliases: list[str]
    foreign: list[str]


class PlaceList(BaseModel):
    places: list[ListedPlace]


class Description(BaseModel):
    """A silhouette in words, as codes to translate. `neighbours` counts land borders.

    Sizes part at 1,000, 30,000, 300,000 and 2,000,000 km².
    """

    region: Subregion
    coast: Coast
    size: Size
    neighbours: int


class FlagDescription(Description):
    """A flag's place, for a player who cannot see it. `people` has two significant digits."""

    people: int


class Puzzle(BaseModel):
    """`shape` is SVG path data for a 1000 × 1000 box, and `rotation` is in degrees."""

    shape: str
    rotation: int
    description: Description


class DailyPuzzle(Puzzle):
    number: int
    date: str


class PracticePuzzle(Puzzle):
    """`shape` is null unless the `clue` is the outline."""

    shape: str | None  # type: ignore[assignment]
    id: str
    clue: Clue = OutlineClue(kind="outline")


class OutlinePractice(PracticePuzzle):
    """What a client gets unless it asks for another clue."""

    shape: str
    clue: OutlineClue = OutlineClue(kind="outline")


class CluePractice(PracticePuzzle):
    shape: None
    clue: FlagClue | CapitalClue


class Answer(Point):
    """`bonus` lists the bonus rounds that this puzzle has, in the order of play."""

    wikipedia: str
    maps: str
    bonus: list[BonusKind]


class JudgedRound(BaseModel):
    tries: list[GeoTry]
    status: RoundStatus
    answer: Answer | None


class BonusOption(BaseModel):
    """A capital has a `label`; a flag has an `image`, an address relative to the site's root.

    `place` is the code of the option's owner, and null until a pick has been made.
    """

    id: str
    label: str | None
    image: str | None
    place: str | None


class BonusResult(BaseModel):
    """`answer` is the id of the right option."""

    right: bool
    answer: str


class BonusRound(BaseModel):
    kind: BonusKind
    options: list[BonusOption]
    result: BonusResult | None


class MapPlace(BaseModel):
    """`path` is empty for a place too small to draw.

    `box` is the x, y, width and height of its main parts, and may reach past the map's sides.
    """

    code: str
    path: str
    box: tuple[int, int, int, int]


class WorldMap(BaseModel):
    """Equirectangular: x = (lon + 180) / 360 × width, and y = (90 − lat) / 180 × height."""

    width: int
    height: int
    places: list[MapPlace]


PUBLIC = (
    PlaceList,
    DailyPuzzle,
    PracticePuzzle,
    JudgedRound,
    BonusRound,
    WorldMap,
    Description,
    FlagDescription,
)
