"""What every HTTP request passes: limits on the way in, security headers on the way out."""

import asyncio
import logging
import re
from collections.abc import Sequence

from pydantic_core import from_json
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sixtries_gateway.limits import Allowance, address_of, rate_limited
from sixtries_gateway.refusals import response_for
from sixtries_protocol.errors import Refusal

log = logging.getLogger(__name__)

BODY_SECONDS = 10
POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'self'; "
    "form-action 'self'; frame-ancestors {ancestors}; connect-src 'self'"
)
SECURITY_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
    (b"permissions-policy", b"camera=(), geolocation=(), microphone=()"),
]
# For browsers that do not know `frame-ancestors`. It cannot name origins.
NO_FRAMES = (b"x-frame-options", b"DENY")
SECURE_SITE_HEADERS = [
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"strict-transport-security", b"max-age=15552000"),
]
_PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]+(:\d+)?")


class Guard:
    def __init__(
        self, app: ASGIApp, requests: Allowance, max_body_bytes: int, ancestors: Sequence[str] = ()
    ) -> None:
        self._ancestors = " ".join(ancestors)
        self._app, self._requests, self._max_body_bytes = app, requests, max_body_bytes
        self._told_of_proxy = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            self._warn_of_proxy_mistakes(scope)
            if scope["method"] == "HEAD":  # a copy: uvicorn reads its own to leave the body out
                scope = {**scope, "method": "GET"}
            await self._request(
                scope, receive, _with_security_headers(scope, send, self._ancestors)
            )
        else:
            await self._app(scope, receive, send)

    def _warn_of_proxy_mistakes(self, scope: Scope) -> None:
        if scope["path"].startswith("/ws/"):
            log.warning(
                "a socket's address was asked for as plain HTTP: a proxy must use HTTP/1.1 "
                "and pass on the Upgrade and Connection headers"
            )
        if self._told_of_proxy or not scope.get("client"):
            return
        # From a proxy that it trusts, uvicorn has taken the client's address out of the header.
        peer, forwarded = scope["client"][0], Headers(scope=scope).getlist("x-forwarded-for")
        if forwarded and peer not in ",".join(forwarded):
            self._told_of_proxy = True
            log.warning(
                "X-Forwarded-For is ignored: if this is your proxy, name it in "
                "SIXTRIES_TRUSTED_PROXIES, or all players count as one address",
                extra={"proxy": peer},
            )

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            if scope["path"].startswith("/api/") and not self._requests.take(address_of(scope)):
                raise rate_limited("requests from this address")
            body = await self._json_body(receive)
        except Refusal as refusal:
            await response_for(refusal)(scope, receive, send)
            return

        if body:  # any body is read as JSON; with no cookies, a forged form gains nothing
            MutableHeaders(scope=scope)["content-type"] = "application/json"
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, replay, send)

    async def _json_body(self, receive: Receive) -> bytes:
        body, more = b"", True
        try:
            async with asyncio.timeout(BODY_SECONDS):
                while more:
                    message = await receive()
                    body, more = body + message.get("body", b""), message.get("more_body", False)
                    if len(body) > self._max_body_bytes:
                        limit = self._max_body_bytes
                        raise Refusal("too_large", f"A request has at most {limit} bytes.")
            if body:  # stricter than FastAPI's parser: no deep nesting, NaN or lone surrogates
                from_json(body, allow_inf_nan=False)
        except TimeoutError:
            raise Refusal("invalid", "body: it took too long to arrive.") from None
        except ValueError as error:
            raise Refusal("invalid", f"body: it is not valid JSON: {error}", field="body") from None
        return body


def _with_security_headers(scope: Scope, send: Send, ancestors: str) -> Send:
    host = Headers(scope=scope).get("host", "")
    # Older Safari does not count WebSockets as 'self'.
    sockets = f" ws://{host} wss://{host}" if _PLAIN_HOST.fullmatch(host) else ""
    policy = POLICY.format(ancestors=ancestors or "'none'") + sockets
    added = [(b"content-security-policy", policy.encode()), *SECURITY_HEADERS]
    if not ancestors:
        added.append(NO_FRAMES)
    if scope["scheme"] == "https":
        added += SECURE_SITE_HEADERS

    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message.get("headers", ()), *added]
        await send(message)

    return sending
