"""Which German words can be guessed, and which are everyday enough to be an answer."""

import re

from tools.words.de import sources
from tools.words.de.meanings import first_sense, part_of_speech
from tools.words.frequency import zipf
from tools.words.labels import read_labels
from tools.words.lists import MeaningsByWord

LEAST_ZIPF = {4: 3.7, 5: 3.8, 6: 4.1, 7: 4.1, 8: 4.1}
# A word that is this much more common in English owes its frequency to English texts.
ENGLISH_LEAD = 0.5


def guesses() -> set[str]:
    """Without abbreviations, which have a capital after the first letter."""
    return {word for word in sources.pronounced() if word[1:].islower()} | sources.forms()


def candidates() -> set[str]:
    """Wiktionary explains only base forms, and Wikidata lacks most names."""
    familiar = read_labels("de").familiar
    known = {word.casefold() for word in familiar}
    common = {
        word
        for word in sources.senses()
        if re.fullmatch("[A-ZÄÖÜ]?[a-zäöüß]+", word)
        and word.casefold() in sources.forms()
        and word.casefold() not in known
        and zipf(word, "de") >= LEAST_ZIPF.get(len(word.casefold()), 9)
        and zipf(word, "en") < zipf(word, "de") + ENGLISH_LEAD
        and (word.islower() or word in sources.nouns())
    }
    # Most words can be made a noun: das Aber, das Gehen.
    return {word for word in common if word.islower() or word.lower() not in common} | familiar


def meanings(answers: list[str]) -> MeaningsByWord:
    labels = read_labels("de")
    found = {}
    for word in answers:
        if word.lower() in labels.written:
            found[word] = labels.written[word.lower()]
        elif text := first_sense(word, labels):
            found[word] = [(part_of_speech(word), text)]
    return found
