"""Answers that are the same for everyone, kept compressed and ready to send.

At midnight everybody asks for the same few. This saves each of them a trip over the bus.
"""

from fastapi import Request, Response

from sixtries_gateway.api.bodies import Body
from sixtries_protocol import calls
from sixtries_protocol.geo import Document
from sixtries_runtime.bus import Bus
from sixtries_runtime.once import Once

# A change in the service behind it shows after this long at most.
KEEP_SECONDS = 30
MEGABYTES = 4


class DocumentCache:
    """One for each route. `etags` is off where a hash of the content would give an answer away."""

    def __init__(
        self, cache_control: str, media_type: str = "application/json", etags: bool = True
    ) -> None:
        self._headers = {"cache-control": cache_control, "vary": "Accept-Encoding"}
        self._media_type = media_type
        self._etags = etags
        self._bodies = Once(MEGABYTES, Body.size, KEEP_SECONDS)

    async def respond(
        self, http: Request, bus: Bus, call: calls.Call[calls.Request, Document], ask: calls.Request
    ) -> Response:
        async def fetch() -> Body:
            return Body.of((await bus.request(call, ask)).text.encode())

        body = await self._bodies.get(ask.model_dump_json(), fetch)
        headers = self._headers | ({"etag": body.etag} if self._etags else {})
        if self._etags and body.etag in http.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        return body.response(http, headers, self._media_type)
