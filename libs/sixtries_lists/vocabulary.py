"""What the reader of hosts' lists needs to know about a game's items."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Match:
    """What a text names, perhaps only `by_code`. With no `answer` it is unknown or `ambiguous`."""

    answer: str | None = None
    unusual: bool = False
    ambiguous: bool = False
    suggestions: Sequence[str] = ()
    by_code: bool = False
    spelling: str | None = None


@dataclass(frozen=True)
class Vocabulary:
    """`recognise` is asked about every cell, so must be quick; `suggest` only about a few.

    `headings` are the game's own column titles, in lower case. With `single_words`, no item has a
    space in it, so spaces can separate items. A text that is `nearly_one` item is not split.
    """

    recognise: Callable[[str], Match]
    headings: frozenset[str] = frozenset()
    suggest: Callable[[str], Sequence[str]] = lambda _: ()
    single_words: bool = False
    nearly_one: Callable[[str], bool] = lambda _: False

    def knows(self, text: str) -> bool:
        match = self.recognise(text) if text else Match()
        return match.answer is not None or match.ambiguous
