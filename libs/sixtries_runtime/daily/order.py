"""The secret and each date's answer. Both are written once, so every instance may keep them."""

import asyncio
import logging
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta

from redis.asyncio import Redis

from sixtries_protocol.errors import unavailable
from sixtries_runtime.daily.secret import Secret
from sixtries_runtime.redis_connection import STORE_ERRORS

log = logging.getLogger(__name__)


def secret_key(name: str) -> str:
    return f"sixtries:{{{name}}}:v1:secret"


def daily_key(name: str) -> str:
    return f"sixtries:{{{name}}}:v1:daily"


# ARGV: the date, how many dates around it follow, those dates, then codes in order of preference.
_FIX_ANSWER = """
local fixed = redis.call('HGET', KEYS[1], ARGV[1])
if fixed then return fixed end
local last_date, resting = 2 + tonumber(ARGV[2]), {}
for _, code in ipairs(redis.call('HMGET', KEYS[1], unpack(ARGV, 3, last_date))) do
  if code then resting[code] = true end
end
for index = last_date + 1, #ARGV do
  if not resting[ARGV[index]] then
    redis.call('HSET', KEYS[1], ARGV[1], ARGV[index])
    return ARGV[index]
  end
end
return redis.error_reply('too few answers for the daily order')
"""


@contextmanager
def _store_trouble_refused() -> Iterator[None]:
    try:
        yield
    except STORE_ERRORS as error:
        log.warning("store trouble", extra={"error": error})
        raise unavailable() from error


class SecretOrder:
    """`name` keeps each daily's keys apart. No answer comes twice within `rest_days`."""

    def __init__(self, redis: Redis, name: str, codes: list[str], rest_days: int) -> None:
        self._redis, self._name, self._rest_days = redis, name, rest_days
        self._codes = codes
        self._fix_answer = redis.register_script(_FIX_ANSWER)
        self._secret: Secret | None = None
        self._answers: dict[date, asyncio.Task[str]] = {}

    def choice(self) -> tuple[list[str], int]:
        """The codes and the days of rest. A game that loads its list late overrides this."""
        return self._codes, self._rest_days

    async def secret(self) -> Secret:
        return self._secret or await self.agree_on_secret()

    async def agree_on_secret(self) -> Secret:
        """Stores a secret unless Redis has one. If Redis was emptied, the known one goes back."""
        offer = self._secret.key if self._secret else secrets.token_bytes(32)
        with _store_trouble_refused():
            stored = await self._redis.set(secret_key(self._name), offer.hex(), nx=True, get=True)
        self._secret = Secret(
            bytes.fromhex(stored.decode()) if isinstance(stored, bytes) else offer
        )
        return self._secret

    async def answer(self, day: date) -> str:
        """However many ask at midnight, the store is asked once."""
        task = self._answers.get(day)
        if task is None or (task.done() and (task.cancelled() or task.exception())):
            task = self._answers[day] = asyncio.create_task(self._fix(day))
        return await asyncio.shield(task)

    async def _fix(self, day: date) -> str:
        codes, rest = self.choice()
        preferred = (await self.agree_on_secret()).shuffled(f"daily {day}", codes)
        around = [str(day + timedelta(days)) for days in range(-rest, rest + 1)]
        with _store_trouble_refused():
            code: bytes = await self._fix_answer(
                keys=[daily_key(self._name)], args=[str(day), len(around), *around, *preferred]
            )
        return code.decode()
