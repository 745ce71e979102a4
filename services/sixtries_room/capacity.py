"""Watches the store's size, and refuses new rooms while it is past the operator's cap."""

import asyncio
import logging
from contextlib import suppress
from time import monotonic

from redis.asyncio import Redis

from sixtries_protocol.errors import Refusal
from sixtries_room import census, metrics
from sixtries_room.server_info import InfoField
from sixtries_runtime.redis_connection import STORE_ERRORS

log = logging.getLogger(__name__)

LOOK_SECONDS = 1
# Adding up the rooms takes longer the more there are. It gets about this share of the time.
BUSY_SHARE = 0.05
LONGEST_PAUSE_SECONDS = 30
ASK_INFO_AGAIN_SECONDS = 600


class Capacity:
    def __init__(self, redis: Redis, max_bytes: int) -> None:
        self._redis, self._max_bytes = redis, max_bytes
        self._full = False
        self._memory = InfoField(redis, "memory", "used_memory", ASK_INFO_AGAIN_SECONDS)
        metrics.STORE_MAX_BYTES.set(max_bytes)

    def check(self) -> None:
        if self._full:
            message = "The server has no space for a new room. Running games go on; try later."
            raise Refusal("unavailable", message, reason="overloaded")

    async def watch(self) -> None:
        while True:
            began, pause = monotonic(), 0.0
            # In an outage the last size stands, and the store logs the trouble.
            with suppress(*STORE_ERRORS):
                if memory := await self._memory.read():
                    size = int(memory)
                else:
                    size = await self._sum_of_rooms()
                    pause = min((monotonic() - began) / BUSY_SHARE, LONGEST_PAUSE_SECONDS)
                self._note(size)
            await asyncio.sleep(max(LOOK_SECONDS, pause))

    async def _sum_of_rooms(self) -> int:
        return sum([room.bytes async for rooms in census.every_room(self._redis) for room in rooms])

    def _note(self, size: int) -> None:
        metrics.STORE_BYTES.set(size)
        was_full, self._full = self._full, size > self._max_bytes
        if self._full and not was_full:
            message = "the store is past SIXTRIES_MAX_STORE_MB, so new rooms are refused"
            log.warning(message, extra={"bytes": size})
        elif was_full and not self._full:
            log.info("the store has space for new rooms again", extra={"bytes": size})
