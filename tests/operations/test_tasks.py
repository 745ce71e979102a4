import asyncio
from contextlib import suppress

from sixtries_runtime.tasks import Tasks


async def test_a_task_that_swallows_a_cancellation_is_still_ended(monkeypatch):
    monkeypatch.setattr("sixtries_runtime.tasks.CANCEL_AGAIN_SECONDS", 0.01)
    started, tasks = asyncio.Event(), Tasks()

    async def stubborn():
        started.set()
        with suppress(asyncio.CancelledError):
            await asyncio.Future()
        await asyncio.Future()

    tasks.spawn(stubborn())
    await started.wait()
    finishing = asyncio.create_task(tasks.finish(0))
    await asyncio.wait([finishing], timeout=20)
    assert finishing.done()
    assert len(tasks) == 0
