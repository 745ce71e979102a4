"""Choosing a guess from the clues so far. Written apart from the server's rules, to check them."""

import random
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import asin, cos, radians, sin, sqrt
from typing import Any

from loadtests.harness.scorer import Try
from loadtests.words import likely_answers

OPENERS = ("crane", "audio", "house", "stare", "plant", "mouse", "light", "water")
EARTH_KM = 6378.137
# People have only a rough sense of distance.
MISJUDGED_BY = 0.25


def colours(guess: str, answer: str) -> str:
    spare = [wanted for letter, wanted in zip(guess, answer, strict=True) if letter != wanted]
    shown = ""
    for letter, wanted in zip(guess, answer, strict=True):
        if letter != wanted and letter in spare:
            spare.remove(letter)
            shown += "y"
        else:
            shown += "g" if letter == wanted else "-"
    return shown


@lru_cache(maxsize=10_000)
def _words_that_fit(clues: tuple[tuple[str, str], ...]) -> list[str]:
    if not clues:
        return likely_answers()
    text, shown = clues[-1]
    return [word for word in _words_that_fit(clues[:-1]) if colours(text, word) == shown]


class WordGuesser:
    def next_guess(self, tries: Sequence[Try]) -> str:
        clues = tuple((tried["text"], tried["colours"]) for tried in tries)
        return random.choice((clues and _words_that_fit(clues)) or OPENERS)

    def guess_in(self, tried: Try) -> str:
        return str(tried["text"])

    def is_true(self, tried: Try, answer: str) -> bool:
        """Whether that is the clue which this answer gives."""
        return bool(tried["colours"] == colours(tried["text"], answer))


class PlaceGuesser:
    def __init__(self, places: Iterable[Mapping[str, Any]]) -> None:
        self._centres = {at["code"]: (radians(at["lat"]), radians(at["lon"])) for at in places}

    def next_guess(self, tries: Sequence[Try]) -> str:
        untried = fitting = sorted(self._centres.keys() - map(self.guess_in, tries))
        for tried in tries:
            leeway = tried["km"] * MISJUDGED_BY
            fitting = [code for code in fitting if self._km_off(tried, code) <= leeway]
        return str(random.choice(fitting or untried))

    def guess_in(self, tried: Try) -> str:
        return str(tried["place"])

    def is_true(self, tried: Try, answer: str) -> bool:
        return self._km_off(tried, answer) <= 1

    def _km_off(self, tried: Try, answer: str) -> float:
        (lat, lon), (to_lat, to_lon) = self._centres[tried["place"]], self._centres[answer]
        chord = sin((to_lat - lat) / 2) ** 2 + cos(lat) * cos(to_lat) * sin((to_lon - lon) / 2) ** 2
        return abs(2 * EARTH_KM * asin(sqrt(min(1, chord))) - float(tried["km"]))


Guesser = WordGuesser | PlaceGuesser
