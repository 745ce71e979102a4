"""What only the geo service is asked."""

from typing import Literal

from pydantic import BaseModel

from sixtries_protocol.calls import Call, Nothing
from sixtries_protocol.client_out import GeoTry
from sixtries_protocol.clues import PlaceClues
from sixtries_protocol.geo_in import BonusBody, GiveUpBody, GuessesBody, PracticeBody
from sixtries_protocol.geo_out import BonusKind, Language

# This much of a silhouette's path tells it from every other.
SHAPE_START = 64

SoloMode = Literal["daily", "practice"]


class PlaceRequest(BaseModel):
    code: str


class RoomPuzzle(BaseModel):
    """All that a room needs to play one place: its silhouette, and the try for every guess."""

    shape: str
    tries: dict[str, GeoTry]


class Document(BaseModel):
    """An HTTP answer that the gateway passes on unread."""

    text: str


class PlacesRequest(BaseModel):
    lang: Language


class CompareRequest(BaseModel):
    guess: str
    answer: str


class DescribeRequest(BaseModel):
    shape: str


class FlagRequest(BaseModel):
    option: str


class PuzzleRequest(BaseModel):
    """`key` is a daily's date or a practice round's id."""

    mode: SoloMode
    key: str


class GuessesRequest(PuzzleRequest, GuessesBody):
    lang: Language = "en"


class BonusRequest(GuessesRequest, BonusBody):
    kind: BonusKind


class GiveUpRequest(GiveUpBody):
    key: str
    lang: Language = "en"


ROOM_PUZZLE = Call("sixtries.geo.room_puzzle", PlaceRequest, RoomPuzzle)
ROOM_CLUES = Call("sixtries.geo.room_clues", PlaceRequest, PlaceClues)

PLACES = Call("sixtries.geo.places", PlacesRequest, Document)
WORLD_MAP = Call("sixtries.geo.world_map", Nothing, Document)
COMPARE = Call("sixtries.geo.compare", CompareRequest, Document)
DESCRIBE = Call("sixtries.geo.describe", DescribeRequest, Document)
PUZZLE = Call("sixtries.geo.puzzle", PuzzleRequest, Document)
NEW_PRACTICE = Call("sixtries.geo.new_practice", Nothing, Document)
GUESSES = Call("sixtries.geo.guesses", GuessesRequest, Document)
BONUS = Call("sixtries.geo.bonus", BonusRequest, Document)
FLAG = Call("sixtries.geo.flag", FlagRequest, Document)
DESCRIBE_FLAG = Call("sixtries.geo.describe_flag", FlagRequest, Document)
CHOSEN_PRACTICE = Call("sixtries.geo.chosen_practice", PracticeBody, Document)
GIVE_UP = Call("sixtries.geo.give_up", GiveUpRequest, Document)

# An instance of the first release knows neither a clue's flag nor a practice id of version 2.
ANY_PUZZLE = Call("sixtries.geo.puzzle_2", PuzzleRequest, Document, PUZZLE.subject)
ANY_GUESSES = Call("sixtries.geo.guesses_2", GuessesRequest, Document, GUESSES.subject)
ANY_BONUS = Call("sixtries.geo.bonus_2", BonusRequest, Document, BONUS.subject)
ANY_FLAG = Call("sixtries.geo.flag_2", FlagRequest, Document, FLAG.subject)
