"""The private port of a process: `/metrics`, `/healthz` and `/readyz`.

It is answered on the event loop, so a process that is stuck is not called healthy.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from http import HTTPStatus

from prometheus_client import generate_latest
from starlette.types import Receive, Scope, Send

from sixtries_runtime.ports import listening_errors
from sixtries_runtime.settings import Settings

REQUEST_SECONDS = 5
CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"

IsReady = Callable[[], Awaitable[bool]]


@asynccontextmanager
async def serving_probes(settings: Settings, is_ready: IsReady) -> AsyncIterator[None]:
    if settings.metrics_port is None:
        yield
        return

    # Imported here, since it would slow every restart of a service that has no private port.
    import uvicorn
    from starlette.responses import Response

    from sixtries_runtime.http_server import EmbeddedServer, listen

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        status, body = await _page(scope["path"], is_ready)
        await Response(body, status, media_type=CONTENT_TYPE)(scope, receive, send)

    with listening_errors(settings.metrics_host, settings.metrics_port, "metrics_port"):
        listener = listen(settings.metrics_host, settings.metrics_port)
    config = uvicorn.Config(
        answer,
        ws="none",
        lifespan="off",
        timeout_keep_alive=REQUEST_SECONDS,
        timeout_graceful_shutdown=1,
        server_header=False,
        access_log=False,
        log_config=None,
        log_level="error",
    )
    server = EmbeddedServer(config)
    serving = asyncio.create_task(server.serve([listener]))
    try:
        yield
    finally:
        server.should_exit = True
        await serving


async def _page(path: str, is_ready: IsReady) -> tuple[HTTPStatus, bytes]:
    match path:
        case "/metrics":
            return HTTPStatus.OK, generate_latest()
        case "/healthz":
            return HTTPStatus.OK, b"alive\n"
        case "/readyz" if await is_ready():
            return HTTPStatus.OK, b"ready\n"
        case "/readyz":
            return HTTPStatus.SERVICE_UNAVAILABLE, b"not ready\n"
    return HTTPStatus.NOT_FOUND, b"not found\n"
