"""Which Spanish words can be guessed, and which are everyday enough to be an answer."""

import json
from functools import cache

from tools.sources import Source, unpacked
from tools.words.familiar import checked_familiar
from tools.words.hunspell import Hunspell
from tools.words.labels import read_labels

# Has no accents, and no verbs with a pronoun: DAME, SENTARSE.
SPANISH_WORDS = Source(
    "npm",
    "an-array-of-spanish-words",
    "2.0.0",
    "a852c0c011f8aaac89bd526f498eed22886e2e936f7b5c6c06cd33ad54b44978",
)
DICTIONARY = Source(
    "npm",
    "dictionary-es",
    "4.0.0",
    "b46986527b23ff1a578d601db7f1e6dc80cc36b728fdcb6044b5212e12e202d5",
)
PRONOUNS = ("me", "te", "se", "nos", "lo", "la", "le", "los", "las", "les")


def guesses() -> set[str]:
    listed = json.loads((unpacked(SPANISH_WORDS) / "package/index.json").read_bytes())
    return _spellings() | set(listed) | _with_pronouns()


def candidates() -> set[str]:
    return checked_familiar("es", _spellings() | read_labels("es").additions)


def _with_pronouns() -> set[str]:
    """The dictionary lets only some infinitives take one: it has SENTARSE, but not NEGARLO."""
    known = _spellings()
    verbs = {word for word in known if word.endswith(("ar", "er", "ir")) and f"{word}á" in known}
    return {verb + pronoun for verb in verbs for pronoun in PRONOUNS}


@cache
def _spellings() -> set[str]:
    return Hunspell(unpacked(DICTIONARY) / "package").forms()
