"""The review of a finished puzzle, done so that running games never wait for it."""

import asyncio

from sixtries_dictionary.candidates import Candidates
from sixtries_dictionary.words import Words
from sixtries_protocol.client_out import WordTry
from sixtries_protocol.errors import Refusal, unavailable
from sixtries_protocol.puzzles import BoardReview, PuzzleReview, ReviewRequest
from sixtries_rules.colours import WORD_LENGTH, colours

BOARDS_PER_SLICE = 20
MAX_WAITING = 200


class Reviewer:
    """One review at a time, in slices, so that other calls wait for one slice at most."""

    def __init__(self, words: Words) -> None:
        self._meanings = words.meanings
        self._candidates = Candidates(words.answers)
        self._turn = asyncio.Lock()
        self._under_way: dict[str, asyncio.Task[PuzzleReview]] = {}

    async def review(self, request: ReviewRequest) -> PuzzleReview:
        """A whole class asks for the same review at once, so equal requests share the work."""
        key = request.model_dump_json()
        if key not in self._under_way:
            if len(self._under_way) >= MAX_WAITING:
                raise unavailable()
            self._under_way[key] = asyncio.create_task(self._in_slices(request))
            self._under_way[key].add_done_callback(lambda _: self._under_way.pop(key))
        return await asyncio.shield(self._under_way[key])

    async def _in_slices(self, request: ReviewRequest) -> PuzzleReview:
        boards = []
        async with self._turn:
            for number, guesses in enumerate(request.boards):
                if number % BOARDS_PER_SLICE == 0:
                    await asyncio.sleep(0)
                boards.append(self._board(request.answer, guesses))
        return PuzzleReview(boards=boards, meanings=self._meanings.get(request.answer, []))

    def _board(self, answer: str, guesses: list[str]) -> BoardReview:
        for word in (answer, *guesses):
            if len(word) != WORD_LENGTH:
                raise Refusal("invalid", f"“{word}” does not have {WORD_LENGTH} letters.")
        tries = [WordTry(text=guess, colours=colours(guess, answer)) for guess in guesses]
        return BoardReview(tries=[*tries], possible=self._candidates.counts(answer, tries))
