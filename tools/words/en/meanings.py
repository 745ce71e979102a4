"""Chooses up to three meanings of a word that a class can be shown."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tools.words.en.wordnet import PARTS, Sense, WordNet
from tools.words.labels import Labels

MOST_MEANINGS, MOST_INHERITED = 3, 2
# Beside a sense with this many uses, one with none is an oddity.
WELL_ATTESTED = 5
LONG_GLOSS = 100
OFFENSIVE_LABELS = {"obscenity", "ethnic_slur", "disparagement", "slang"}


class Meanings:
    def __init__(self, wordnet: WordNet, labels: Labels) -> None:
        self._wordnet = wordnet
        self._labels = labels

    def of(self, word: str) -> list[tuple[str, str]]:
        """Pairs of part of speech and text, the most common first."""
        if word in self._labels.written:
            return self._labels.written[word]
        if word in self._labels.undefined:
            return []
        own = _ranked([sense for part in PARTS.values() for sense in self._fit(word, part)])
        inherited = _ranked(list(self._of_base_words(word, has_own=bool(own))))
        senses = _ranked(own + inherited[:1]) if own else inherited[:MOST_INHERITED]
        senses = senses[:MOST_MEANINGS]
        if senses and senses[0].uses >= WELL_ATTESTED:
            senses = [sense for sense in senses if sense.uses]
        return [(sense.part, _shortened(sense.gloss)) for sense in senses]

    def _fit(self, word: str, part: str) -> Iterator[Sense]:
        dropped = self._labels.dropped_senses.get(word, ())
        for sense in self._wordnet.senses(word, part):
            about = " ".join([sense.gloss, *sense.synonyms]).replace("_", " ")
            if not (
                sense.labels & OFFENSIVE_LABELS
                # A rare, later sense that names a kind of person is mostly an insult: SHEEP, LOUSE.
                or (sense.is_person and sense.rank and not sense.uses)
                or self._labels.unfit.search(about)
                or any(phrase in sense.gloss for phrase in dropped)
            ):
                yield sense

    def _of_base_words(self, word: str, has_own: bool) -> Iterator[Sense]:
        for part in PARTS.values():
            bases = self._wordnet.irregular_bases(word, part)
            # Beside a meaning of its own, -er and -ing are seldom endings: OFFER, SWING.
            if not has_own or word.endswith(("s", "ed")):
                bases += self._wordnet.regular_bases(word, part)
            for base in bases:
                if base not in self._labels.undefined:
                    for sense in self._fit(base, part):
                        yield replace(sense, gloss=f"(from “{base}”) {sense.gloss}")


def _ranked(senses: list[Sense]) -> list[Sense]:
    """By use, but each further sense of a part of speech counts for less, to get variety."""
    return sorted(senses, key=lambda sense: -(sense.uses + 1) / (sense.rank + 1) ** 2)


def _shortened(gloss: str) -> str:
    """A long gloss ends at its first semicolon outside brackets."""
    if len(gloss) > LONG_GLOSS:
        gloss = re.split(r";(?![^(]*\))", gloss)[0]
    return re.sub(r"`([^']*)'", r"‘\1’", " ".join(gloss.split()))
