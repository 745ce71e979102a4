"""What may be a player's name, and when two are the same."""

import unicodedata

import regex

from sixtries_protocol.errors import Refusal

MAX_CHARACTERS = 20
# The longest emoji has ten code points; more than that a character is a pile of accents.
MAX_CODE_POINTS = 10 * MAX_CHARACTERS

_FORBIDDEN = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u2800]")


def read_name(typed: str, blocked_words: frozenset[str]) -> str:
    trimmed = typed.strip()
    if _FORBIDDEN.search(trimmed):
        message = "A name cannot contain control characters."
        raise Refusal("invalid", message, field="name", reason="name_characters")
    name = unicodedata.normalize("NFC", " ".join(trimmed.split()))
    key = name_key(name)
    if not key:
        raise Refusal("invalid", "Enter a name.", field="name", reason="name_empty")
    if len(name) > MAX_CODE_POINTS or len(regex.findall(r"\X", name)) > MAX_CHARACTERS:
        message = f"A name has at most {MAX_CHARACTERS} characters."
        raise Refusal("invalid", message, field="name", reason="name_too_long")
    words = regex.findall(r"\p{L}+", key)
    if not blocked_words.isdisjoint([key, "".join(words), *words]):
        message = "That name is not allowed here. Choose another."
        raise Refusal("invalid", message, field="name", reason="name_blocked")
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case, Unicode form or invisible characters."""
    if name.isascii():
        return name.lower()
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join(_INVISIBLE.sub("", folded).split())
