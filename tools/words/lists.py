"""Makes a language's lists from its labels and its `recipe.py`, which has these functions:

guesses()          words of any length and spelling; those that cannot be played are left out here
candidates()       everyday base forms in their true spelling, cut by frequency
meanings(answers)  optional: pairs of part of speech and text by word, for every answer at least
"""

from collections.abc import Iterable
from dataclasses import dataclass
from importlib import import_module

from sixtries_protocol.game_settings import DRAWN_LENGTHS
from sixtries_rules.lexicon import LEXICONS, Lexicon
from tools.names.lists import RULINGS, rude_words
from tools.words.frequency import zipf
from tools.words.labels import read_labels
from tools.words.profanity import suspects, with_endings

MeaningsByWord = dict[str, list[tuple[str, str]]]


@dataclass(frozen=True)
class Lists:
    """Every word and key is folded. The values of `answers` are the true spellings."""

    guesses: set[str]
    answers: dict[str, str]
    meanings: MeaningsByWord


def make_lists(language: str) -> Lists:
    recipe = import_module(f"tools.words.{language}.recipe")
    lexicon, labels = lexicon_of(language), read_labels(language)
    guesses = playable([*recipe.guesses(), *labels.additions], lexicon)
    allowed = guesses - playable(labels.excluded, lexicon)
    # Of spellings that fold alike, the most common comes last and stays.
    candidates = sorted(recipe.candidates(), key=lambda word: (zipf(word, language), word))
    spellings = {lexicon.fold(word): word for word in candidates}
    answers = {folded: word for folded, word in spellings.items() if folded in allowed}
    meanings = recipe.meanings(sorted(answers.values())) if hasattr(recipe, "meanings") else {}
    return Lists(
        guesses,
        {folded: word.lower() for folded, word in answers.items()},
        {lexicon.fold(word): found for word, found in meanings.items() if found},
    )


def rude_guesses(language: str, guesses: set[str], answers: Iterable[str]) -> set[str]:
    """What computer players must not guess. The answers have been read, and are harmless."""
    words = suspects(language) | read_labels(language).undefined | rude_words() | RULINGS["stems"]
    listed = set(map(lexicon_of(language).fold, words))
    return (with_endings(listed.difference(answers)) & guesses).difference(answers)


def lexicon_of(language: str) -> Lexicon:
    return next(lexicon for lexicon in LEXICONS.values() if lexicon.language == language)


def playable(words: Iterable[str], lexicon: Lexicon) -> set[str]:
    """Folded, and only those that have the alphabet's letters and a length that is drawn."""
    letters = set(lexicon.alphabet)
    folded = map(lexicon.fold, set(words))
    return {word for word in folded if len(word) in DRAWN_LENGTHS and letters.issuperset(word)}
