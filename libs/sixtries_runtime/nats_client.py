"""nats-py's client, made to leave a server that has stopped answering, and to deliver quickly.

nats-py shuts a socket down before it opens the next one. That waits for the server to read what
is unsent, which a frozen one never does, and with TLS for its close_notify. The overrides below are
of private methods; tests/operations/test_frozen_bus.py fails if nats-py drops them.
"""

import asyncio
from collections.abc import Callable, Iterable

from nats.aio.client import Client, Srv
from nats.aio.transport import TcpTransport
from nats.protocol.command import pub_cmd

CLOSE_SECONDS = 1


class AbortingClient(Client):
    def __init__(self) -> None:
        super().__init__()
        # By subject. One that returns True has taken the message, which its subscription's queue
        # and task then never see: they cost more than reading a leaderboard row does.
        self.shortcuts: dict[bytes, Callable[[bytes], bool]] = {}

    async def _process_msg(
        self, sid: int, subject: bytes, reply: bytes, data: bytes, headers: bytes
    ) -> None:
        shortcut = self.shortcuts.get(subject)
        if not (shortcut and shortcut(data)):
            await super()._process_msg(sid, subject, reply, data, headers)

    async def publish_all(self, messages: Iterable[tuple[str, bytes]]) -> None:
        """Takes subjects and payloads that need no checking. It must be connected."""
        commands = [pub_cmd(subject, "", data) for subject, data in messages]
        await self._send_command(b"".join(commands))
        await self._flush_pending()

    async def close(self) -> None:
        timer = asyncio.get_running_loop().call_later(CLOSE_SECONDS, self._abort_socket)
        try:
            await super().close()
        finally:
            timer.cancel()

    async def _process_op_err(self, e: Exception) -> None:
        if self.is_connected:  # nats-py reports no error when pings go unanswered
            await self._error_cb(e)
        await super()._process_op_err(e)

    async def _attempt_reconnect(self) -> None:
        self._abort_socket()
        await super()._attempt_reconnect()

    async def _select_next_server(self) -> None:
        """Tries the lost server last: a frozen one accepts, and then costs the whole timeout."""
        self._abort_socket()
        self._server_pool.sort(key=self._is_current)
        await super()._select_next_server()

    def _is_current(self, server: Srv) -> bool:
        return server is self._current_server

    def _abort_socket(self) -> None:
        if isinstance(self._transport, TcpTransport) and self._transport._io_writer:
            self._transport._io_writer.transport.abort()
