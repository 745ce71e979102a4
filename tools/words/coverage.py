"""Measures how many everyday words are valid guesses: `python -m tools.words.coverage`.

An everyday word occurs at least once in a million, and is known to simplemma, from which no list
is made. simplemma also knows names and English, so the misses are printed for reading.
"""

from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from sixtries_dictionary.words import load_words
from sixtries_protocol.game_settings import DRAWN_LENGTHS
from sixtries_rules.lexicon import LEXICONS, Lexicon
from tools.words.frequency import frequencies
from tools.words.lists import playable

LEAST_ZIPF = 3


def everyday(lexicon: Lexicon) -> dict[str, float]:
    """How often each word is used, by its folded form."""
    known = DefaultDictionaryFactory().get_dictionary(lexicon.language)
    uses: dict[str, float] = {}
    for word, zipf in frequencies(lexicon.language).items():
        if zipf < LEAST_ZIPF:
            break
        if word in known or (lexicon.language == "de" and word.capitalize() in known):
            for folded in playable([word], lexicon):
                uses[folded] = uses.get(folded, 0) + 10**zipf
    return uses


def main() -> None:
    for language, lexicon in LEXICONS.items():
        uses = everyday(lexicon)
        for length in DRAWN_LENGTHS:
            guesses = load_words(language=language, length=length).guesses
            words = [word for word in uses if len(word) == length]
            missed = [word for word in words if word not in guesses]
            by_word = 1 - len(missed) / len(words)
            by_use = 1 - sum(uses[word] for word in missed) / sum(uses[word] for word in words)
            print(f"{language} {length}: {by_word:.1%} of {len(words)} words, {by_use:.1%} of uses")
            print("  missed:", *missed)


if __name__ == "__main__":
    main()
