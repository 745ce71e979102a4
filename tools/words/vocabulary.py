"""Which words can be guessed, and which are everyday enough to be an answer."""

import gzip
import json
import re
from collections.abc import Iterable, Iterator

import msgspec

from tools.sources import unpacked
from tools.words.packages import ENGLISH_WORDS, SCOWL, WORDFREQ

GUESS_SIZE, EVERYDAY_SIZE, STEM_SIZE = 80, 40, 50
LEAST_ZIPF = 2
WORDS_IN_THEIR_OWN_RIGHT = {"famed", "jaded", "moped", "tired", "tweed"}
# SCOWL files the words that every country spells alike under "english".
SHARED_SPELLING = ("english",)
ANY_SPELLING = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")


def guesses() -> set[str]:
    listed = json.loads((unpacked(ENGLISH_WORDS) / "package/index.json").read_bytes())
    return _playable(listed) | _playable(_scowl(ANY_SPELLING, GUESS_SIZE))


def everyday_words() -> set[str]:
    return _playable(_scowl(SHARED_SPELLING, EVERYDAY_SIZE)) & _frequent()


def regular_inflections(words: Iterable[str]) -> set[str]:
    """Those that look like another word with -s or -ed."""
    known = _scowl(ANY_SPELLING, STEM_SIZE)
    inflected = {word for word in words if not known.isdisjoint(_stems(word))}
    return inflected - WORDS_IN_THEIR_OWN_RIGHT


def _stems(word: str) -> Iterator[str]:
    if word.endswith("s") and not word.endswith("ss"):
        yield word[:-1]
    if word.endswith(("ies", "ied")):
        yield word[:-3] + "y"
    if word.endswith(("es", "ed")):
        yield from (word[:-1], word[:-2])


def _playable(words: Iterable[str]) -> set[str]:
    return {word for word in words if re.fullmatch("[a-z]{5}", word)}


def _scowl(spellings: Iterable[str], up_to_size: int) -> set[str]:
    folder = unpacked(SCOWL) / "usr/share/dict/scowl"
    return {
        word
        for spelling in spellings
        for path in folder.glob(f"{spelling}-words.*")
        if int(path.suffix[1:]) <= up_to_size
        for word in path.read_text(encoding="utf-8").split()
    }


def _frequent() -> set[str]:
    """After its header, the file's list number n holds the words of Zipf frequency 9 - n / 100."""
    packed = (unpacked(WORDFREQ) / "wordfreq/data/large_en.msgpack.gz").read_bytes()
    _header, *bands = msgspec.msgpack.decode(gzip.decompress(packed))
    return {word for band in bands[: (9 - LEAST_ZIPF) * 100 + 1] for word in band}
