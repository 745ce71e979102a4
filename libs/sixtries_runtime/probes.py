"""The private port of a process: `/metrics`, `/healthz` and `/readyz`.

It is answered on the event loop, so a process that is stuck is not called healthy, and with no
web framework, whose import would slow every restart.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing, suppress
from http import HTTPStatus

from prometheus_client import generate_latest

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

    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(OSError, EOFError, asyncio.LimitOverrunError):
            async with asyncio.timeout(REQUEST_SECONDS):
                method, _, rest = (await reader.readuntil(b"\r\n\r\n")).partition(b" ")
                status, body = await _page(rest.split(b" ")[0].split(b"?")[0], is_ready)
                head = (
                    f"HTTP/1.1 {status.value} {status.phrase}\r\nContent-Type: {CONTENT_TYPE}\r\n"
                    f"Content-Length: {len(body)}\r\nConnection: close\r\n\r\n"
                )
                writer.write(head.encode() + (b"" if method == b"HEAD" else body))
                await writer.drain()

    with listening_errors(settings.metrics_host, settings.metrics_port, "metrics_port"):
        server = await asyncio.start_server(answer, settings.metrics_host, settings.metrics_port)
    with closing(server):
        yield


async def _page(path: bytes, is_ready: IsReady) -> tuple[HTTPStatus, bytes]:
    match path:
        case b"/metrics":
            return HTTPStatus.OK, generate_latest()
        case b"/healthz":
            return HTTPStatus.OK, b"alive\n"
        case b"/readyz" if await is_ready():
            return HTTPStatus.OK, b"ready\n"
        case b"/readyz":
            return HTTPStatus.SERVICE_UNAVAILABLE, b"not ready\n"
    return HTTPStatus.NOT_FOUND, b"not found\n"
