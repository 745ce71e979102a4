"""What is made from a game is made once, and kept ready to send.

The room service is still asked about every reader. It answers with the game's stamp.
"""

import gzip
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from fastapi import Depends, Query, Request, Response
from werkzeug.http import parse_accept_header

from sixtries_gateway.api.room_routes import RoomCode, Token
from sixtries_gateway.dependencies import TheBus
from sixtries_gateway.metrics import DOCUMENTS_MADE
from sixtries_protocol.room_in import STAMP, GameRequest, StampRequest
from sixtries_runtime.bus import Bus
from sixtries_runtime.once import Once
from sixtries_runtime.threads import aside

NOT_CACHED = {"Cache-Control": "no-store"}
Match = Annotated[
    int | None, Query(ge=-(2**53), le=2**53, description="Without it, the last finished game.")
]


class _Body(NamedTuple):
    plain: bytes
    gzipped: bytes


_bodies = Once[_Body](64, lambda body: len(body.plain) + len(body.gzipped))


@dataclass
class GameAsked:
    http: Request
    room: str
    token: str
    bus: Bus
    match: int | None

    async def respond(
        self,
        what: Hashable,
        make: Callable[[GameRequest], Awaitable[bytes]],
        round: int | None = None,
        media_type: str = "application/json",
    ) -> Response:
        """`what` tells apart the documents of one game. Afterwards `match` is set."""
        asked = StampRequest(code=self.room, token=self.token, match=self.match, round=round)
        stamp = await self.bus.request(STAMP, asked)
        self.match = stamp.match

        async def made() -> _Body:
            plain = await make(GameRequest(code=self.room, token=self.token, match=stamp.match))
            DOCUMENTS_MADE.inc()
            return _Body(plain, await aside(gzip.compress, plain, 6))

        body = await _bodies.get((stamp.key, what, round), made)
        if parse_accept_header(self.http.headers.get("accept-encoding"))["gzip"]:
            headers = NOT_CACHED | {"Content-Encoding": "gzip"}
            return Response(body.gzipped, headers=headers, media_type=media_type)
        return Response(body.plain, headers=NOT_CACHED, media_type=media_type)


async def _game_asked(
    http: Request, room: RoomCode, token: Token, bus: TheBus, match: Match = None
) -> GameAsked:
    return GameAsked(http, room, token, bus, match)


TheGame = Annotated[GameAsked, Depends(_game_asked)]
