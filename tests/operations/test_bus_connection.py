import asyncio
from contextlib import suppress

from nats.aio.transport import TcpTransport

from sixtries_runtime.nats_connection import connect_nats
from sixtries_runtime.settings import Settings
from tests.support.stack import free_port


async def test_waiting_for_the_bus_ends_even_if_an_attempt_swallows_the_cancellation(monkeypatch):
    attempts = 0

    async def fails_just_as_it_is_cancelled(*_, **__):
        nonlocal attempts
        attempts += 1
        asyncio.current_task().cancel()
        if attempts == 1:
            with suppress(asyncio.CancelledError):
                await asyncio.sleep(0)
            raise ConnectionRefusedError
        await asyncio.sleep(0)

    monkeypatch.setattr(TcpTransport, "connect", fails_just_as_it_is_cancelled)
    settings = Settings(nats_url=f"nats://127.0.0.1:{free_port()}")
    await asyncio.wait([connecting := asyncio.create_task(connect_nats(settings, "test"))])
    assert (connecting.cancelled(), attempts) == (True, 1)
