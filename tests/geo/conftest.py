import json
from contextlib import asynccontextmanager
from datetime import datetime

import pytest

from sixtries_geo.atlas import Atlas
from sixtries_geo.service import running
from sixtries_runtime.redis_connection import connect_redis
from sixtries_runtime.service import Context
from tests.support.stack import Stack


class Geo:
    """A geo service in this process, on a real bus and store, with a clock that the test sets."""

    def __init__(self, servers):
        self.servers = servers
        self.set_clock("2026-11-07T12:00")

    def set_clock(self, utc):
        self.now = datetime.fromisoformat(utc + "Z").timestamp()

    @asynccontextmanager
    async def started(self):
        self.bus = await self.servers.bus()
        self.context = Context(self.servers.settings, self.bus, "test")
        async with running(self.context, lambda: self.now):
            yield self
            await self.bus.stop_taking_work()
        await self.bus.close()

    async def ask(self, call, **fields):
        return await self.bus.request(call, call.request(**fields), timeout=20)

    async def read(self, call, **fields):
        return json.loads((await self.ask(call, **fields)).text)


@pytest.fixture(scope="session")
def atlas():
    return Atlas()


@pytest.fixture(scope="session")
def servers(tmp_path_factory):
    quick = {"SIXTRIES_REDIS_FSYNC": "everysec"}
    with Stack(tmp_path_factory.mktemp("geo"), quick).start(services=()) as started:
        yield started


@pytest.fixture
async def store(servers):
    async with connect_redis(servers.settings) as redis:
        await redis.flushall()
        yield redis


@pytest.fixture
def stopped_geo(servers, store):
    return Geo(servers)


@pytest.fixture
async def geo(stopped_geo):
    async with stopped_geo.started() as started:
        yield started
