"""How many answers still fit a board."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from sixtries_protocol.client_out import WordTry
from sixtries_rules.colours import GREEN, GREY


class Candidates:
    """A set of answers is an integer with a bit for each, so a try costs a dozen ANDs.

    Colouring every answer instead takes some hundred times as long.
    """

    def __init__(self, answers: Sequence[str]) -> None:
        self._answers = frozenset(answers)
        self._with_letter_at: dict[tuple[str, int], int] = defaultdict(int)
        self._with_at_least: dict[tuple[str, int], int] = defaultdict(int)
        for number, answer in enumerate(self._answers):
            for position, letter in enumerate(answer):
                self._with_letter_at[letter, position] |= 1 << number
                self._with_at_least[letter, answer.count(letter, 0, position + 1)] |= 1 << number

    def counts(self, answer: str, tries: Sequence[WordTry]) -> list[int]:
        """Before each try and after the last. A host's own answer counts, listed or not."""
        fitting = [(1 << len(self._answers)) - 1]
        for attempt in tries:
            fitting.append(self._narrowed(fitting[-1], attempt))
        return [bits.bit_count() + (answer not in self._answers) for bits in fitting]

    def _narrowed(self, fitting: int, attempt: WordTry) -> int:
        tiles = list(zip(attempt["text"], attempt["colours"], strict=True))
        found = Counter(letter for letter, colour in tiles if colour != GREY)
        for position, (letter, colour) in enumerate(tiles):
            here = self._with_letter_at.get((letter, position), 0)
            fitting &= here if colour == GREEN else ~here
            if colour == GREY:
                fitting &= ~self._with_at_least.get((letter, found[letter] + 1), 0)
            else:
                fitting &= self._with_at_least.get((letter, found[letter]), 0)
        return fitting
