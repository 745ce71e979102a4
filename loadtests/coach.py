"""The coach's CPU for one board, in each language and length: `python -m loadtests.coach`."""

import asyncio
from random import Random
from statistics import median
from time import process_time

from loadtests.table import table
from sixtries_dictionary import coach
from sixtries_dictionary.review import Reviewer
from sixtries_dictionary.words import Library
from sixtries_protocol.game_settings import DRAWN_LENGTHS, WordLanguage
from sixtries_protocol.puzzles import ReviewRequest
from sixtries_rules.lexicon import LEXICONS
from sixtries_rules.turns import TRIES

BOARDS = 100


async def cost(reviewer: Reviewer, request: ReviewRequest) -> float:
    """In ms, with no advice remembered from an earlier board."""
    coach.forget()
    began = process_time()
    await reviewer.review(request)
    return (process_time() - began) * 1000


async def measure(language: WordLanguage, letters: int, boards: int = BOARDS) -> list[float]:
    """The first board since the start, then the median and the dearest of the later ones."""
    chance, words = Random(0), Library().words(language, letters)
    # Guesses of few different letters leave the most words, and so make the most work.
    poor = sorted(words.guesses, key=lambda word: len(set(word)))[:200]
    requests = [
        ReviewRequest(
            answer=chance.choice(words.answers),
            boards=[chance.sample(poor, TRIES)],
            language=language,
            hard=bool(number % 2),
        )
        for number in range(boards + 1)
    ]
    reviewer = Reviewer(Library())
    first, *later = [await cost(reviewer, request) for request in requests]
    return [first, median(later), max(later)]


async def main() -> None:
    rows = []
    for language in LEXICONS:
        costs = [await measure(language, letters) for letters in DRAWN_LENGTHS]
        rows.append([language, *(" / ".join(f"{ms:.0f}" for ms in each) for each in costs)])
    print("CPU in ms for a board of six poor guesses: first / median / dearest")
    print(table(["language", *(f"{letters} letters" for letters in DRAWN_LENGTHS)], rows))


if __name__ == "__main__":
    asyncio.run(main())
