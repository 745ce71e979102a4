"""The two ways of running Six Tries that faults are aimed at."""

import asyncio
from contextlib import ExitStack, asynccontextmanager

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


class OnStack:
    """Separately run services: `running` has the instances, and `urls` lead to the gateways."""

    def __init__(self, stack):
        self.stack, self.running, self.urls, self.logs = stack, {}, [], stack.logs

    async def until_ready(self):
        for process in list(self.running.values()):
            await asyncio.to_thread(process.wait_ready, PATIENCE)

    def redis(self):
        return Redis.from_url(self.stack.settings.redis_url, protocol=2)


class Proxied(OnStack):
    """Each instance has proxies of its own, in `links`, to `nats`, `redis` and from `clients`."""

    @classmethod
    @asynccontextmanager
    async def started(cls, folder, instances=1, env=None):
        with Stack(folder, PAUSES | (env or {})) as stack, ExitStack() as held:
            system = cls(await asyncio.to_thread(stack.start, ()))
            redis = stack.one("redis")
            redis.kill()
            redis.command = [*SURVIVING_FILE_LIMITS, *redis.command]
            redis.start()
            for service in SERVICES * instances:
                await system._add(service, held)
            await system.until_ready()
            yield system

    async def _add(self, service, held):
        links, env = {}, {}
        for kind in ("nats", "redis"):
            links[kind] = await Proxy(self.stack.one(kind).port).start()
            env[f"SIXTRIES_{kind.upper()}_URL"] = f"{kind}://127.0.0.1:{links[kind].port}"
        process = self.stack.add_probed(service, env)
        self.running[process.log], process.links = process, links
        if service == "gateway":
            links["clients"] = await Proxy(process.port).start()
            self.urls.append(f"http://127.0.0.1:{links['clients'].port}")
        for link in links.values():
            held.callback(link.stop)

    def links(self, kind):
        return [each.links[kind] for each in self.running.values() if kind in each.links]


class Supervised:
    """One `sixtries serve`, always on the same port and data folder."""

    def __init__(self, serve):
        self.serve, self.urls = serve, [serve.url]

    @classmethod
    @asynccontextmanager
    async def started(cls, folder, env=None):
        system = cls(Serve(folder, env=PAUSES | (env or {}), port=free_port()))
        try:
            await system.until_ready()
            yield system
        finally:
            await system.stop()
        assert "Traceback" not in system.logs()

    async def stop(self):
        return await asyncio.to_thread(self.serve.terminate, PATIENCE)

    def redis(self):
        return Redis.from_url(DataFolder(self.serve.data).running().redis_url, protocol=2)

    async def until_ready(self):
        await asyncio.to_thread(self.serve.wait_ready, PATIENCE)

    def logs(self):
        return self.serve.output
