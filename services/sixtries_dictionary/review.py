"""The review of a finished puzzle."""

import asyncio

from sixtries_dictionary.candidates import Candidates
from sixtries_dictionary.words import Words
from sixtries_protocol.client_out import WordTry
from sixtries_protocol.errors import Refusal
from sixtries_protocol.puzzles import BoardReview, PuzzleReview, ReviewRequest
from sixtries_rules.colours import colours

BOARDS_PER_SLICE = 20


class Reviewer:
    def __init__(self, words: Words) -> None:
        self._length = words.lexicon.length
        self._meanings = words.meanings
        self._candidates = Candidates(words.answers)

    async def review(self, request: ReviewRequest) -> PuzzleReview:
        """Works in slices, so that other calls get their turn."""
        boards = []
        for number, guesses in enumerate(request.boards):
            if number % BOARDS_PER_SLICE == 0:
                await asyncio.sleep(0)
            boards.append(self._board(request.answer, guesses))
        return PuzzleReview(boards=boards, meanings=self._meanings.get(request.answer, []))

    def _board(self, answer: str, guesses: list[str]) -> BoardReview:
        for word in (answer, *guesses):
            if len(word) != self._length:
                raise Refusal("invalid", f"“{word}” does not have {self._length} letters.")
        tries = [WordTry(text=guess, colours=colours(guess, answer)) for guess in guesses]
        return BoardReview(tries=[*tries], possible=self._candidates.counts(answer, tries))
