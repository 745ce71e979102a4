"""A Redis that is out of memory or out of disk."""

from contextlib import asynccontextmanager, suppress

import psutil

from tests.support.stack import until


def limit_files(redis, size=None):
    """To Redis this is a full disk. Without a size, there is room again."""
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(redis.popen.pid)
        _, hard = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (hard if size is None else size, hard))


def journal_size(stack):
    return max(path.stat().st_size for path in stack.folder.glob("*/appendonlydir/*.incr.aof"))


@asynccontextmanager
async def redis_full(run):
    async with run.system.redis() as redis:
        await redis.config_set("maxmemory", 1)
        told = run.ledger.unavailable
        await until(lambda: run.ledger.unavailable > told, "a player to be told `unavailable`")
        yield
        await redis.config_set("maxmemory", 0)


@asynccontextmanager
async def redis_cannot_write(run):
    """With `appendfsync always` Redis exits at a failed write. It is started again each time."""
    stack, told = run.system.stack, run.ledger.unavailable
    redis, size = stack.one("redis"), journal_size(stack) + 300
    limit_files(redis, size)

    def a_player_is_told():
        if redis.popen.poll() is not None:
            limit_files(redis.start(), size)
        return run.ledger.unavailable > told

    await until(a_player_is_told, "a player to be told `unavailable`")
    yield
    redis.kill()  # what was only in its memory must not have been called stored
    redis.start()
