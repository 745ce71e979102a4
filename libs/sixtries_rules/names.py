"""What may be a player's name, and when two are the same."""

import unicodedata

import regex
from confusable_homoglyphs.confusables import confusables_data

from sixtries_protocol.errors import Refusal
from sixtries_rules.name_filter import NameFilter

MAX_CHARACTERS = 20
# The longest emoji has ten code points. This bounds names made of stacked accents.
MAX_CODE_POINTS = 10 * MAX_CHARACTERS

_FORBIDDEN = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u2800]")
_ONLY_ACCENTS = regex.compile(r"[\p{M}\s]+|\p{Diacritic}")
_OTHER_SCRIPT = regex.compile(r"(?!\p{Latin})\p{L}")


def read_name(
    typed: str, blocked_words: frozenset[str], name_filter: NameFilter | None = None
) -> str:
    trimmed = typed.strip()
    if _FORBIDDEN.search(trimmed):
        message = "A name cannot contain control characters."
        raise Refusal("invalid", message, field="name", reason="name_characters")
    name = unicodedata.normalize("NFC", " ".join(trimmed.split()))
    key = name_key(name)
    if not key or _ONLY_ACCENTS.fullmatch(key):
        raise Refusal("invalid", "Enter a name.", field="name", reason="name_empty")
    if len(name) > MAX_CODE_POINTS or len(regex.findall(r"\X", name)) > MAX_CHARACTERS:
        message = f"A name has at most {MAX_CHARACTERS} characters."
        raise Refusal("invalid", message, field="name", reason="name_too_long")
    words = regex.findall(r"\p{L}+", key)
    blocked = not blocked_words.isdisjoint([key, "".join(words), *words])
    if blocked or (name_filter and name_filter.refuses(as_it_reads(name))):
        message = "That name is not allowed here. Choose another."
        raise Refusal("invalid", message, field="name", reason="name_blocked")
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case, Unicode form or invisible characters."""
    if name.isascii():
        return name.lower()
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join(_INVISIBLE.sub("", folded).split())


def name_keys(name: str) -> set[str]:
    """Two names that share one of these cannot be told apart, like Ada with a Cyrillic А."""
    if name.isascii():
        return {name.lower()}
    in_latin = _OTHER_SCRIPT.sub(_latin_twin, unicodedata.normalize("NFKD", name))
    return {name_key(name), name_key(in_latin)}


def as_it_reads(name: str) -> str:
    """Without invisible characters, and with Latin letters for their twins in other scripts."""
    if name.isascii():
        return name
    shown = _INVISIBLE.sub("", unicodedata.normalize("NFKD", name))
    return unicodedata.normalize("NFC", _OTHER_SCRIPT.sub(_latin_twin, shown))


def _latin_twin(found: regex.Match[str]) -> str:
    letter = found[0]
    twins: list[str] = [twin["c"] for twin in confusables_data.get(letter, ())]
    twin = next((twin for twin in twins if twin.isascii() and twin.isalpha()), letter)
    # Unicode's table gives a small L for everything that looks like a capital I.
    return "I" if twin == "l" and letter.isupper() else twin
