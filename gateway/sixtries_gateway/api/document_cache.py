"""Answers that are the same for everyone, kept compressed and ready to send.

At midnight everybody asks for the same few. This saves each of them a trip over the bus.
"""

import asyncio
import gzip
import hashlib
from dataclasses import dataclass
from time import monotonic

from fastapi import Request, Response
from werkzeug.http import parse_accept_header

from sixtries_protocol import calls
from sixtries_protocol.geo import Document
from sixtries_runtime.bus import Bus

# A change in the geo service shows after this long at most.
KEEP_SECONDS = 30
MOST_KEPT = 128


@dataclass(frozen=True)
class _Body:
    plain: bytes
    gzipped: bytes
    etag: str


class DocumentCache:
    """One for each route. `etags` is off where a hash of the content would give an answer away."""

    def __init__(
        self, cache_control: str, media_type: str = "application/json", etags: bool = True
    ) -> None:
        self._headers = {"cache-control": cache_control, "vary": "Accept-Encoding"}
        self._media_type = media_type
        self._etags = etags
        self._kept: dict[str, tuple[float, asyncio.Task[_Body]]] = {}

    async def respond(
        self, http: Request, bus: Bus, call: calls.Call[calls.Request, Document], ask: calls.Request
    ) -> Response:
        key = ask.model_dump_json()
        until, task = self._kept.get(key, (0, None))
        if task is None or until < monotonic():
            task = asyncio.create_task(self._fetch(key, bus, call, ask))
            self._kept[key] = monotonic() + KEEP_SECONDS, task
        body = task.result() if task.done() else await asyncio.shield(task)

        headers = self._headers | ({"etag": body.etag} if self._etags else {})
        if self._etags and body.etag in http.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if parse_accept_header(http.headers.get("accept-encoding"))["gzip"]:
            headers["content-encoding"] = "gzip"
            return Response(body.gzipped, headers=headers, media_type=self._media_type)
        return Response(body.plain, headers=headers, media_type=self._media_type)

    async def _fetch(
        self, key: str, bus: Bus, call: calls.Call[calls.Request, Document], ask: calls.Request
    ) -> _Body:
        try:
            plain = (await bus.request(call, ask)).text.encode()
        except BaseException:
            self._kept.pop(key, None)
            raise
        while len(self._kept) > MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        etag = f'W/"{hashlib.sha256(plain).hexdigest()[:20]}"'
        return _Body(plain, gzip.compress(plain, 6, mtime=0), etag)
