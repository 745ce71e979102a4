"""Room codes. Only a code that has passed through here reaches a Redis key or a NATS subject."""

import re

from sixtries_protocol.errors import Refusal

ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CODE_LENGTH = 5
_CONFUSABLE = "0O1IL"
_LINK = re.compile(r"/r/([^/?#]+)/?(?:[?#].*)?$")
_SPACING = re.compile(r"[\s\-\u2010-\u2015]")


def no_such_room() -> Refusal:
    return Refusal("no_such_room", "There is no room with that code. It may have expired.")


def in_alphabet(digest: bytes, length: int) -> str:
    number, code = int.from_bytes(digest), ""
    for _ in range(length):
        number, index = divmod(number, len(ALPHABET))
        code += ALPHABET[index]
    return code


def without_spacing(typed: str) -> str:
    return _SPACING.sub("", typed).upper()


def read_code(typed: str) -> str:
    """Takes any case, spaces, hyphens or the whole link."""
    link = _LINK.search(typed.strip())
    code = without_spacing(link[1] if link else typed)
    if len(code) != CODE_LENGTH or not set(code) <= set(ALPHABET + _CONFUSABLE):
        raise Refusal("no_such_room", "A room code is five letters or digits.", reason="code_form")
    if not set(code) <= set(ALPHABET):
        raise Refusal(
            "no_such_room",
            "Room codes never contain 0, O, 1, I or L. Check the code again.",
            reason="code_confusable",
        )
    return code
