"""What a board's colours say about its word, for a word that is not among the usual answers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from sixtries_protocol.client_out import WordTry
from sixtries_rules.colours import GREEN, GREY

# In an arrangement, a tile whose letter has not been found.
UNKNOWN = "?"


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

    def search(self, lines: str) -> Iterator[str]:
        """The fitting words of a text that has one on each line."""
        absent = self.capped - self.found.keys()
        tiles = "".join(f"[{''.join(allowed - absent)}]" for allowed in self.allowed)
        having = "".join(f"(?=.*{letter})" for letter in self.found)
        for word in re.findall(f"\n(?=({tiles})\n){having}", "\n" + lines):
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
