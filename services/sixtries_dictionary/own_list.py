"""What counts as a word in a host's own list."""

import re
import unicodedata

from sixtries_dictionary.words import Words
from sixtries_lists.reading import Match, Vocabulary
from sixtries_rules.lexicon import Lexicon

MOST_SUGGESTIONS = 3
HEADINGS = frozenset(
    {"word", "words", "word list", "wordlist", "vocab", "vocabulary", "spelling", "spellings"}
    | {"nouns", "verbs", "synonym", "mot", "mots", "wort", "wörter", "palabra", "palavra"}
)


def word_vocabulary(words: Words) -> Vocabulary:
    """Any letters of the right length can be played. Suggestions come only from the answers."""
    answers, lexicon = frozenset(words.answers), words.lexicon

    def recognise(text: str) -> Match:
        word = lexicon.fold(text)
        if lexicon.can_be_played(word):
            return Match(answer=word, unusual=word not in words.guesses)
        return Match()

    def suggest(text: str) -> list[str]:
        return sorted(answers & _one_slip_from(text, lexicon))[:MOST_SUGGESTIONS]

    return Vocabulary(recognise, HEADINGS, suggest, single_words=True)


def _one_slip_from(text: str, lexicon: Lexicon) -> set[str]:
    """With a letter more or fewer, with two letters swapped, or without accents and signs."""
    letters = re.sub(r"[^\w ]", "", unicodedata.normalize("NFKD", text.lower()))
    cuts = [(letters[:at], letters[at:]) for at in range(lexicon.length + 1)]
    if len(letters) == lexicon.length - 1:
        return {start + letter + end for start, end in cuts for letter in lexicon.alphabet}
    swapped = {start + end[1::-1] + end[2:] for start, end in cuts}
    return {letters} | swapped | {start + end[1:] for start, end in cuts}
