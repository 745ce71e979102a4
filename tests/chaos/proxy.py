"""A loopback TCP proxy that can cut, delay and withhold what passes through it."""

import asyncio
from contextlib import suppress
from time import monotonic


class Proxy:
    """`delay` is in seconds, each way. While `refusing`, new connections are dropped at once."""

    def __init__(self, target_port):
        self.target_port = target_port
        self.delay, self.refusing = 0, False
        self._writers, self._trap = set(), None

    async def start(self):
        self._server = await asyncio.start_server(self._join, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    def stop(self):
        self._server.close()
        self.cut()

    def cut(self):
        for writer in self._writers:
            writer.transport.abort()

    async def withhold_reply(self, matches):
        """Waits for a request that `matches`, and returns its reply, which is never passed on."""
        reply = asyncio.get_running_loop().create_future()
        self._trap = matches, reply
        try:
            return await reply
        finally:
            self._trap = None

    async def _join(self, client_reader, client):
        ends, caught = [client], []

        def on_request(data):
            if self._trap and self._trap[0](data):
                caught.append(self._trap[1])
                self._trap = None
            return True

        def on_reply(data):
            if caught and not caught[0].done():
                caught[0].set_result(data)
            return not caught

        with suppress(OSError, asyncio.CancelledError):
            if not self.refusing:
                server_reader, server = await asyncio.open_connection("127.0.0.1", self.target_port)
                ends.append(server)
                self._writers.update(ends)
                await asyncio.gather(
                    self._carry(client_reader, server, on_request),
                    self._carry(server_reader, client, on_reply),
                )
        for end in ends:
            end.transport.abort()
            self._writers.discard(end)

    async def _carry(self, reader, writer, lets_pass):
        under_way = asyncio.Queue()

        async def deliver():
            while True:
                due, data = await under_way.get()
                if (wait := due - monotonic()) > 0:
                    await asyncio.sleep(wait)
                if not data or writer.is_closing():
                    return writer.close()
                writer.write(data)

        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(deliver())
            with suppress(OSError):
                while data := await reader.read(2**18):
                    if lets_pass(data):
                        under_way.put_nowait((monotonic() + self.delay, data))
            under_way.put_nowait((0, b""))
