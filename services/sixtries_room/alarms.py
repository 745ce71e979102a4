"""Hands due alarms to the worker. They are in Redis, so any worker can, after a restart too."""

import asyncio
from contextlib import suppress
from time import monotonic

from sixtries_protocol.room_in import Outcome
from sixtries_room.bot_alarm import THINKING_SECONDS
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

        recovered = last_poll - well_since > RECOVERY_SECONDS
        alarms = [each for each in map(Alarm.named, due) if each.kind != "presence" or recovered]
        await _hand_over(alarms, worker, now + CLAIM_MS)
        until_due = max(next_due - now, 5) / 1000 if next_due else POLL_SECONDS
        await asyncio.sleep(min(until_due, POLL_SECONDS) - (monotonic() - last_poll))


async def _hand_over(alarms: list[Alarm], worker: Worker, expires_at: int) -> None:
    """Waits for the worker, or a backlog would expire in its queue and be claimed again and again.

    The wait is short, since an alarm may be set aside until another service is back.
    """
    answered: asyncio.Queue[Outcome] = asyncio.Queue()
    for alarm in alarms:
        # A plan that took long is still good, and must not be asked for again and again.
        extra = THINKING_SECONDS * 1000 if alarm.kind == "bots" else 0
        worker.submit(Job(alarm, expires_at + extra, answered.put_nowait))
    with suppress(TimeoutError):
        async with asyncio.timeout(POLL_SECONDS):
            for _ in alarms:
                await answered.get()
