"""What is made from a game is made once, and kept ready to send.

The room service is still asked about every reader. It answers with the game's stamp.
"""

from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Query, Request, Response

from sixtries_gateway.api.bodies import NOT_CACHED, Body
from sixtries_gateway.api.room_routes import RoomCode, Token
from sixtries_gateway.dependencies import TheBus
from sixtries_gateway.metrics import DOCUMENTS_MADE
from sixtries_protocol.room_in import STAMP, GameRequest, StampRequest
from sixtries_runtime.bus import Bus
from sixtries_runtime.once import Once
from sixtries_runtime.threads import aside

Match = Annotated[
    int | None, Query(ge=-(2**53), le=2**53, description="Without it, the last finished game.")
]

_bodies = Once(64, Body.size)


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

        async def made() -> Body:
            plain = await make(GameRequest(code=self.room, token=self.token, match=stamp.match))
            DOCUMENTS_MADE.inc()
            return await aside(Body.of, plain)

        body = await _bodies.get((stamp.key, what, round), made)
        return body.response(self.http, NOT_CACHED, media_type)


async def _game_asked(
    http: Request, room: RoomCode, token: Token, bus: TheBus, match: Match = None
) -> GameAsked:
    return GameAsked(http, room, token, bus, match)


TheGame = Annotated[GameAsked, Depends(_game_asked)]
