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


def word_vocabulary(*lists: Words) -> Vocabulary:
    """Any letters can be played at the length of one of the lists. Suggestions are answers."""
    by_length, lexicon = {words.length: words for words in lists}, lists[0].lexicon

    def recognise(text: str) -> Match:
        word = lexicon.fold(text)
        if len(word) not in by_length or lexicon.foreign_letter(word):
            return Match()
        guesses = by_length[len(word)].guesses
        return Match(answer=word, unusual=len(guesses) > 0 and word not in guesses, spelling=text)

    def suggest(text: str) -> list[str]:
        near = (
            words.spellings[word]
            for words in lists
            for word in words.spellings.keys() & _one_slip_from(text, lexicon, words.length)
        )
        return sorted(near)[:MOST_SUGGESTIONS]

    return Vocabulary(recognise, HEADINGS, suggest, single_words=True)


def _one_slip_from(text: str, lexicon: Lexicon, length: int) -> set[str]:
    """With a letter more or fewer, with two letters swapped, or without accents and signs."""
    letters = re.sub(r"[^\w ]", "", unicodedata.normalize("NFKD", text.lower()))
    cuts = [(letters[:at], letters[at:]) for at in range(length + 1)]
    if len(letters) == length - 1:
        return {start + letter + end for start, end in cuts for letter in lexicon.alphabet}
    swapped = {start + end[1::-1] + end[2:] for start, end in cuts}
    return {letters} | swapped | {start + end[1:] for start, end in cuts}
