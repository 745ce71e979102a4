"""What waits for the workers. Rooms take turns, and within a room the order is kept.

What comes for a room joins whatever that room already has waiting. The workers store and announce
it as one change, so the longer the queue is, the less each operation costs.
"""

from collections import OrderedDict
from typing import Generic, TypeVar

Item = TypeVar("Item")


class RoomQueue(Generic[Item]):
    def __init__(self) -> None:
        self._rooms: OrderedDict[str, list[Item]] = OrderedDict()

    def __bool__(self) -> bool:
        return bool(self._rooms)

    @property
    def first(self) -> Item:
        return next(iter(self._rooms.values()))[0]

    def add(self, code: str, item: Item) -> None:
        self._rooms.setdefault(code, []).append(item)

    def put_back(self, code: str, item: Item) -> None:
        self._rooms.setdefault(code, []).insert(0, item)
        self._rooms.move_to_end(code, last=False)

    def take(self, most: int) -> list[Item]:
        taken: list[Item] = []
        while self._rooms and (space := most - len(taken)) > 0:
            code, items = self._rooms.popitem(last=False)
            taken += items[:space]
            if len(items) > space:
                self._rooms[code] = items[space:]
                self._rooms.move_to_end(code, last=False)
        return taken
