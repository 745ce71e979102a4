"""Keeps one very big room from filling the queue to the workers, where others would wait for it."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable
from typing import Generic, TypeVar

Item = TypeVar("Item")

MOST_OF_ONE_ROOM = 100


class Quota(Generic[Item]):
    def __init__(self, let_in: Callable[[Item], None]) -> None:
        self._let_in = let_in
        self._inside: Counter[str] = Counter()
        self._held: dict[str, deque[Item]] = defaultdict(deque)

    def add(self, code: str, item: Item) -> None:
        if self._inside[code] < MOST_OF_ONE_ROOM:
            self._inside[code] += 1
            self._let_in(item)
        else:
            self._held[code].append(item)

    def done(self, code: str) -> None:
        if held := self._held.get(code):
            self._let_in(held.popleft())
            return
        self._held.pop(code, None)
        self._inside[code] -= 1
        if not self._inside[code]:
            del self._inside[code]
