"""Which Portuguese words can be guessed, and which are everyday enough to be an answer."""

from functools import cache

from tools.sources import Source, unpacked
from tools.words.familiar import checked_familiar
from tools.words.hunspell import Hunspell

BRAZIL = Source(
    "npm",
    "dictionary-pt",
    "4.0.0",
    "644a05af5c6d2c16eea1093c7ac4c14b45637170cf5b3dd1c07ae0f13256b54d",
)
PORTUGAL = Source(
    "debian",
    "wportuguese",
    "20220621-1",
    "82d6aeca20d072bbe962db68e4c50d3cce76ecb12295608692dff4638daec2a0",
)


def guesses() -> set[str]:
    return _of_brazil() | _of_portugal()


def candidates() -> set[str]:
    """Spelled alike in both countries, so neither TÊNIS nor TÉNIS."""
    return checked_familiar("pt", _of_brazil() & _of_portugal())


@cache
def _of_brazil() -> set[str]:
    return Hunspell(unpacked(BRAZIL) / "package").forms()


def _of_portugal() -> set[str]:
    text = (unpacked(PORTUGAL) / "usr/share/dict/portuguese").read_text(encoding="utf-8")
    return {word for word in text.split() if word.islower()}
