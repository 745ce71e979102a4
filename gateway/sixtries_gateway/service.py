"""Starts uvicorn with the service, and closes its sockets gradually when the service stops."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import uvicorn

from sixtries_gateway import metrics
from sixtries_gateway.app import build_app
from sixtries_gateway.gateway import Gateway
from sixtries_gateway.open_files import http_protocol
from sixtries_gateway.sockets.handshake import socket_protocol
from sixtries_runtime.http_server import EmbeddedServer, listen
from sixtries_runtime.ports import listening_errors
from sixtries_runtime.service import Context
from sixtries_runtime.tasks import Tasks

BACKLOG = 4096
ACCEPTS_PER_TURN = 16
# Longer than proxies keep an idle connection, so that none sends on one that we are closing.
IDLE_HTTP_SECONDS = 130
LAST_REPLIES_SECONDS = 2


@asynccontextmanager
async def running(context: Context) -> AsyncIterator[None]:
    settings, gateway = context.settings, Gateway(context)
    metrics.SOCKETS.set_function(lambda: gateway.limits.sockets)
    metrics.ROOMS.set_function(lambda: len(gateway.hub.channels))
    metrics.OVERLOADED.set_function(gateway.is_full)
    server = EmbeddedServer(_config(gateway))
    with listening_errors(settings.host, settings.port):
        listener = listen(settings.host, settings.port, BACKLOG, settings.reuse_port)
    gateway.files.warn_if_short_of(settings.max_sockets)

    serving, background = Tasks(vital=True), Tasks(vital=True)
    await gateway.link.listen()
    await gateway.reactions.listen()
    background.spawn(gateway.link.run())
    background.spawn(gateway.reactions.run())
    background.spawn(gateway.heartbeats.run())
    serving.spawn(server.serve(copies_of(listener)))
    yield

    if settings.reuse_port and server.started:  # new connections go to the others on this port
        for listening in server.servers:
            listening.close()
    await gateway.hub.drain(settings.drain_seconds)
    with suppress(TimeoutError):
        async with asyncio.timeout(LAST_REPLIES_SECONDS):
            while gateway.hub.channels or not gateway.link.is_idle:  # noqa: ASYNC110
                await asyncio.sleep(0.02)
    server.should_exit = True
    await serving.finish(timeout=LAST_REPLIES_SECONDS)
    await background.finish(timeout=0)


def copies_of(listener: socket.socket) -> list[socket.socket]:
    """uvloop accepts one connection for each listening descriptor in each turn of the event loop.

    Under load a turn is long, and a crowd would wait in the backlog until it gave up.
    """
    return [listener, *(listener.dup() for _ in range(ACCEPTS_PER_TURN - 1))]


def _config(gateway: Gateway) -> uvicorn.Config:
    settings = gateway.settings
    return uvicorn.Config(
        build_app(gateway),
        http=http_protocol(gateway.files),
        ws=socket_protocol(gateway),
        backlog=BACKLOG,
        timeout_keep_alive=IDLE_HTTP_SECONDS,
        lifespan="off",
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=[str(network) for network in settings.trusted_proxies],
        server_header=False,
        access_log=False,
        log_config=None,
        log_level="error",
    )
