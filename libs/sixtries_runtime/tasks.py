"""Background tasks that are kept referenced until they end, and whose failures are logged."""

import asyncio
import logging
import os
from collections.abc import Coroutine, Iterable
from typing import Any

log = logging.getLogger(__name__)

CANCEL_AGAIN_SECONDS = 1


class Tasks:
    """If a `vital` task fails, the process ends: a restart costs a pause, but a service that
    lives on without that task would take its share of the work and do none of it.
    """

    def __init__(self, vital: bool = False) -> None:
        self._vital = vital
        self._running: set[asyncio.Task[Any]] = set()

    def __len__(self) -> int:
        return len(self._running)

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._forget)

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("background task failed", exc_info=error)
            if self._vital:
                os._exit(1)

    async def finish(self, timeout: float) -> None:
        """Gives the tasks `timeout` seconds, then cancels them."""
        if self._running and timeout:
            await asyncio.wait(self._running, timeout=timeout)
        await cancel_all(self._running)


async def cancel_all(tasks: Iterable[asyncio.Task[Any]]) -> None:
    """Returns once all have ended.

    One cancellation can be lost: in nats-py's flush, and on Python 3.11 in redis-py's `wait_for`.
    """
    running = set(tasks)
    while running:
        for task in running:
            task.cancel()
        _, running = await asyncio.wait(running, timeout=CANCEL_AGAIN_SECONDS)
