"""The order of the daily words. Each language has a secret and a history of its own."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from redis.asyncio import Redis

from sixtries_dictionary.metrics import DAILY_STORE_UP
from sixtries_dictionary.words import Library
from sixtries_protocol.errors import Refusal
from sixtries_protocol.game_settings import WordLanguage
from sixtries_runtime.daily.order import SecretOrder

LETTERS = 5
REST_DAYS = 365
CHECK_SECONDS = 10


def order_name(language: WordLanguage) -> str:
    return f"word_{language}"


class WordOrder(SecretOrder):
    """Its codes are true spellings, so a stored day needs nothing more from the list."""

    def __init__(self, redis: Redis, language: WordLanguage, library: Library) -> None:
        super().__init__(redis, order_name(language), [], REST_DAYS)
        self._language, self._library = language, library

    def choice(self) -> tuple[list[str], int]:
        words = self._library.words(self._language, LETTERS)
        spellings = [words.spellings[answer] for answer in words.answers]
        # A word rests on both sides of its date, and one must be left over.
        return spellings, min(REST_DAYS, max(0, len(spellings) - 1) // 2)


async def keep_secrets_stored(orders: Iterable[SecretOrder]) -> None:
    """So a backup has them before anybody has played, and an emptied store gets them back."""
    while True:
        stored = False
        with suppress(Refusal):
            for order in orders:
                await order.agree_on_secret()
            stored = True
        DAILY_STORE_UP.set(stored)
        await asyncio.sleep(CHECK_SECONDS)
