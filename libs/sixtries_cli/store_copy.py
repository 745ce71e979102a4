"""Reading all our keys out of Redis, and putting them back."""

import re
from collections.abc import AsyncIterator
from importlib.resources import files

from redis.asyncio import Redis

from sixtries_cli.archive import KEY_PREFIX, Record

BATCH = 500
WRITERS = {"string": "SET", "hash": "HSET", "list": "RPUSH", "set": "SADD", "zset": "ZADD"}
_HASH_TAG = re.compile(r"\{\w+\}")


async def our_keys(store: Redis) -> set[str]:
    return {key.decode() async for key in store.scan_iter(f"{KEY_PREFIX}*", BATCH)}


async def dump(store: Redis) -> AsyncIterator[Record]:
    """Keys that change together share a hash tag, so each tag is read at one instant.

    A room then never disagrees with its deadline, and games wait for one tag at a time.
    """
    script = store.register_script(files("sixtries_cli").joinpath("dump.lua").read_text())
    keys = await our_keys(store)
    tags = {tag[0] for key in keys if (tag := _HASH_TAG.search(key))}
    loose = [key for key in keys if not _HASH_TAG.search(key)]
    reads: list[tuple[list[str], list[str]]] = [([], [f"{KEY_PREFIX}*{tag}*"]) for tag in tags]
    reads += [(loose[first : first + BATCH], []) for first in range(0, len(loose), BATCH)]
    for batch, pattern in reads:
        for key, kind, expiry, items in await script(batch, pattern):
            yield Record(key=key, type=kind.decode(), expires_at=expiry or None, items=items)


async def replace(store: Redis, old_keys: set[str], records: list[Record]) -> None:
    """One transaction: if it is cut off, or Redis has no room for it, the old data stays."""
    async with store.pipeline(transaction=True) as transaction:
        for key in old_keys | {record.key for record in records}:
            transaction.delete(key)
        for record in records:
            transaction.execute_command(WRITERS[record.type], record.key, *record.items)
            if record.expires_at:
                transaction.pexpireat(record.key, record.expires_at)
        await transaction.execute()
