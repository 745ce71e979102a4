"""Places, from any clue. The geo service has worked out every try beforehand."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from sixtries_protocol.client_out import GeoTry
from sixtries_protocol.clues import Clue, PlaceClues, kind_of_round
from sixtries_protocol.errors import Refusal
from sixtries_protocol.game_settings import GameSettings
from sixtries_protocol.geo import ROOM_CLUES, ROOM_PUZZLE, PlaceRequest, RoomPuzzle
from sixtries_rules.colours import GREEN, GREY, YELLOW
from sixtries_rules.games import Game, GameData, Source, Verdict
from sixtries_rules.state import Header

_PUZZLES: Source[RoomPuzzle] = Source(
    ROOM_PUZZLE, lambda code: PlaceRequest(code=code), lambda puzzle: puzzle
)
_CLUES: Source[PlaceClues] = Source(
    ROOM_CLUES, lambda code: PlaceRequest(code=code), lambda clues: clues
)


def build(header: Header, data: GameData) -> "GeoGame":
    puzzles = data.get(_PUZZLES, header.answers)
    if header.settings.clue == "outline":
        return GeoGame(puzzles)
    return GeoGame(puzzles, data.get(_CLUES, header.answers))


def shown(game: Game, header: Header, round: int) -> tuple[str | None, Clue]:
    answer, kind = header.answers[round], kind_of_round(header.settings.clue, round)
    clue: Clue = {"kind": "outline"}
    if kind != "outline" and isinstance(game, GeoGame):
        clue = game.clues[answer].shown(kind, f"{header.code} {header.match} {round}")
    return game.shape(answer) if clue["kind"] == "outline" else None, clue


def answer_for(spelling: str, settings: GameSettings) -> str:
    return spelling


def letters_in(answer: str) -> None:
    return None


@dataclass(frozen=True, slots=True)
class GeoGame:
    puzzles: Mapping[str, RoomPuzzle]
    clues: Mapping[str, PlaceClues] = field(default_factory=dict)

    def judge(self, text: str, answer: str, earlier: Sequence[GeoTry]) -> Verdict:
        place = text.strip().upper()
        tried = self.puzzles[answer].tries.get(place)
        if tried is None:
            raise Refusal("unknown_place", "That is not a place that we know")
        if any(before["place"] == place for before in earlier):
            raise Refusal("repeated_guess", "You have already guessed that place")
        return Verdict(place, tried, squares(tried["proximity"]))

    def shape(self, answer: str) -> str:
        return self.puzzles[answer].shape


def squares(proximity: int) -> str:
    """A green square for every full 20%, and a yellow one for a remainder of 10 or more."""
    greens, remainder = divmod(proximity, 20)
    return (GREEN * greens + YELLOW * (remainder >= 10)).ljust(5, GREY)
