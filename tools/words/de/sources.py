"""Reads the extracts of Wikidata and of the German Wiktionary."""

import gzip
from functools import cache

from tools.sources import Source, unpacked
from tools.words.de.packages import WIKIDATA, WIKTIONARY


@cache
def forms() -> set[str]:
    """Every inflected form, in lower case and with ss for ß."""
    return set(_lines(WIKIDATA, "words"))


@cache
def nouns() -> set[str]:
    return set(_lines(WIKIDATA, "nouns"))


@cache
def pronounced() -> set[str]:
    """Wiktionary's headwords, inflected ones too."""
    return {line.partition("\t")[0] for line in _lines(WIKTIONARY, "pronunciations")}


@cache
def senses() -> dict[str, list[str]]:
    entries = (line.partition("\t") for line in _lines(WIKTIONARY, "glosses"))
    return {word: text.split(" | ") for word, _, text in entries}


def _lines(source: Source, name: str) -> list[str]:
    path = unpacked(source) / source.name.replace("-", "_") / f"data/{name}.txt.gz"
    return gzip.decompress(path.read_bytes()).decode().splitlines()
