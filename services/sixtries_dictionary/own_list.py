"""What counts as a word in a host's own list, and how a text that is none can be mended."""

import re
import unicodedata
from dataclasses import replace

from sixtries_dictionary.list_language import likelier_language
from sixtries_dictionary.list_wording import ARTICLES, headings_in, wording_of
from sixtries_dictionary.words import Library, Words
from sixtries_lists.reading import Match, Vocabulary, read_list
from sixtries_protocol.game_settings import OWN_LENGTHS
from sixtries_protocol.puzzles import ListReading, ListRequest
from sixtries_rules.lexicon import Lexicon

MOST_SUGGESTIONS = 3
LONGEST_MENDED = 60
HEADINGS = frozenset(
    {"word", "words", "word list", "wordlist", "vocab", "vocabulary", "spelling", "spellings"}
    | {"nouns", "verbs", "synonym", "mot", "mots", "wort", "wörter", "palabra", "palavra"}
)
# NFKC has made a space and a combining accent of the ´ that some type for an apostrophe.
_APOSTROPHE = re.compile("[’‘ʼ`]| \u0301")
_SIGNS = re.compile(r"[-‐'.!?¡¿()_*]+")


def read_words(request: ListRequest, library: Library) -> ListReading:
    lengths = OWN_LENGTHS if request.letters == "any" else [request.letters]
    vocabulary = word_vocabulary(*(library.words(request.language, each) for each in lengths))
    reading = read_list(request.answers, vocabulary, request.column, request.hints)
    reading.language = likelier_language(reading, request.language, library)
    return reading


def word_vocabulary(*lists: Words) -> Vocabulary:
    """Any letters can be played at the length of one of the lists. Suggestions are answers."""
    by_length, lexicon = {words.length: words for words in lists}, lists[0].lexicon
    # Five English letters are few enough to tell items from titles, and are read as released.
    released = lexicon.language == "en" and set(by_length) == {5}

    def fits(text: str) -> bool:
        word = lexicon.fold(text)
        return len(word) in by_length and not lexicon.foreign_letter(word)

    def recognise(text: str) -> Match:
        if not fits(text):
            match = _unplayable(text, lexicon, min(by_length))
            if released:
                return Match(reason=match.reason, letter=match.letter)
            mends = [*dict.fromkeys(filter(fits, match.suggestions))]
            return replace(match, suggestions=mends[:MOST_SUGGESTIONS])
        word = lexicon.fold(text)
        guesses = by_length[len(word)].guesses
        return Match(answer=word, unusual=len(guesses) > 0 and word not in guesses, spelling=text)

    def suggest(text: str) -> list[str]:
        folded = lexicon.fold(text)
        plain = unicodedata.normalize("NFD", folded) if lexicon.foreign_letter(folded) else folded
        letters = re.sub(r"[^\w ]", "", plain)
        near = (
            words.spellings[word]
            for words in lists
            if abs(words.length - len(letters)) <= 1
            for word in _one_slip_from(letters, lexicon, words.length)
            if word in words.spellings
        )
        # Two letters swapped come before a letter more or fewer.
        return sorted(near, key=lambda w: (len(w) != len(letters), w))[:MOST_SUGGESTIONS]

    if released:
        return Vocabulary(recognise, HEADINGS, suggest, single_words=True)
    headings, wording = headings_in(lexicon.language), wording_of(lexicon.language)
    return Vocabulary(recognise, headings, suggest, single_words=True, wording=wording)


def _unplayable(text: str, lexicon: Lexicon, shortest: int) -> Match:
    """Why it cannot be played, with the texts that might mend it, the likeliest first."""
    if len(text) > LONGEST_MENDED:
        return Match(reason="phrase" if " " in text else "long")
    text = " ".join(_APOSTROPHE.sub("'", text).split())
    first, *rest = re.split(r" |(?<=')", text, maxsplit=1)
    if rest and first.lower() in ARTICLES and (word := rest[0].strip()) and " " not in word:
        return Match(reason="article", suggestions=[word, _SIGNS.sub("", word)], mendable=True)
    parts = [part for word in text.split() for part in _SIGNS.split(word) if part]
    joined, longest = "".join(parts), sorted(parts, key=len, reverse=True)
    if " " in text:
        return Match(reason="phrase", suggestions=[joined, *longest])
    if letter := lexicon.foreign_letter(lexicon.fold(joined)):
        plain = "".join(filter(str.isalpha, unicodedata.normalize("NFD", joined)))
        return Match(reason="letter", letter=letter, suggestions=[plain], mendable=joined.isalpha())
    if sign := _SIGNS.search(text):
        mends = [joined, *longest]
        return Match(reason="sign", letter=sign[0][0], suggestions=mends, mendable=len(joined) > 1)
    if len(lexicon.fold(text)) < shortest:
        return Match(reason="short")
    return Match(reason="long", mendable=True)


def _one_slip_from(letters: str, lexicon: Lexicon, length: int) -> set[str]:
    """With a letter more or fewer, or with two letters swapped."""
    cuts = [(letters[:at], letters[at:]) for at in range(length + 1)]
    if len(letters) == length - 1:
        return {start + letter + end for start, end in cuts for letter in lexicon.alphabet}
    swapped = {start + end[1::-1] + end[2:] for start, end in cuts}
    return {letters} | swapped | {start + end[1:] for start, end in cuts}
