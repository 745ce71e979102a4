"""The word lists that the server ships."""

from functools import cache
from importlib.resources import files

DATA = files("sixtries_dictionary") / "data"
TRIES = 6


@cache
def likely_answers() -> list[str]:
    return (DATA / "en/answers-5.txt").read_text().split()
