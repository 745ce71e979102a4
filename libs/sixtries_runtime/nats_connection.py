"""A NATS connection that waits for its server and never gives up on it."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote, urlsplit

from nats import errors
from nats.aio.client import Client

from sixtries_runtime.logs import error_text
from sixtries_runtime.metrics import BUS_DROPPED
from sixtries_runtime.nats_client import AbortingClient
from sixtries_runtime.settings import Settings, SettingsError
from sixtries_runtime.tls import client_context

log = logging.getLogger(__name__)

# A silent server is left after five to six seconds.
PING_SECONDS, UNANSWERED_PINGS = 1, 5


async def connect_nats(
    settings: Settings, name: str, on_closed: Callable[[], object] = lambda: None
) -> Client:
    """`on_closed` is also called for the server errors after which nats-py does not reconnect."""
    if not settings.nats_url:
        raise SettingsError("Set SIXTRIES_NATS_URL to the bus, such as nats://127.0.0.1:4222.")
    reported: set[str] = set()
    caller = asyncio.current_task()

    async def on_error(error: Exception) -> None:
        # Python 3.11's wait_for drops a cancellation that comes just as an attempt fails, and
        # nats-py would then go on trying for ever.
        if caller and caller is asyncio.current_task() and caller.cancelling():
            raise asyncio.CancelledError
        if isinstance(error, errors.SlowConsumerError):
            BUS_DROPPED.inc()
        elif (problem := error_text(error)) not in reported:
            reported.add(problem)
            log.warning("bus trouble", extra={"error": problem})

    async def on_reconnect() -> None:
        reported.clear()
        log.info("bus is back")

    async def closed() -> None:
        on_closed()

    client = AbortingClient()
    await client.connect(
        list(settings.nats_url),
        name=name,
        max_reconnect_attempts=-1,
        reconnect_time_wait=0.2,  # type: ignore[arg-type]  # a float works: it is a sleep
        ping_interval=PING_SECONDS,
        max_outstanding_pings=UNANSWERED_PINGS,
        flusher_queue_size=0,  # no bound, or pings would wait behind the senders that are stuck
        error_cb=on_error,
        reconnected_cb=on_reconnect,
        closed_cb=closed,
        **_security(settings),
    )
    caller = None
    return client


def _security(settings: Settings) -> dict[str, Any]:
    options: dict[str, Any] = {}
    addresses = [urlsplit(url) for url in settings.nats_url]
    if any(address.scheme == "tls" for address in addresses):
        options["tls"] = client_context(settings)
    if settings.nats_credentials_file:
        options["user_credentials"] = str(settings.nats_credentials_file)
    # nats-py would send what it finds in an address without undoing the percent-encoding.
    for address in addresses:
        if address.username and address.password is None:
            return options | {"token": unquote(address.username)}
        if address.username and address.password:
            user, password = unquote(address.username), unquote(address.password)
            return options | {"user": user, "password": password}
    return options
