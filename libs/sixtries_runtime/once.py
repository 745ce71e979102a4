"""A bounded cache of things that are costly to make and never change."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, NamedTuple, TypeVar

Value = TypeVar("Value")

# Counted for each entry besides its value, so that small ones are bounded too.
ENTRY_BYTES = 1024


class _Entry(NamedTuple, Generic[Value]):
    value: Value
    size: int
    expiry: asyncio.TimerHandle


class Once(Generic[Value]):
    """Those who ask while a value is being made share that work. A failure is not kept."""

    def __init__(self, megabytes: int, size_of: Callable[[Value], int], seconds: float = 600):
        self._free, self._size_of, self._seconds = megabytes * 2**20, size_of, seconds
        self._kept: OrderedDict[Hashable, _Entry[Value]] = OrderedDict()
        self._making: dict[Hashable, asyncio.Task[Value]] = {}

    async def get(self, key: Hashable, make: Callable[[], Awaitable[Value]]) -> Value:
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key].value
        if key not in self._making:
            self._making[key] = asyncio.create_task(self._make(key, make))
        return await asyncio.shield(self._making[key])

    async def _make(self, key: Hashable, make: Callable[[], Awaitable[Value]]) -> Value:
        try:
            value = await make()
        finally:
            del self._making[key]
        size = self._size_of(value) + ENTRY_BYTES
        # The newest stays even if it is over the bound alone, or it would be made for each asker.
        while self._kept and size > self._free:
            self._drop(next(iter(self._kept)))
        expiry = asyncio.get_running_loop().call_later(self._seconds, self._drop, key)
        self._kept[key] = _Entry(value, size, expiry)
        self._free -= size
        return value

    def _drop(self, key: Hashable) -> None:
        entry = self._kept.pop(key)
        entry.expiry.cancel()
        self._free += entry.size
