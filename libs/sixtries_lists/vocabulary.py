"""What the reader of hosts' lists needs to know about a game's items."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sixtries_protocol.puzzles import ListReason


@dataclass(frozen=True)
class Match:
    """What a text names, perhaps only `by_code`. With no `answer` it is unknown or `ambiguous`.

    `reason` and `letter` say why it cannot be played. A `mendable` text, such as "der Hund", counts
    as an item when the list's layout is worked out.
    """

    answer: str | None = None
    unusual: bool = False
    ambiguous: bool = False
    suggestions: Sequence[str] = ()
    by_code: bool = False
    spelling: str | None = None
    reason: ListReason | None = None
    letter: str | None = None
    mendable: bool = False


@dataclass(frozen=True)
class Wording:
    """The words around the items in one language's lists, in lower case.

    `title_words` make a phrase a title. `topics` are as often an item as a title. `minor_words`
    stand inside phrases, and include the `articles`.
    """

    title_words: frozenset[str]
    topics: frozenset[str]
    articles: frozenset[str]
    conjunctions: frozenset[str]
    minor_words: frozenset[str]


@dataclass(frozen=True)
class Vocabulary:
    """`recognise` is asked about every cell, so must be quick; `suggest` only about a few.

    `headings` are the game's own column titles, in lower case. With `single_words`, no item has a
    space in it, so spaces can separate items. A text that is `nearly_one` item is not split.
    Where nearly any word can be played, titles and phrases are told from items by `wording`.
    """

    recognise: Callable[[str], Match]
    headings: frozenset[str] = frozenset()
    suggest: Callable[[str], Sequence[str]] = lambda _: ()
    single_words: bool = False
    nearly_one: Callable[[str], bool] = lambda _: False
    wording: Wording | None = None

    def knows(self, text: str) -> bool:
        match = self.recognise(text) if text else Match()
        return match.answer is not None or match.ambiguous or match.mendable

    def plays(self, text: str) -> bool:
        return bool(text) and self.recognise(text).answer is not None
