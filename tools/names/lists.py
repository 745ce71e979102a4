"""The filter's three lists, from the public ones and the rulings."""

import json
import re
import tomllib
from collections.abc import Iterable
from pathlib import Path

from sixtries_rules.name_filter import NameFilter, plain, words_of
from sixtries_rules.names import as_it_reads
from tools.sources import unpacked
from tools.words.profanity import CUSS, CUSS_FILES, NAUGHTY_WORDS

_RULINGS = tomllib.loads(Path(__file__).with_name("rulings.toml").read_text(encoding="utf-8"))
RULINGS: dict[str, set[str]] = {name: set(words.split()) for name, words in _RULINGS.items()}


def rude_words() -> set[str]:
    words = set(RULINGS["words"])
    for language in CUSS_FILES:
        listed = json.loads((unpacked(NAUGHTY_WORDS) / f"package/{language}.json").read_bytes())
        words |= {plain(word) for word in listed if word.isalpha()} - RULINGS["harmless"]
    # cuss rates many everyday words as rude, so only its compounds of these are taken.
    roots = "|".join(word for word in words if len(word) >= 4)
    compound = re.compile(rf"^({roots})|({roots})$")
    for name in (name for names in CUSS_FILES.values() for name in names):
        script = (unpacked(CUSS) / f"package/{name}.js").read_text(encoding="utf-8")
        surely_rude = map(plain, re.findall(r"^  '?([^\W\d]+)'?: 2", script, re.MULTILINE))
        words |= set(filter(compound.search, surely_rude)) - RULINGS["harmless"]
    return words


def exceptions(words: set[str], people: Iterable[str]) -> set[str]:
    """The words of these people's names that the filter would otherwise refuse."""
    strict = NameFilter(words, RULINGS["stems"], ())
    parts = {word for name in people for word in words_of(as_it_reads(name))}
    refused = set(filter(strict.refuses, parts))
    return (refused | RULINGS["names"]) - RULINGS["never_names"]
