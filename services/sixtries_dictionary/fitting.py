"""What a board's colours say about its word, for a word that is not among the usual answers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, reduce
from operator import or_
from random import Random

from sixtries_protocol.client_out import WordTry
from sixtries_rules.colours import GREEN, GREY

# In an arrangement, a tile whose letter has not been found.
UNKNOWN = "?"


class WordIndex:
    """A set of its words is an integer with a bit for each.

    `Candidates` has sixteen bits for each, which is too slow to build for a whole guess list.
    """

    def __init__(self, lines: str, letters: int) -> None:
        self._lines, self._width = lines, letters + 1
        self._count = len(lines) // self._width
        self.every = (1 << self._count) - 1
        self.having = cache(self._having)

    def words_in(self, chosen: int) -> Iterator[str]:
        for bit in re.finditer("1", f"{chosen:0{self._count}b}"):
            start = bit.start() * self._width
            yield self._lines[start : start + self._width - 1]

    def _having(self, letter: str, at: int) -> int:
        to_bits = b"0" * ord(letter) + b"1" + b"0" * (255 - ord(letter))
        return int(self._lines[at :: self._width].encode("latin-1").translate(to_bits) or b"0", 2)


class Knowledge:
    """`found` counts the letters that the word has at least. It has no more of a `capped` one."""

    def __init__(self, alphabet: str, letters: int, tries: Sequence[WordTry]) -> None:
        self.found: Counter[str] = Counter()
        self.capped: set[str] = set()
        self.allowed = [set(alphabet) for _ in range(letters)]
        for attempt in tries:
            tiles = list(zip(attempt["text"], attempt["colours"], strict=True))
            self.found |= Counter(letter for letter, mark in tiles if mark != GREY)
            self.capped |= {letter for letter, mark in tiles if mark == GREY}
            for allowed, (letter, mark) in zip(self.allowed, tiles, strict=True):
                allowed &= {letter} if mark == GREEN else allowed - {letter}

    def search(self, index: WordIndex) -> Iterator[str]:
        """The words of a long list that fit."""
        chosen, absent, places = index.every, self.capped - self.found.keys(), self.allowed
        for at, allowed in enumerate(places):
            chosen &= reduce(or_, (index.having(letter, at) for letter in allowed - absent), 0)
        for letter in self.found:
            chosen &= reduce(or_, (index.having(letter, at) for at in range(len(places))))
        for word in index.words_in(chosen):
            counts = ((word.count(letter), least, letter) for letter, least in self.found.items())
            if all(n == least or (n > least and c not in self.capped) for n, least, c in counts):
                yield word

    def arrangements(self, chance: Random) -> Iterator[str]:
        """Every way to place the letters that have been found."""
        dead_ends: set[str] = set()

        def complete(begun: str, left: str) -> Iterator[str]:
            if not left:
                yield begun
                return
            allowed, is_dead_end = self.allowed[len(begun)], True
            for tile in chance.sample(options := sorted(set(left)), len(options)):
                fits = allowed - self.capped if tile == UNKNOWN else tile in allowed
                if fits and (rest := left.replace(tile, "", 1)) not in dead_ends:
                    for whole in complete(begun + tile, rest):
                        is_dead_end = False
                        yield whole
            if is_dead_end:
                dead_ends.add(left)

        return complete("", "".join(self.found.elements()).ljust(len(self.allowed), UNKNOWN))

    def filled(self, arrangement: str, preferred: Sequence[str]) -> str:
        """Gives each unknown tile the first letter that it may have, a new one if possible."""
        word = list(arrangement)
        for at, tile in enumerate(arrangement):
            if tile == UNKNOWN:
                possible = self.allowed[at] - self.capped
                word[at] = min((each for each in preferred if each in possible), key=word.count)
        return "".join(word)
