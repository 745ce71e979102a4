"""Notices that a host's list is in another language than the room."""

import re

from sixtries_dictionary.list_wording import USAGE, headings_in, wording_of
from sixtries_dictionary.words import Library
from sixtries_protocol.game_settings import DRAWN_LENGTHS, WordLanguage
from sixtries_protocol.puzzles import ListReading
from sixtries_rules.lexicon import LEXICONS

MOST_WORDS = 100


def likelier_language(
    reading: ListReading, language: WordLanguage, library: Library
) -> WordLanguage | None:
    """Only the other languages' answers are loaded, and only for a list of many strange words."""
    texts = [item.text for item in reading.items]
    texts += [problem.text for problem in reading.problems if problem.kind == "unknown"]
    words = list(dict.fromkeys(re.findall(r"[^\W\d_]+", " ".join(texts).lower())))[:MOST_WORDS]
    lacked = any(problem.reason == "letter" for problem in reading.problems)
    strange = sum(_is_strange(word, language, library) for word in words)
    if not lacked and 4 * strange <= len(words):
        return None
    words += " ".join(p.text for p in reading.problems if p.kind == "header").lower().split()
    signs = {each: _signs(words, each, library) for each in (language, *USAGE)}
    best = max(signs, key=signs.__getitem__)
    return best if best != language and (lacked or signs[best] > 1) else None


def _is_strange(word: str, language: WordLanguage, library: Library) -> bool:
    if not word.isascii() and not _has_accents_of(word, language):
        return True
    folded = LEXICONS[language].fold(word)
    return (
        len(folded) in DRAWN_LENGTHS and folded not in library.words(language, len(folded)).guesses
    )


def _has_accents_of(word: str, language: WordLanguage) -> bool:
    accented = {letter for letter in word if not letter.isascii()}
    return bool(accented) and accented <= set(USAGE[language].accented)


def _signs(words: list[str], language: WordLanguage, library: Library) -> int:
    """One for each everyday word of the language, and one for each word with its accents."""
    lexicon, small = LEXICONS[language], wording_of(language).minor_words
    headings = headings_in(language) - headings_in("en")

    def is_answer(word: str) -> bool:
        folded = lexicon.fold(word)
        return (
            len(folded) in DRAWN_LENGTHS
            and folded in library.words(language, len(folded)).spellings
        )

    return sum(
        (word in small or word in headings or is_answer(word) or is_answer(word.removesuffix("s")))
        + _has_accents_of(word, language)
        for word in words
    )
