"""Redis's INFO, which hosted services forbid."""

from contextlib import suppress
from time import monotonic

from redis.asyncio import Redis
from redis.exceptions import ResponseError


class InfoField:
    """After a refusal it does not ask again for `pause_seconds`."""

    def __init__(self, redis: Redis, section: str, name: str, pause_seconds: float) -> None:
        self._redis, self._section, self._name = redis, section, name
        self._pause_seconds, self._ask_at = pause_seconds, 0.0

    async def read(self) -> str | None:
        if monotonic() >= self._ask_at:
            with suppress(ResponseError, KeyError):
                return str((await self._redis.info(self._section))[self._name])
            self._ask_at = monotonic() + self._pause_seconds
        return None
