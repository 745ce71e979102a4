"""Which English words can be guessed, and which are everyday enough to be an answer."""

import json
import re
from collections.abc import Iterable, Iterator

from tools.sources import unpacked
from tools.words.en.meanings import Meanings
from tools.words.en.packages import ENGLISH_WORDS, SCOWL, WORDNET
from tools.words.en.wordnet import WordNet
from tools.words.frequency import zipf
from tools.words.labels import HERE, read_labels
from tools.words.lists import MeaningsByWord

GUESS_SIZE, EVERYDAY_SIZE, STEM_SIZE = 80, 40, 50
LEAST_ZIPF = {4: 3.6, 5: 2, 6: 4.15, 7: 4.2, 8: 4.1}
WORDS_IN_THEIR_OWN_RIGHT = {"famed", "jaded", "moped", "tired", "tweed"}
# SCOWL files the words that every country spells alike under "english".
SHARED_SPELLING = ("english",)
ANY_SPELLING = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")


def guesses() -> set[str]:
    listed = json.loads((unpacked(ENGLISH_WORDS) / "package/index.json").read_bytes())
    return _plain(listed) | _plain(_scowl(ANY_SPELLING, GUESS_SIZE))


def candidates() -> frozenset[str]:
    known = _scowl(ANY_SPELLING, STEM_SIZE)
    return read_labels("en").familiar | {
        word
        for word in _plain(_scowl(SHARED_SPELLING, EVERYDAY_SIZE))
        if len(word) in LEAST_ZIPF and zipf(word, "en") >= LEAST_ZIPF[len(word)]
        if known.isdisjoint(_stems(word)) or word in WORDS_IN_THEIR_OWN_RIGHT
    }


def meanings(answers: list[str]) -> MeaningsByWord:
    """At five letters for every guess too, which a host's own list may hold."""
    labels = read_labels("en")
    source = Meanings(WordNet(unpacked(WORDNET) / "usr/share/wordnet"), labels)
    picks = (HERE / "en/picked_senses.txt").read_text(encoding="utf-8")
    picked = dict(re.findall(r"(\w+):(\d+)", re.sub("#.*", "", picks)))
    found = {word: source.of(word) for word in guesses() if len(word) == 5}
    for word in answers:
        found[word] = senses = source.of(word)
        if senses and len(word) != 5 and word not in labels.written:
            found[word] = [senses[int(number) - 1] for number in picked.get(word, "1")]
    return found


def _stems(word: str) -> Iterator[str]:
    """The words that this one would be a regular inflection of."""
    if word.endswith("s") and not word.endswith("ss"):
        yield word[:-1]
    if word.endswith(("ies", "ied")):
        yield word[:-3] + "y"
    if word.endswith(("es", "ed")):
        yield from (word[:-1], word[:-2])
    # Five letters keep BEING and DOING; among longer words such forms would be one in four.
    if len(word) != 5 and (ending := re.search("(?<=...)(ing|ed|est|ly)$", word)):
        stem = word[: ending.start()]
        yield from (stem, stem + "e", re.sub(r"(.)\1$", r"\1", stem), re.sub("i$", "y", stem))


def _plain(words: Iterable[str]) -> set[str]:
    return {word for word in words if re.fullmatch("[a-z]+", word)}


def _scowl(spellings: Iterable[str], up_to_size: int) -> set[str]:
    folder = unpacked(SCOWL) / "usr/share/dict/scowl"
    return {
        word
        for spelling in spellings
        for path in folder.glob(f"{spelling}-words.*")
        if int(path.suffix[1:]) <= up_to_size
        for word in path.read_text(encoding="utf-8").split()
    }
