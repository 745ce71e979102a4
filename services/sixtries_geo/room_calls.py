"""What geography rooms ask for."""

import asyncio

from sixtries_geo.atlas import Atlas
from sixtries_geo.compass import compare
from sixtries_geo.drawing import draw
from sixtries_geo.recogniser import Recogniser
from sixtries_lists.reading import read_list
from sixtries_protocol import puzzles
from sixtries_protocol.clues import PAIRED, PlaceClues
from sixtries_protocol.geo import PlaceRequest, RoomPuzzle
from sixtries_runtime.threads import aside


class RoomCalls:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._vocabulary = Recogniser(atlas.places.values(), atlas.list_names).vocabulary()
        self._puzzles: dict[str, RoomPuzzle] = {}

    async def draw(self, request: puzzles.DrawRequest) -> puzzles.Drawn:
        return puzzles.Drawn(answers=draw(self._atlas, request.settings, request.avoid))

    async def read_list(self, request: puzzles.ListRequest) -> puzzles.ListReading:
        """In a thread, because the search for near spellings would hold up other calls."""
        return await aside(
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

    async def clues(self, request: PlaceRequest) -> PlaceClues:
        return self._atlas.clues[self._atlas.place(request.code, "code").code]

    async def review(self, request: puzzles.ReviewRequest) -> puzzles.PuzzleReview:
        puzzle = await self.puzzle(PlaceRequest(code=request.answer))

        def reviewed(board: list[str]) -> puzzles.BoardReview:
            tries = [puzzle.tries[self._atlas.place(code, "boards").code] for code in board]
            return puzzles.BoardReview(tries=[*tries])

        boards = await asyncio.to_thread(lambda: [*map(reviewed, request.boards)])
        known = await self.clues(PlaceRequest(code=request.answer))
        clues = [known.shown(kind, "review") for kind in PAIRED]
        return puzzles.PuzzleReview(
            boards=boards,
            shape=puzzle.shape,
            clue=known.shown(request.clue, "review"),
            clues=[clue for clue in clues if clue["kind"] != "outline"],
        )
