"""Tokens and room codes, derived from a request's random id so that a repeat gets the same ones.

A token is `<player>.<secret>`. Only the secret's hash is stored, and the request id never is.
"""

import hashlib
import hmac
from base64 import urlsafe_b64encode
from collections.abc import Iterator
from itertools import count

from sixtries_protocol.codes import CODE_LENGTH, in_alphabet
from sixtries_rules.rude import is_rude_code


def _derive(request_id: str, purpose: str) -> bytes:
    return hmac.digest(request_id.encode(), purpose.encode(), "sha256")


def _text(digest: bytes) -> str:
    return urlsafe_b64encode(digest[:18]).decode()


def candidate_codes(request_id: str, blocked_words: frozenset[str]) -> Iterator[str]:
    for attempt in count():
        code = in_alphabet(_derive(request_id, f"code {attempt}"), CODE_LENGTH)
        if not is_rude_code(code, blocked_words):
            yield code


def secret_for(request_id: str, code: str) -> str:
    return _text(_derive(request_id, f"token {code}"))


def token_of(player: str, secret: str) -> str:
    return f"{player}.{secret}"


def player_in(token: str) -> str:
    """Empty unless it has the form of a player id, since it is used as a field name."""
    player = token.partition(".")[0]
    return player if player[:1] == "p" and player[1:].isdecimal() else ""


def hash_of(token_or_secret: str) -> str:
    return _text(hashlib.sha256(token_or_secret.rpartition(".")[2].encode()).digest())
