"""Whether a name is plainly rude. Mostly by whole words, since real names hold short rude ones."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import product

import regex

# With one of these before or after it, a listed word is still that word.
BEFORE = "big the my your ur mr sir lil fat dumb suck eat xx gros grosse sale ta tu seu sua dein du"
AFTER = "s head face hole lord king master boy girl lover licker sucker eater bag xx"
# Two words that read as a shorter listed one are usually a name and an initial: Ana L.
SHORTEST_SPLIT = 6
SHORTEST_STEM = 4

_WORD = regex.compile(r"[\p{L}\p{M}]+")
_CAMEL_HUMP = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")
_ACCENTS = regex.compile(r"\p{M}")
_STRETCH = re.compile(r"(.)\1{2,}")
_DOUBLE_VOWEL = re.compile(r"([aeiou])\1")
_SIGN = re.compile(r"[\d@$!|€+*#]")
_NUMBERED = regex.compile(r"\p{L}\d{3,}")
_AS_LETTERS = str.maketrans("013456789@$!|€+", "oieasgtbgasiiet")
_EDGE_SIGNS = re.compile(r"(?<!\w)\d+|[\d!]+(?!\w)")
_INNER_ONE = re.compile(r"[1|](?=[^\W\d])")
_BLANK = re.compile(r"(?<=\w)[*#](?=\w)")
_INNER_V = re.compile(r"(?<=[^aeiou])v(?![aeiou])")
_STROKES = str.maketrans("øłđı", "oldi")


def plain(text: str) -> str:
    """In lower case and without accents."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold())).translate(_STROKES)


def words_of(name: str) -> list[str]:
    return _WORD.findall(name.lower())


class NameFilter:
    """`words` are rude as whole words and `stems` also inside one; both are `plain`.

    `real_names` get in when they are spelt as given, and not in a disguise.
    """

    def __init__(self, words: Iterable[str], stems: Iterable[str], real_names: Iterable[str]):
        self._stems, self._real_names = frozenset(stems), frozenset(real_names)
        self._words = self._stems.union(words)
        self._stem_starts = frozenset(stem[:SHORTEST_STEM] for stem in self._stems)
        self._before, self._after = tuple(BEFORE.split()), tuple(AFTER.split())

    def refuses(self, name: str) -> bool:
        typed = {*words_of(name), *words_of(_CAMEL_HUMP.sub(" ", name))}
        real = self._real_names & typed
        for reading in _readings(name):
            words = words_of(reading)
            if any(self.is_rude(word) for word in words if word not in real):
                return True
            if self._is_split([plain(word) for word in words]):
                return True
        return False

    def is_rude(self, word: str) -> bool:
        """Of one word, even if it is also a real name."""
        return any(self._is_listed(form) or self._has_stem(form) for form in _forms(plain(word)))

    def _is_listed(self, word: str) -> bool:
        if word in self._words:
            return True
        starts = [0, *(len(part) for part in self._before if word.startswith(part))]
        ends = [0, *(len(part) for part in self._after if word.endswith(part))]
        # Two short parts make too many real names: Ta-cul, Tit-s.
        return any(
            word[start : len(word) - end] in self._words
            for start, end in product(starts, ends)
            if max(start, end) > 2 or len(word) - start - end >= SHORTEST_STEM
        )

    def _has_stem(self, word: str) -> bool:
        return any(
            word[start:end] in self._stems
            for start in range(len(word))
            if word[start : start + SHORTEST_STEM] in self._stem_starts
            for end in range(start + SHORTEST_STEM, len(word) + 1)
        )

    def _is_split(self, words: list[str]) -> bool:
        """Whether neighbouring words make a rude one together."""
        for first in range(len(words)):
            for last in range(first + 1, len(words)):
                joined = "".join(words[first : last + 1])
                if last - first >= 2 and len(joined) <= last - first + 2:
                    if self.is_rude(joined):  # spelt out letter by letter
                        return True
                elif joined in self._stems or self._is_long_word(joined):
                    return True
        return False

    def _is_long_word(self, joined: str) -> bool:
        # The last word may be an initial, which makes no plural.
        return (
            len(joined) >= SHORTEST_SPLIT
            and joined.removesuffix("s") not in self._real_names
            and self._is_listed(joined)
        )


def _readings(name: str) -> set[str]:
    """The name as typed, and with its digits and signs taken for letters."""
    readings = {name}
    if _SIGN.search(name):
        # A letter and a long number is how seats and pupils are numbered: P155.
        parts = (part for part in name.split() if not _NUMBERED.fullmatch(part))
        lettered = " ".join(part for part in parts if _WORD.search(part))
        for text in {lettered, _EDGE_SIGNS.sub(" ", lettered)}:
            # A last 1 is not taken for an L: Ana1 is the second Ana.
            for signs in {text, _INNER_ONE.sub("l", text)}:
                read = signs.translate(_AS_LETTERS)
                readings.update(_BLANK.sub(vowel, read) for vowel in "aeiou")
    return readings | {_CAMEL_HUMP.sub(" ", name)}


def _forms(word: str) -> Iterator[str]:
    """The word, and what it would be without stretched letters or a V for a U."""
    single = _STRETCH.sub(r"\1", word)
    yield from {word, single, _STRETCH.sub(r"\1\1", word), _INNER_V.sub("u", word)}
    if len(short := _DOUBLE_VOWEL.sub(r"\1", single)) >= SHORTEST_STEM and short != single:
        yield short
