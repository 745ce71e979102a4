"""A set of words of one length, in a tenth of the memory of a `frozenset`."""

from bisect import bisect_left
from collections.abc import Iterator

# Every so many words, one is kept as a string of its own, for `bisect` to search at C's speed.
_BLOCK = 32


class WordList:
    def __init__(self, lines: str) -> None:
        """`lines` is sorted, with a line break after each word."""
        self.lines = lines
        self._width = lines.find("\n") + 1 or 1
        self._block = self._width * _BLOCK
        starts = range(0, len(lines), self._block)
        self._firsts = [lines[start : start + self._width] for start in starts]

    def __contains__(self, word: object) -> bool:
        line = f"{word}\n"
        if len(line) != self._width or line.count("\n") > 1:
            return False
        after = bisect_left(self._firsts, line) * self._block
        return self.lines.find(line, max(0, after - self._block), after + self._width) >= 0

    def __iter__(self) -> Iterator[str]:
        return iter(self.lines.split())

    def __len__(self) -> int:
        return len(self.lines) // self._width
