"""A NATS connection that waits for its server and never gives up on it."""

import logging

from nats import errors
from nats.aio.client import Client

from sixtries_runtime.metrics import BUS_DROPPED
from sixtries_runtime.settings import Settings

log = logging.getLogger(__name__)


async def connect_nats(settings: Settings, name: str) -> Client:
    last_error = ""

    async def on_error(error: Exception) -> None:
        nonlocal last_error
        if isinstance(error, errors.SlowConsumerError):
            BUS_DROPPED.inc()
        elif type(error).__name__ != last_error:
            last_error = type(error).__name__
            log.warning("bus trouble", extra={"error": str(error) or last_error})

    async def on_reconnect() -> None:
        nonlocal last_error
        last_error = ""
        log.info("bus is back")

    client = Client()
    await client.connect(
        list(settings.nats_url),
        name=name,
        max_reconnect_attempts=-1,
        reconnect_time_wait=0.2,  # type: ignore[arg-type]  # only ever slept on
        ping_interval=2,
        max_outstanding_pings=3,
        error_cb=on_error,
        reconnected_cb=on_reconnect,
    )
    return client
