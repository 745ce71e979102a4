"""Spreads a crowd's steps over turns of the event loop, so that sockets are served in between."""

import asyncio


class Turns:
    def __init__(self, steps_per_turn: int) -> None:
        self._places = asyncio.Semaphore(steps_per_turn)

    async def wait(self) -> None:
        async with self._places:
            await asyncio.sleep(0)
