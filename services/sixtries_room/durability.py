"""Tells the operator if their Redis would let an accepted guess be lost."""

import asyncio
import logging

from redis.asyncio import Redis
from redis.exceptions import ResponseError

from sixtries_runtime.redis_connection import STORE_ERRORS

log = logging.getLogger(__name__)

NEEDED = {"appendonly": "yes", "appendfsync": "always", "maxmemory-policy": "noeviction"}


async def warn_if_not_durable(redis: Redis) -> None:
    while True:
        try:
            found = await redis.config_get(*NEEDED)
        except ResponseError as error:  # hosted services often forbid CONFIG
            log.info("cannot check that this Redis is durable", extra={"error": error, **NEEDED})
            return
        except STORE_ERRORS:
            await asyncio.sleep(1)
            continue
        for name, needed in NEEDED.items():
            if found.get(name, needed) != needed:
                told = {"setting": name, "is": found[name], "should_be": needed}
                log.warning("this Redis can lose accepted guesses", extra=told)
        return
