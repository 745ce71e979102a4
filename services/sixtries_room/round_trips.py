"""Sends commands on a connection of redis-py's, without its client.

Taking a connection from the pool and giving it back costs more than the round trip, so while
commands keep coming, one connection is kept for a moment.
"""

import asyncio
from typing import Any

from hiredis import pack_command
from redis.asyncio import ConnectionPool
from redis.asyncio.connection import AbstractConnection

from sixtries_runtime.redis_connection import TIMEOUT_SECONDS
from sixtries_runtime.tasks import Tasks

# Short, since only the pool notices a connection that was closed, or a new primary.
KEPT_SECONDS = 0.2

Command = tuple[Any, ...]


class RoundTrips:
    def __init__(self, pool: ConnectionPool) -> None:
        self._pool = pool
        self._kept: AbstractConnection | None = None
        self._kept_is_free = False
        self._releasing = Tasks()

    async def send(self, commands: list[Command]) -> list[Any]:
        """Returns a reply for each. After an error, any of them may have been carried out."""
        if self._kept and self._kept_is_free:
            connection, self._kept_is_free = self._kept, False
        else:
            connection = await self._pool.get_connection()  # type: ignore[no-untyped-call]
            if not self._kept:
                self._kept = connection
                asyncio.get_running_loop().call_later(KEPT_SECONDS, self._stop_keeping)
        try:
            return await _exchange(connection, commands)
        finally:
            if connection is self._kept:
                self._kept_is_free = True
            else:
                await self._pool.release(connection)

    def _stop_keeping(self) -> None:
        if self._kept and self._kept_is_free:
            self._releasing.spawn(self._pool.release(self._kept))
        self._kept, self._kept_is_free = None, False


async def _exchange(connection: AbstractConnection, commands: list[Command]) -> list[Any]:
    # With a timeout of its own, the connection would start a task for each write.
    usual_timeout, connection.socket_timeout = connection.socket_timeout, None
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            await connection.send_packed_command([b"".join(map(pack_command, commands))])
            return [await connection.read_response() for _ in commands]
    except BaseException:
        await connection.disconnect(nowait=True)  # a reply may be left unread
        raise
    finally:
        connection.socket_timeout = usual_timeout
