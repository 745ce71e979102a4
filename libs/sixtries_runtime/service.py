"""The life of a service process: connect, serve, and on SIGTERM finish what it holds."""

import asyncio
import os
import secrets
import signal
import socket
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass, field
from importlib.metadata import version
from time import monotonic

from nats.aio.msg import Msg

from sixtries_protocol.calls import STATUS, InstanceStatus, Nothing, ServiceName, readiness
from sixtries_protocol.errors import Refusal
from sixtries_runtime import metrics
from sixtries_runtime.bus import Bus
from sixtries_runtime.garbage import collect_deliberately
from sixtries_runtime.logs import report_loop_error
from sixtries_runtime.nats_connection import connect_nats
from sixtries_runtime.probes import serving_probes
from sixtries_runtime.settings import Settings
from sixtries_runtime.tasks import Tasks, cancel_all
from sixtries_runtime.threads import favour_event_loop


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


class BusClosed(Exception):
    """The bus ended the connection for good. Only a new process gets another."""


async def run_service(name: ServiceName, service: Service, settings: Settings) -> None:
    """Returns once SIGTERM or SIGINT has come and the service has wound down."""
    life = _Life(name, service, settings)
    favour_event_loop()
    asyncio.get_running_loop().set_exception_handler(report_loop_error)
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, life.stopping.set)
    metrics.INSTANCE.info({"service": name, "version": version("sixtries")})
    async with serving_probes(settings, life.is_ready):
        living = asyncio.create_task(life.live())
        living.add_done_callback(lambda _: life.stopping.set())
        await life.stopping.wait()
        if life.context is None:  # still starting, so it holds nothing that it must finish
            await cancel_all([living])
        with suppress(asyncio.CancelledError):
            await living


@dataclass
class _Life:
    name: ServiceName
    service: Service
    settings: Settings
    stopping: asyncio.Event = field(default_factory=asyncio.Event)
    context: Context | None = None

    async def live(self) -> None:
        instance = secrets.token_hex(5)
        label = f"sixtries-{self.name}-{instance}"
        bus = Bus(await connect_nats(self.settings, label, self.stopping.set))
        metrics.BUS_CONNECTED.set_function(lambda: bus.client.is_connected)
        context = Context(self.settings, bus, instance)
        background = Tasks()
        try:
            async with self.service(context):
                self.context = context
                background.spawn(collect_deliberately())
                background.spawn(metrics.watch_loop_lag())
                await bus.serve(readiness(self.name), context.ready, notices=False)
                await _answer_status(self.name, context)
                await self.stopping.wait()
                await bus.stop_taking_work()
        finally:
            closed_by_server = bus.client.is_closed
            await background.finish(0)
            await bus.close()
            if closed_by_server:
                raise BusClosed(f"The bus closed the connection: {bus.client.last_error}")

    async def is_ready(self) -> bool:
        if self.stopping.is_set() or not (self.context and self.context.bus.client.is_connected):
            return False
        try:
            await self.context.ready(Nothing())
        except Refusal:
            return False
        return True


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
