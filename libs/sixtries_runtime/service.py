"""The life of a service process: connect, serve, and on SIGTERM finish what it holds."""

import asyncio
import os
import secrets
import signal
import socket
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from importlib.metadata import version
from time import monotonic

from nats.aio.msg import Msg

from sixtries_protocol.calls import STATUS, InstanceStatus, Nothing, ServiceName, readiness
from sixtries_runtime import metrics
from sixtries_runtime.bus import Bus
from sixtries_runtime.nats_connection import connect_nats
from sixtries_runtime.settings import Settings
from sixtries_runtime.tasks import Tasks


@dataclass
class Context:
    """What a service is given. A readiness check raises a refusal while the service cannot work."""

    settings: Settings
    bus: Bus
    instance: str
    readiness_checks: list[Callable[[], Awaitable[object]]] = field(default_factory=list)

    async def ready(self, _: Nothing) -> Nothing:
        for check in self.readiness_checks:
            await check()
        return Nothing()


Service = Callable[[Context], AbstractAsyncContextManager[object]]


async def run_service(name: ServiceName, service: Service, settings: Settings) -> None:
    """Returns once SIGTERM or SIGINT has come and the service has wound down."""
    stopping = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stopping.set)

    instance = secrets.token_hex(5)
    bus = Bus(await connect_nats(settings, f"sixtries-{name}-{instance}"))
    context = Context(settings, bus, instance)
    background = Tasks()
    background.spawn(metrics.watch_loop_lag())
    try:
        async with service(context):
            await bus.serve(readiness(name), context.ready)
            await _answer_status(name, context)
            await stopping.wait()
            await bus.stop_taking_work()
    finally:
        await background.finish(0)
        await bus.close()


async def _answer_status(name: ServiceName, context: Context) -> None:
    started, release = monotonic(), version("sixtries")

    async def answer(message: Msg) -> None:
        status = InstanceStatus(
            service=name,
            instance=context.instance,
            version=release,
            host=socket.gethostname(),
            pid=os.getpid(),
            uptime_seconds=int(monotonic() - started),
            counters=metrics.counters(),
        )
        await context.bus.publish(message.reply, status)

    await context.bus.client.subscribe(STATUS.subject, cb=answer)
