"""`sixtries run`: one service in this process."""

import asyncio
import os
import resource
import signal
from collections.abc import Coroutine
from contextlib import suppress
from importlib import import_module
from typing import Any

import uvloop

from sixtries_cli.failure import Failure
from sixtries_protocol.calls import ServiceName
from sixtries_runtime.logs import configure_logs
from sixtries_runtime.ports import free_port
from sixtries_runtime.settings import Settings, SettingsError

# macOS caps the limit on open files, whatever the hard limit says.
OPEN_FILES_TO_TRY = (1_048_576, 65_536, 24_576, 10_240)
USING_THE_STORE = ("room", "geo")


def command(settings: Settings, service: ServiceName) -> None:
    # Until the event loop takes the signal over, there is nothing to finish.
    signal.signal(signal.SIGTERM, lambda *_: os._exit(0))
    from sixtries_runtime.service import BusClosed, run_service

    if service == "gateway":
        if settings.port and settings.port == settings.metrics_port:
            raise SettingsError("SIXTRIES_METRICS_PORT must not be the public port.")
        free_port(settings.host, settings.port, shared=settings.reuse_port)
    _raise_open_files_limit()
    configure_logs(service, settings.log_level)
    running = import_module(f"sixtries_{service}.service").running
    try:
        life = run_service(service, running, settings)
        uvloop.run(_unless_store_is_too_old(life, settings) if service in USING_THE_STORE else life)
    except BusClosed as error:
        raise Failure(str(error)) from None
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)


async def _unless_store_is_too_old(life: Coroutine[Any, Any, None], settings: Settings) -> None:
    """The store may start later than the service, so the check runs beside it."""
    from sixtries_runtime.redis_version import check_store_version

    living = asyncio.create_task(life)

    async def check() -> None:
        while not living.done() and not await check_store_version(settings):
            await asyncio.wait([living], timeout=1)

    await asyncio.gather(living, check())


def _raise_open_files_limit() -> None:
    """Each socket is an open file, and the usual soft limit is 1024 or less."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in OPEN_FILES_TO_TRY:
        limit = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if limit <= soft:
            return
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
            return
