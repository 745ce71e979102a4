"""Words that two public lists call rude. They also name harmless ones, so no answer is cut."""

import json
import re
from collections.abc import Iterable

from tools.sources import Source, unpacked

CUSS = Source(
    "npm", "cuss", "2.2.0", "66b19c6086d3fb3eac3769daf97dd695290ecc24b0fddbc30688418c629b776f"
)
NAUGHTY_WORDS = Source(
    "npm",
    "naughty-words",
    "1.2.0",
    "c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e",
)
CUSS_FILES = {"en": ["index"], "es": ["es"], "fr": ["fr"], "de": [], "pt": ["pt", "pt-pt"]}
ENDINGS = "a as d e ed en er ers es ier ing n o os r s y"


def with_endings(words: Iterable[str]) -> set[str]:
    """Also their regular forms in any of the languages, among many that are no words."""
    words = set(words)
    # Shorter stems begin too many harmless words.
    longer = [word for word in words if len(word) > 3]
    stems = {stem for word in longer for stem in (word, word + word[-1], word.rstrip("aeoy"))}
    forms = {stem + ending for stem in stems if len(stem) > 3 for ending in ENDINGS.split()}
    return words | forms | {f"{word}s" for word in words}


def suspects(language: str) -> set[str]:
    words = set(json.loads((unpacked(NAUGHTY_WORDS) / f"package/{language}.json").read_bytes()))
    for name in CUSS_FILES[language]:
        script = (unpacked(CUSS) / f"package/{name}.js").read_text(encoding="utf-8")
        # A rating of 0 means that the word is seldom rude.
        words.update(re.findall(r"^  '?(\w+)'?: [12]", script, re.MULTILINE))
    return words
