"""Starts the servers and the services, keeps them running, and stops them in order."""

import asyncio
import logging
import os
import signal
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from time import monotonic

from sixtries_cli.addresses import LOOPBACK_FOR
from sixtries_cli.children import LOOK_SECONDS, Child, Children
from sixtries_cli.data_folder import DataFolder
from sixtries_cli.disk_space import watch_disk_space
from sixtries_cli.private_servers import STOP_SECONDS
from sixtries_protocol.calls import SERVICES
from sixtries_runtime.ports import free_port
from sixtries_runtime.settings import PREFIX, Settings, SettingsError, as_variables
from sixtries_runtime.tasks import Tasks

log = logging.getLogger(__name__)

RESTART_SERVICES = signal.SIGUSR1
FINISH_SECONDS = 3
SLOW_START_SECONDS = 20


def service_children(settings: Settings) -> list[Child]:
    names = [name for name in SERVICES for _ in range(settings.scale.get(name, 1))]
    inherited = {key: value for key, value in os.environ.items() if not key.startswith(PREFIX)}
    return [
        Child(
            name,
            # -P keeps the files of the current folder from being imported in place of ours.
            [sys.executable, "-P", "-m", "sixtries_cli", "run", name],
            inherited | as_variables(settings.model_copy(update={"metrics_port": port})),
        )
        for name, port in zip(names, _metrics_ports(settings, len(names)), strict=True)
    ]


def _metrics_ports(settings: Settings, count: int) -> list[int] | list[None]:
    if not (first := settings.metrics_port):
        return [None] * count
    ports = range(first, first + count)
    if settings.port in ports or ports[-1] > 65535:
        raise SettingsError(
            f"SIXTRIES_METRICS_PORT must start a row of {count} ports without the public one."
        )
    return [free_port(settings.metrics_host, port, "metrics_port") for port in ports]


@dataclass
class Supervisor:
    children: Children
    servers: list[Child]
    services: list[Child]
    settings: Settings

    async def run(self, folder: DataFolder | None, on_ready: Callable[[], None]) -> None:
        stopping, loop = asyncio.Event(), asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
                loop.add_signal_handler(number, stopping.set)
        loop.add_signal_handler(RESTART_SERVICES, self._restart_services)
        for child in (*self.servers, *self.services):
            self.children.start(child)
        watching = Tasks()
        if folder:
            folder.announce(self.settings)
            if any(server.folder == folder.redis for server in self.servers):
                watching.spawn(watch_disk_space(folder.redis))
        starting = asyncio.create_task(self._tell_when_ready(on_ready))
        try:
            while not stopping.is_set():
                if not starting.done():
                    self.children.check_started()
                self.children.restart_dead()
                await asyncio.sleep(LOOK_SECONDS)
        finally:
            starting.cancel()
            await watching.finish(0)
            await self._stop()

    def _restart_services(self) -> None:
        """After a restore, since the services' caches and pending writes are of the old data."""
        for service in self.services:
            service.process.kill()

    async def _stop(self) -> None:
        gateways = [child for child in self.services if child.name == "gateway"]
        workers = [child for child in self.services if child.name != "gateway"]
        await self.children.stop(gateways, self.settings.drain_seconds + FINISH_SECONDS)
        await self.children.stop(workers, FINISH_SECONDS)
        await self.children.stop(self.servers, STOP_SECONDS)

    async def _tell_when_ready(self, on_ready: Callable[[], None]) -> None:
        complain_at = monotonic() + SLOW_START_SECONDS
        while not await asyncio.to_thread(self._is_ready):
            if monotonic() > complain_at:
                complain_at += SLOW_START_SECONDS
                log.warning("not ready yet; `sixtries status` shows which services answer")
            await asyncio.sleep(LOOK_SECONDS)
        on_ready()

    def _is_ready(self) -> bool:
        host = LOOPBACK_FOR.get(self.settings.host, self.settings.host)
        gateway = HTTPConnection(host, self.settings.port, timeout=SLOW_START_SECONDS)
        with closing(gateway), suppress(OSError, HTTPException):
            gateway.request("GET", "/readyz")
            return gateway.getresponse().status == HTTPStatus.OK
        return False
