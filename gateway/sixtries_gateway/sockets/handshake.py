"""Answers a request for a WebSocket, and starts its session.

It does not pass through FastAPI. That would double what a connection costs, just when a whole
gateway's players come over from another, and keep twenty stack frames in memory for each.
"""

import asyncio
import logging
import re
from http import HTTPStatus
from typing import Any
from urllib.parse import unquote, urlsplit

from starlette.datastructures import Headers
from starlette.types import Scope
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from uvicorn.server import ServerState
from websockets.frames import CloseCode
from websockets.http11 import Request
from websockets.server import ServerProtocol

from sixtries_gateway.gateway import Gateway
from sixtries_gateway.limits import address_of
from sixtries_gateway.sockets.session import Session
from sixtries_gateway.sockets.viewer import Viewer
from sixtries_gateway.sockets.wire import Wire
from sixtries_protocol.client_out import Close
from sixtries_runtime.settings import Settings
from sixtries_runtime.tasks import Tasks

log = logging.getLogger(__name__)
# The library would log every socket that opens.
_library_log = logging.getLogger(f"{__name__}.websockets")
_library_log.setLevel(logging.ERROR)

LONGEST_LOGGED_HEADER = 200
_ROOM_PATH = re.compile(r"/ws/([^/]+)")


def socket_protocol(gateway: Gateway) -> type[asyncio.Protocol]:
    """uvicorn gives it the transport, and then the whole request in one piece."""
    sessions = Tasks()
    proxies = [str(network) for network in gateway.settings.trusted_proxies]
    read_forwarded: Any = ProxyHeadersMiddleware(_nothing, proxies)

    class Handshake(asyncio.Protocol):
        def __init__(self, server_state: ServerState, **_: object) -> None:
            self._connections: set[Any] = server_state.connections
            self._has_request = False

        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            self._transport = transport

        def data_received(self, data: bytes) -> None:
            if not self._has_request:  # a client must send no more until it is answered
                self._has_request = True
                sessions.spawn(self._serve(data))

        async def _serve(self, data: bytes) -> None:
            await gateway.arrivals.wait()
            transport, settings = self._transport, gateway.settings
            # No compression: it would triple a socket's memory and undo shared frames.
            protocol = ServerProtocol(max_size=settings.max_frame_bytes, logger=_library_log)
            if transport.is_closing() or not (accepted := _answer(protocol, data, transport)):
                transport.close()
                return
            wire = Wire(transport, protocol, self._connections)
            wire.writer.limit_unsent(settings.max_unsent_bytes)
            transport.set_protocol(wire)
            viewer = Viewer(wire, wire.writer, next(gateway.connection_numbers))
            scope, code = accepted
            try:
                await read_forwarded(scope, None, None)
                if _is_allowed(Headers(scope=scope), settings):
                    session = Session(gateway, viewer, address_of(scope))
                    del data, scope, accepted  # or each socket would keep its request
                    await session.run(code)
                else:
                    viewer.dismiss(Close.BAD_ORIGIN)
            finally:
                wire.close(CloseCode.INTERNAL_ERROR)

    return Handshake


def _answer(
    protocol: ServerProtocol, data: bytes, transport: asyncio.Transport
) -> tuple[Scope, str] | None:
    """Returns the request and the room code in it, unless it was refused."""
    protocol.receive_data(data)
    request = next(iter(protocol.events_received()), None)
    if not isinstance(request, Request):
        response = protocol.reject(HTTPStatus.BAD_REQUEST, "This request cannot be read.\n")
        transport.write(b"".join(protocol.data_to_send()) or response.serialize())
        return None
    if path := _ROOM_PATH.fullmatch(unquote(request.path.partition("?")[0])):
        response = protocol.accept(request)
    else:
        response = protocol.reject(HTTPStatus.FORBIDDEN, "")
    protocol.send_response(response)
    transport.write(b"".join(protocol.data_to_send()))
    is_open = response.status_code == HTTPStatus.SWITCHING_PROTOCOLS
    return (_scope_of(request, transport), path[1]) if path and is_open else None


def _scope_of(request: Request, transport: asyncio.Transport) -> Scope:
    headers = [
        (name.lower().encode(), value.encode("latin-1"))
        for name, value in request.headers.raw_items()
    ]
    return {"type": "websocket", "client": transport.get_extra_info("peername"), "headers": headers}


async def _nothing(*_: object) -> None:
    pass


def _is_allowed(headers: Headers, settings: Settings) -> bool:
    """The check is against other sites' pages. A client with no `Origin` is not a browser."""
    origin = headers.get("origin", "").lower()
    if not origin or origin.partition("://")[2] == headers.get("host", "").lower():
        return True
    trusted = map(urlsplit, (settings.public_url, *settings.allowed_origins))
    if any(origin == f"{url.scheme}://{url.netloc}".lower() for url in trusted if url.netloc):
        return True
    log.warning(
        "a socket was refused, since its Origin is not its Host: if the page is yours, have "
        "the proxy pass on Host with its port (in nginx, $http_host), or name the origin in "
        "SIXTRIES_PUBLIC_URL or SIXTRIES_ALLOWED_ORIGINS",
        extra={key: headers.get(key, "")[:LONGEST_LOGGED_HEADER] for key in ("origin", "host")},
    )
    return False
