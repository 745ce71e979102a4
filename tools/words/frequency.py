"""How common a word is, by wordfreq."""

import gzip
from functools import cache

import msgspec

from tools.sources import Source, unpacked

WORDFREQ = Source(
    "pypi",
    "wordfreq",
    "3.1.1",
    "4b1c6ecffc6198be3396d5cf871c4423ca71c907c231348d352dd54d62b97473",
)


def zipf(word: str, language: str) -> float:
    """3 is once in a million words, 4 ten times that, and 0 never. wordfreq writes ß as ss."""
    return frequencies(language).get(word.casefold(), 0)


@cache
def frequencies(language: str) -> dict[str, float]:
    """The Zipf frequency of every token, the most common first."""
    packed = (unpacked(WORDFREQ) / f"wordfreq/data/large_{language}.msgpack.gz").read_bytes()
    _header, *bands = msgspec.msgpack.decode(gzip.decompress(packed))
    return {word: (900 - number) / 100 for number, band in enumerate(bands) for word in band}
