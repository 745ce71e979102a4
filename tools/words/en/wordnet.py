"""Reads WordNet's database files: the senses of a word, and the words it may be a form of."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
# A sense key numbers its part of speech; 5 is a second kind of adjective.
NUMBERED_PARTS = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}
PERSON_CATEGORY = "18"
_EXAMPLES = re.compile(r'[ ;:,(]*(?:e\.g\.|as in)?[ ,:]*".*')
_S_ENDINGS = [("s", ""), ("ies", "y"), *((f"{last}es", last) for last in "hosxz")]
ENDINGS = {
    "noun": [*_S_ENDINGS, ("men", "man")],
    "verb": [*_S_ENDINGS, ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    "adjective": [("er", "e"), ("er", ""), ("est", "e"), ("est", "")],
    "adverb": [],
}


@dataclass(frozen=True)
class Sense:
    """`uses` counts it in WordNet's tagged texts; `labels` are such as "slang" or "obscenity"."""

    part: str
    gloss: str
    rank: int
    uses: int
    synonyms: tuple[str, ...]
    labels: frozenset[str]
    is_person: bool


@dataclass(frozen=True)
class _Synset:
    words: tuple[str, ...]
    usages: tuple[str, ...]
    is_person: bool
    gloss: str


class WordNet:
    def __init__(self, folder: Path) -> None:
        self._synsets: dict[tuple[str, str], _Synset] = {}
        self._offsets: dict[tuple[str, str], list[str]] = {}
        self._irregular: dict[tuple[str, str], list[str]] = defaultdict(list)
        for suffix, part in PARTS.items():
            for line in _lines(folder / f"data.{suffix}"):
                self._synsets[part, line[:8]] = _synset(line)
            for word, _, count, *rest in map(str.split, _lines(folder / f"index.{suffix}")):
                self._offsets[part, word] = rest[-int(count) :]
            for form, *bases in map(str.split, _lines(folder / f"{suffix}.exc")):
                self._irregular[part, form] += bases
        self._uses: dict[tuple[str, str, int], int] = {}
        for key, number, uses in map(str.split, _lines(folder / "cntlist.rev")):
            word, kind = key.split("%")
            self._uses[NUMBERED_PARTS[kind[0]], word, int(number)] = int(uses)

    def senses(self, word: str, part: str) -> Iterator[Sense]:
        """Most common first. Those in which the word is a name are left out."""
        rank = 0
        for number, offset in enumerate(self._offsets.get((part, word), []), 1):
            synset = self._synsets[part, offset]
            if word in synset.words:
                labels = {name for at in synset.usages for name in self._synsets["noun", at].words}
                uses = self._uses.get((part, word, number), 0)
                yield Sense(
                    part,
                    synset.gloss,
                    rank,
                    uses,
                    synset.words,
                    frozenset(labels),
                    synset.is_person,
                )
                rank += 1

    def irregular_bases(self, word: str, part: str) -> list[str]:
        return [base for base in self._irregular.get((part, word), []) if base != word]

    def regular_bases(self, word: str, part: str) -> list[str]:
        """The first that is a word, so that HOPED is a form of HOPE and not of HOP."""
        if word.endswith("ss") or (part, word) in self._irregular:
            return []
        bases = [word.removesuffix(old) + new for old, new in ENDINGS[part] if word.endswith(old)]
        return [base for base in bases if (part, base) in self._offsets][:1]


def _lines(path: Path) -> list[str]:
    """The licence at the top of a file is indented."""
    return [line for line in path.read_text(encoding="utf-8").splitlines() if line[0] != " "]


def _synset(line: str) -> _Synset:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    words = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
    return _Synset(
        words=tuple(re.sub(r"\(\w+\)$", "", word) for word in words),
        usages=tuple(re.findall(r";u (\d{8}) n", head)),
        is_person=fields[1] == PERSON_CATEGORY,
        gloss=_EXAMPLES.sub("", gloss).strip(),
    )
