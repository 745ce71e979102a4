"""Lets only a few API requests go on in each turn of the event loop.

A whole room may ask at once, and one call may release all of its answers. Sockets are read and
written between the turns.
"""

import asyncio

from starlette.types import ASGIApp, Message, Receive, Scope, Send

STEPS_PER_TURN = 32


class Turnstile:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._places = asyncio.Semaphore(STEPS_PER_TURN)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_in_turn(message: Message) -> None:
            if message["type"] == "http.response.start":
                await self._turn()
            await send(message)

        if scope.get("path", "").startswith("/api/"):
            await self._turn()
            await self._app(scope, receive, send_in_turn)
        else:
            await self._app(scope, receive, send)

    async def _turn(self) -> None:
        async with self._places:
            await asyncio.sleep(0)
