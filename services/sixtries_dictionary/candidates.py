"""Which answers still fit a board, and how a guess would divide them."""

import sys
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress
from operator import mul

from sixtries_protocol.client_out import WordTry
from sixtries_rules.colours import GREEN, GREY

# A letter, and either its position from 0, or minus the least number of times that it occurs.
Trait = tuple[str, int]


def traits(word: str) -> Iterator[Trait]:
    """Two for each tile. A guess's colours tell exactly which of its traits the answer shares."""
    for position, letter in enumerate(word):
        yield letter, position
        yield letter, -word.count(letter, 0, position + 1)


class Candidates:
    """Words of up to eight letters, indexed so that one operation works on all of them.

    A column is an integer with 16 bits for each word. A set of words is a column of 0s and 1s, so
    a try costs a dozen ANDs. Colouring every word instead takes some hundred times as long.
    """

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        having: dict[Trait, array[int]] = defaultdict(lambda: array("H", bytes(2 * len(words))))
        for number, word in enumerate(words):
            for trait in traits(word):
                having[trait][number] = 1
        self._having = {trait: _column(cells) for trait, cells in having.items()}
        self._all = _column(array("H", [1]) * len(words))

    def fitting(self, tries: Sequence[WordTry]) -> list[str]:
        """Those that would have given every try its colours."""
        return list(compress(self.words, self._agreeing(_told(tries))))

    def allowed_in_hard_mode(self, tries: Sequence[WordTry]) -> list[str]:
        found = ((trait, shared) for trait, shared in _told(tries) if shared)
        return list(compress(self.words, self._agreeing(found)))

    def left_by(self, guess: str, earlier: Sequence[WordTry] = ()) -> int:
        """How many words the guess leaves, summed over each fitting word as the answer."""
        colourings = 0
        for trait in traits(guess):
            colourings = colourings << 1 | self._having.get(trait, 0)
        cells: Iterable[int] = self._cells(colourings)
        if earlier:
            cells = compress(cells, self._agreeing(_told(earlier)))
        groups = Counter(cells).values()
        return sum(map(mul, groups, groups))

    def trait_counts(self) -> dict[Trait, int]:
        return {trait: having.bit_count() for trait, having in self._having.items()}

    def scores(self, weights: Mapping[Trait, int]) -> dict[str, int]:
        """Each word's sum over its traits. A weight is below 4,096, so that 16 fit in a cell."""
        sums = sum(self._having[trait] * weight for trait, weight in weights.items() if weight)
        return dict(zip(self.words, self._cells(sums), strict=True))

    def _agreeing(self, told: Iterable[tuple[Trait, bool]]) -> "array[int]":
        chosen = self._all
        for trait, shared in told:
            having = self._having.get(trait, 0)
            chosen &= having if shared else ~having
        return self._cells(chosen)

    def _cells(self, column: int) -> "array[int]":
        return array("H", column.to_bytes(2 * len(self.words), sys.byteorder))


def _column(cells: "array[int]") -> int:
    return int.from_bytes(cells, sys.byteorder)


def _told(tries: Sequence[WordTry]) -> Iterator[tuple[Trait, bool]]:
    """Each trait of each guess, and whether the answer has it."""
    for attempt in tries:
        guess, marks = attempt["text"], attempt["colours"]
        found = Counter(letter for letter, mark in zip(guess, marks, strict=True) if mark != GREY)
        for letter, place in traits(guess):
            shared = marks[place] == GREEN if place >= 0 else found[letter] >= -place
            yield (letter, place), shared
