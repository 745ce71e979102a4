"""Lets only a few API requests go on in each turn of the event loop.

A whole room may ask at once, and one call may release all of its answers. Sockets are read and
written between the turns.
"""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sixtries_gateway.turns import Turns

STEPS_PER_TURN = 12


class Turnstile:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._turns = Turns(STEPS_PER_TURN)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_in_turn(message: Message) -> None:
            if message["type"] == "http.response.start":
                await self._turns.wait()
            await send(message)

        if scope.get("path", "").startswith("/api/"):
            await self._turns.wait()
            await self._app(scope, receive, send_in_turn)
        else:
            await self._app(scope, receive, send)
