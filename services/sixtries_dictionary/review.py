"""The review of a finished puzzle."""

import asyncio
from functools import cache

from sixtries_dictionary.candidates import Candidates
from sixtries_dictionary.coach import advise
from sixtries_dictionary.words import Library, Words
from sixtries_protocol.client_out import WordTry
from sixtries_protocol.errors import Refusal
from sixtries_protocol.puzzles import BoardReview, PuzzleReview, ReviewRequest
from sixtries_rules.colours import colours


class Reviewer:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._candidates = cache(lambda words: Candidates(words.answers))

    async def review(self, request: ReviewRequest) -> PuzzleReview:
        words = self._library.words(request.language, len(request.answer))
        boards = [await self._board(words, request, guesses) for guesses in request.boards]
        return PuzzleReview(boards=boards, meanings=words.meanings_of(request.answer))

    async def _board(self, words: Words, request: ReviewRequest, guesses: list[str]) -> BoardReview:
        answer = request.answer
        for word in guesses:
            if len(word) != len(answer):
                raise Refusal("invalid", f"“{word}” does not have {len(answer)} letters.")
        tries = [WordTry(text=guess, colours=colours(guess, answer)) for guess in guesses]
        if not words.answers:
            return BoardReview(
                tries=[*tries], remaining=[[] for _ in tries], better=[None for _ in tries]
            )

        advice, answers = [], self._candidates(words)
        for made in range(1, len(guesses) + 1):
            # Other calls get their turn before each try.
            await asyncio.sleep(0)
            advice.append(advise(answers, answer, tuple(guesses[:made]), request.hard))
        at_first = len(words.answers) + (answer not in words.spellings)
        named = (word for each in advice for word in (*each.remaining, each.better) if word)
        spelled = {word: words.spellings.get(word, word) for word in named}
        return BoardReview(
            tries=[*tries],
            possible=[at_first, *(each.possible for each in advice)],
            remaining=[each.remaining for each in advice],
            better=[each.better for each in advice],
            spellings={word: spelling for word, spelling in spelled.items() if spelling != word},
        )
