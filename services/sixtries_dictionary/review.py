"""The review of a finished puzzle."""

import asyncio
from functools import cache

from sixtries_dictionary.candidates import Candidates
from sixtries_dictionary.words import Library
from sixtries_protocol.client_out import WordTry
from sixtries_protocol.errors import Refusal
from sixtries_protocol.puzzles import BoardReview, PuzzleReview, ReviewRequest
from sixtries_rules.colours import colours

BOARDS_PER_SLICE = 20


class Reviewer:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._candidates = cache(lambda words: Candidates(words.answers))

    async def review(self, request: ReviewRequest) -> PuzzleReview:
        """Works in slices, so that other calls get their turn."""
        words, boards = self._library.words(request.language, len(request.answer)), []
        for number, guesses in enumerate(request.boards):
            if number % BOARDS_PER_SLICE == 0:
                await asyncio.sleep(0)
            boards.append(_board(self._candidates(words), request.answer, guesses))
        return PuzzleReview(boards=boards, meanings=words.meanings_of(request.answer))


def _board(candidates: Candidates, answer: str, guesses: list[str]) -> BoardReview:
    for word in guesses:
        if len(word) != len(answer):
            raise Refusal("invalid", f"“{word}” does not have {len(answer)} letters.")
    tries = [WordTry(text=guess, colours=colours(guess, answer)) for guess in guesses]
    return BoardReview(tries=[*tries], possible=candidates.counts(answer, tries))
