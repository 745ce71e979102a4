"""Long requests, queued so that the draw and the guess list never wait behind a pile of them."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic

from sixtries_protocol.calls import Reply, Request
from sixtries_protocol.errors import unavailable

MAX_WAITING = 100


class SideWork(Generic[Request, Reply]):
    """Handles one request at a time. The handler must leave the event loop free as it works."""

    def __init__(self, handle: Callable[[Request], Awaitable[Reply]]) -> None:
        self._handle = handle
        self._turn = asyncio.Lock()
        self._under_way: dict[str, asyncio.Task[Reply]] = {}

    async def __call__(self, request: Request) -> Reply:
        """Equal requests share the work: a class asks at once, and the bus repeats a slow call."""
        key = request.model_dump_json()
        if key not in self._under_way:
            if len(self._under_way) >= MAX_WAITING:
                raise unavailable()
            self._under_way[key] = asyncio.create_task(self._in_turn(request))
            self._under_way[key].add_done_callback(lambda _: self._under_way.pop(key))
        return await asyncio.shield(self._under_way[key])

    async def _in_turn(self, request: Request) -> Reply:
        async with self._turn:
            return await self._handle(request)
