"""How a command reaches the system: by the addresses given, or else through the data folder."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from redis.asyncio import Redis
from redis.exceptions import RedisError

from sixtries_cli.children import LOOK_SECONDS, Children
from sixtries_cli.data_folder import DataFolder
from sixtries_cli.failure import Failure
from sixtries_cli.private_servers import STOP_SECONDS, private_redis
from sixtries_runtime.bus import Bus
from sixtries_runtime.nats_connection import connect_nats
from sixtries_runtime.redis_connection import STORE_ERRORS, connect_redis
from sixtries_runtime.settings import Settings

CONNECT_SECONDS = 3
COPY_SECONDS = 120


@asynccontextmanager
async def the_bus(settings: Settings) -> AsyncIterator[Bus]:
    if not settings.nats_url:
        folder = DataFolder.of(settings)
        if not (serve := folder.running()):
            raise Failure(
                f"Nothing is running on {folder.path}: "
                "start `sixtries serve`, or give --data-dir or SIXTRIES_NATS_URL."
            )
        settings = settings.model_copy(update={"nats_url": serve.nats_url})
    try:
        async with asyncio.timeout(CONNECT_SECONDS):
            bus = Bus(await connect_nats(settings, "sixtries-command"))
    except TimeoutError:
        raise Failure(f"Cannot reach the bus at {', '.join(settings.nats_url)}.") from None
    try:
        yield bus
    finally:
        await bus.close()


def require_data(settings: Settings) -> None:
    """For a command that only reads, which would take a mistyped folder for an empty store."""
    folder = DataFolder.of(settings)
    if not settings.redis_url and not folder.redis.is_dir():
        raise Failure(f"{folder.path} holds no data: give --data-dir or SIXTRIES_REDIS_URL.")


@asynccontextmanager
async def the_store(settings: Settings) -> AsyncIterator[Redis]:
    """If nothing is running on the data folder, a temporary Redis is started on it."""
    folder = DataFolder.of(settings)
    if not settings.redis_url and (serve := folder.running()):
        settings = settings.model_copy(update={"redis_url": serve.redis_url})
    try:
        async with (
            connect_redis(settings, COPY_SECONDS)
            if settings.redis_url
            else _own_redis(folder, settings)
        ) as store:
            yield store
    except RedisError as error:
        raise Failure(f"Cannot use the store: {error}") from None


@asynccontextmanager
async def _own_redis(folder: DataFolder, settings: Settings) -> AsyncIterator[Redis]:
    with folder.locked() as lock, closing(Children(lock)) as children:
        server, url = private_redis(folder, settings)
        children.start(server)
        private = settings.model_copy(update={"redis_url": url})
        async with connect_redis(private, COPY_SECONDS) as store:
            while not await _has_loaded(store):
                children.check_started()
                children.restart_dead()
                await asyncio.sleep(LOOK_SECONDS)
            yield store
        await children.stop([server], STOP_SECONDS)


async def _has_loaded(store: Redis) -> bool:
    try:
        await store.dbsize()
    except STORE_ERRORS:
        return False
    return True
