"""What counts as a word in a host's own list."""

import re
import unicodedata
from string import ascii_lowercase

from sixtries_dictionary.words import Words
from sixtries_rules.colours import WORD_LENGTH
from sixtries_rules.lists import Match, Vocabulary

MOST_SUGGESTIONS = 3
HEADINGS = frozenset(
    {"word", "words", "word list", "wordlist", "vocab", "vocabulary", "spelling", "spellings"}
    | {"nouns", "verbs", "synonym", "mot", "mots", "wort", "wörter", "palabra", "palavra"}
)
_PLAYABLE = re.compile(f"[a-z]{{{WORD_LENGTH}}}")


def word_vocabulary(words: Words) -> Vocabulary:
    """Any five letters can be played. Only answers are suggested, since they are fit to show."""
    answers = frozenset(words.answers)

    def recognise(text: str) -> Match:
        word = text.lower()
        if _PLAYABLE.fullmatch(word):
            return Match(answer=word, unusual=word not in words.guesses)
        return Match()

    def suggest(text: str) -> list[str]:
        return sorted(answers & _one_slip_from(text))[:MOST_SUGGESTIONS]

    return Vocabulary(recognise, HEADINGS, suggest, single_words=True)


def _one_slip_from(text: str) -> set[str]:
    """With a letter more, or one fewer, or without accents and signs."""
    letters = re.sub(r"[^\w ]", "", unicodedata.normalize("NFKD", text.lower()))
    cuts = [(letters[:at], letters[at:]) for at in range(WORD_LENGTH + 1)]
    if len(letters) == WORD_LENGTH - 1:
        return {start + letter + end for start, end in cuts for letter in ascii_lowercase}
    return {letters} | {start + end[1:] for start, end in cuts}
