"""The two ways of running Six Tries that faults are aimed at."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

from redis.asyncio import Redis

from sixtries_cli.data_folder import DataFolder
from sixtries_protocol.calls import SERVICES
from tests.chaos.proxy import Proxy
from tests.support.command import Serve
from tests.support.stack import Stack, free_port

# Long enough for outages to cover their deadlines, short enough to keep the rooms playing.
PAUSES = {"SIXTRIES_COUNTDOWN_SECONDS": "0.8", "SIXTRIES_INTERMISSION_SECONDS": "0.8"}
PATIENCE = 45
# So that passing a file size limit fails a write, as a full disk does, and kills nothing.
SURVIVING_FILE_LIMITS = ["sh", "-c", 'trap "" XFSZ; exec "$@"', "sh"]


async def until_ready(processes):
    for process in processes:
        await asyncio.to_thread(process.wait_ready, PATIENCE)


class Processes:
    """Separately run services. Each reaches the bus and the store through proxies of its own.

    `links[kind]` lists the proxies in front of `nats`, `redis` or, for `clients`, the gateways.
    `links_of` has one instance's own, by the path of its log.
    """

    def __init__(self, stack):
        self.stack, self.links = stack, {"clients": [], "nats": [], "redis": []}
        self._instances, self.links_of = [], {}

    @classmethod
    @asynccontextmanager
    async def running(cls, folder, instances=1, env=None):
        async with AsyncExitStack() as held:
            stack = Stack(folder, PAUSES | (env or {}))
            system = cls(held.enter_context(await asyncio.to_thread(stack.start, ())))
            redis = stack.one("redis")
            redis.kill()
            redis.command = [*SURVIVING_FILE_LIMITS, *redis.command]
            redis.start()
            for service in SERVICES * instances:
                await system._add(service, held)
            system.urls = [f"http://127.0.0.1:{link.port}" for link in system.links["clients"]]
            await system.until_whole()
            yield system

    async def _add(self, service, held):
        async def link(kind, port):
            proxy = await Proxy(port).start()
            held.callback(proxy.stop)
            self.links[kind].append(proxy)
            return proxy

        links = {kind: await link(kind, self.stack.one(kind).port) for kind in ("nats", "redis")}
        env = {
            f"SIXTRIES_{kind.upper()}_URL": f"{kind}://127.0.0.1:{proxy.port}"
            for kind, proxy in links.items()
        }
        self._instances.append(process := self.stack.add_probed(service, env))
        self.links_of[process.log] = links
        if service == "gateway":
            await link("clients", process.port)

    def redis(self):
        return Redis(port=self.stack.one("redis").port, host="127.0.0.1", protocol=2)

    async def until_whole(self):
        await until_ready(self._instances)

    def logs(self):
        return self.stack.logs()


class Supervised:
    """One `sixtries serve`, always on the same port and data folder."""

    def __init__(self, serve):
        self.serve, self.urls = serve, [serve.url]

    @classmethod
    @asynccontextmanager
    async def running(cls, folder, env=None):
        system = cls(Serve(folder, env=PAUSES | (env or {}), port=free_port()))
        try:
            await system.until_whole()
            yield system
        finally:
            await system.stop()

    async def stop(self):
        return await asyncio.to_thread(self.serve.terminate, PATIENCE)

    def redis(self):
        return Redis.from_url(DataFolder(self.serve.data).running().redis_url, protocol=2)

    async def until_whole(self):
        await until_ready([self.serve])

    def logs(self):
        return self.serve.output
