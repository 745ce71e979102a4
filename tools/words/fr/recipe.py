"""Which French words can be guessed, and which are everyday enough to be an answer."""

from functools import cache

from tools.sources import unpacked
from tools.words.familiar import checked_familiar
from tools.words.fr.meanings import first_senses, parts_of_speech
from tools.words.fr.packages import DICTIONARY
from tools.words.hunspell import Hunspell
from tools.words.labels import read_labels
from tools.words.lists import MeaningsByWord


@cache
def guesses() -> set[str]:
    """Without Lexique's words: its licence and the dictionary's cannot share a file."""
    return Hunspell(unpacked(DICTIONARY) / "package").forms()


def candidates() -> set[str]:
    return checked_familiar("fr", guesses())


def meanings(answers: list[str]) -> MeaningsByWord:
    labels, parts = read_labels("fr"), parts_of_speech(answers)
    senses = first_senses(set(answers) - labels.undefined, labels)
    return {word: [(parts[word], text)] for word, text in senses.items()} | labels.written
