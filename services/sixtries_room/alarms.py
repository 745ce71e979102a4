"""Hands due alarms to the worker. They are in Redis, so any worker can, after a restart too."""

import asyncio
from time import monotonic

from sixtries_room.jobs import Job
from sixtries_room.keys import Alarm
from sixtries_room.metrics import STORE_FAILURES
from sixtries_room.store import CLAIM_MS, Store
from sixtries_room.worker import Worker
from sixtries_runtime.bus import Bus
from sixtries_runtime.redis_connection import STORE_ERRORS

POLL_SECONDS = 0.25
# After an outage every gateway's heartbeat is overdue, so presence alarms wait this long.
RECOVERY_SECONDS = 3


async def ring_alarms(store: Store, worker: Worker, bus: Bus) -> None:
    well_since = last_poll = monotonic()
    while True:
        try:
            now, next_due, due = await store.claim_alarms()
        except STORE_ERRORS:
            STORE_FAILURES.inc()
            well_since = monotonic()
            await asyncio.sleep(POLL_SECONDS)
            continue
        if not bus.client.is_connected or monotonic() - last_poll > RECOVERY_SECONDS:
            well_since = monotonic()
        last_poll = monotonic()

        for alarm in map(Alarm.named, due):
            if alarm.kind != "presence" or last_poll - well_since > RECOVERY_SECONDS:
                worker.submit(Job(alarm, now + CLAIM_MS, lambda _: None))
        until_due = max(next_due - now, 5) / 1000 if next_due else POLL_SECONDS
        await asyncio.sleep(min(until_due, POLL_SECONDS))
