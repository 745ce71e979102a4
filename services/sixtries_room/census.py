"""Goes through every stored room, with commands that a restricted Redis user has."""

from collections.abc import AsyncIterator, Sequence
from importlib.resources import files
from typing import NamedTuple

from redis.asyncio import Redis

from sixtries_room import keys

# Games wait while the script runs, so it gets few rooms at a time.
BATCH = 50
_MEASURE = (files(__package__) / "lua" / "measure.lua").read_bytes()


class Size(NamedTuple):
    code: str
    bytes: int
    members: int


async def measure(redis: Redis, codes: Sequence[str]) -> list[Size]:
    """Leaves out the rooms that are gone."""
    sizes = await redis.register_script(_MEASURE)([*map(keys.room_key, codes)])
    return [Size(code, *size) for code, size in zip(codes, sizes, strict=True) if size[0]]


async def every_room(redis: Redis) -> AsyncIterator[list[Size]]:
    found = {key.decode() async for key in redis.scan_iter(keys.ANY_ROOM, 500)}
    codes = [key.rpartition(":")[2] for key in found]
    for first in range(0, len(codes), BATCH):
        yield await measure(redis, codes[first : first + BATCH])
