"""After an outage or a restore, the alarms of thousands of open rooms are due at once."""

import asyncio
from time import monotonic

from sixtries_room import keys
from sixtries_room.alarms import POLL_SECONDS, ring_alarms
from sixtries_room.store import Store
from sixtries_room.worker import JOBS_PER_PASS, Worker
from sixtries_rules.state import Limits
from sixtries_runtime.redis_connection import connect_redis
from tests.support.stack import until

CODES = [f"{number:05}" for number in range(2000)]


async def test_a_backlog_is_taken_only_as_fast_as_the_worker_answers(servers):
    """Or alarms would expire in its queue, ahead of the players' commands, and come again."""
    redis, bus = connect_redis(servers.settings), await servers.bus()
    for name in keys.ALARM_SETS:
        await redis.zadd(name, {code: 1 for code in CODES if keys.alarm_set(code) == name})

    async def count(latest):
        return sum([await redis.zcount(name, 0, latest) for name in keys.ALARM_SETS])

    async def some_are_taken():
        return await count(latest=1) < len(CODES)

    async def none_is_left():
        return not await count(latest="+inf")

    store, began = Store(redis), monotonic()
    worker = Worker(store, bus, Limits(), lifetime=1000)
    async with asyncio.TaskGroup() as tasks:
        ringing = tasks.create_task(ring_alarms(store, worker, bus))
        await until(some_are_taken, "alarms to be taken")
        await asyncio.sleep(POLL_SECONDS)
        taken = len(CODES) - await count(latest=1)
        polls = 1 + (monotonic() - began) / POLL_SECONDS
        assert taken < polls * JOBS_PER_PASS / 2

        tasks.create_task(worker.run())
        await until(none_is_left, "every alarm to be handled")
        ringing.cancel()
        await worker.stop()
    await bus.close()
    await redis.aclose()
