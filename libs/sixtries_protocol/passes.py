"""Passes: short codes that move a seat to another device."""

import hashlib
import hmac

from sixtries_protocol.codes import ALPHABET, in_alphabet, without_spacing
from sixtries_protocol.errors import Refusal

PASS_LENGTH = 8


def pass_for(token: str, command_id: str) -> str:
    """Derived and not drawn, so that a command that is sent again gets the same pass."""
    digest = hmac.digest(token.encode(), f"pass {command_id}".encode(), "sha256")
    return in_alphabet(digest, PASS_LENGTH)


def hashed_pass(room: str, typed: str) -> str:
    """Takes any case, spaces and hyphens."""
    text = without_spacing(typed)
    if len(text) != PASS_LENGTH or not set(text) <= set(ALPHABET):
        raise wrong_pass()
    return hashlib.sha256(f"{room} {text}".encode()).hexdigest()[:32]


def wrong_pass() -> Refusal:
    message = "That is not a pass for this room. Check it, or ask for a new one."
    return Refusal("bad_token", message, reason="pass_wrong")
