"""Keyed pseudo-random values: the same on every instance, and unpredictable without the key."""

import hashlib
import hmac
from collections.abc import Iterable

TAG_BYTES = 12


class Secret:
    def __init__(self, key: bytes) -> None:
        self.key = key
        self._keyed = hashlib.blake2b(key=key, digest_size=TAG_BYTES)

    def _digest(self, *parts: str) -> bytes:
        digest = self._keyed.copy()
        digest.update("\n".join(parts).encode())
        return digest.digest()

    def number(self, purpose: str, below: int) -> int:
        return int.from_bytes(self._digest(purpose)) % below

    def shuffled(self, purpose: str, codes: Iterable[str]) -> list[str]:
        """Adding or dropping a code leaves the others in the same order."""
        return sorted(codes, key=lambda code: self._digest(purpose, code))

    def seal(self, purpose: str, label: str, code: str) -> str:
        """A token that shows `label`, hides `code`, and needs nothing stored."""
        return label + self._digest(purpose, label, code).hex()

    def unseal(self, purpose: str, token: str, codes: Iterable[str]) -> str | None:
        """The code in a token, found by trying each: a game has few."""
        if not token.isascii():
            return None
        label = token[: -2 * TAG_BYTES]
        fitting = (c for c in codes if hmac.compare_digest(self.seal(purpose, label, c), token))
        return next(fitting, None)
