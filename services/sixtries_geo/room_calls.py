"""What geography rooms ask for."""

import asyncio
import random

from sixtries_geo.atlas import Atlas
from sixtries_geo.compass import compare
from sixtries_geo.place import Place
from sixtries_geo.recogniser import Recogniser
from sixtries_lists.reading import read_list
from sixtries_protocol import puzzles
from sixtries_protocol.errors import Refusal
from sixtries_protocol.game_settings import GameSettings
from sixtries_protocol.geo import PlaceRequest, RoomPuzzle

_chance = random.SystemRandom()


def _allowed(place: Place, settings: GameSettings) -> bool:
    pools = {"all": True, "sovereign": place.sovereign, "well_known": place.well_known}
    in_region = not settings.regions or any(region in settings.regions for region in place.regions)
    return place.drawable and pools[settings.pool] and in_region


class RoomCalls:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._vocabulary = Recogniser(atlas.places.values(), atlas.list_names).vocabulary()
        self._puzzles: dict[str, RoomPuzzle] = {}

    async def draw(self, request: puzzles.DrawRequest) -> puzzles.Drawn:
        settings, avoid = request.settings, set(request.avoid)
        pool = [code for code, place in self._atlas.places.items() if _allowed(place, settings)]
        if len(pool) < settings.length:
            message = f"These settings leave only {len(pool)} places for {settings.length} puzzles."
            raise Refusal("invalid", message, reason="too_few", available=len(pool))
        _chance.shuffle(pool)
        return puzzles.Drawn(answers=sorted(pool, key=avoid.__contains__)[: settings.length])

    async def read_list(self, request: puzzles.ListRequest) -> puzzles.ListReading:
        """In a thread, because the search for near spellings would hold up other calls."""
        return await asyncio.to_thread(
            read_list, request.answers, self._vocabulary, request.column, request.hints
        )

    async def names(self, request: puzzles.NamesRequest) -> puzzles.Names:
        places = (self._atlas.place(code, "answers") for code in request.answers)
        return puzzles.Names(names=[place.names[request.lang] for place in places])

    async def puzzle(self, request: PlaceRequest) -> RoomPuzzle:
        answer = self._atlas.place(request.code, "code")
        if answer.code not in self._puzzles:
            tries = {code: compare(guess, answer) for code, guess in self._atlas.places.items()}
            shape = self._atlas.shapes[answer.code]
            self._puzzles[answer.code] = RoomPuzzle(shape=shape, tries=tries)
        return self._puzzles[answer.code]

    async def review(self, request: puzzles.ReviewRequest) -> puzzles.PuzzleReview:
        puzzle = await self.puzzle(PlaceRequest(code=request.answer))
        boards = [
            puzzles.BoardReview(
                tries=[puzzle.tries[self._atlas.place(code, "boards").code] for code in board]
            )
            for board in request.boards
        ]
        return puzzles.PuzzleReview(boards=boards, shape=puzzle.shape)
