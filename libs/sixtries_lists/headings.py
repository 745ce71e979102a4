"""The texts that name a list, a part of it or a column."""

import re

from sixtries_lists.vocabulary import Vocabulary

_HEADINGS = """answer answers clue clues code codes definition entries entry hint hints item items
list liste lista lists meaning meanings name names note notes term terms title week"""
HEADINGS = frozenset(_HEADINGS.split())
# These are headings only beside another heading: alone, NO is Norway and ID Indonesia.
NUMBER_HEADINGS = frozenset({"#", "id", "no", "nr", "num", "number", "index", "order", "round"})
_HINT_HEADINGS = """hint hints clue clues definition definitions meaning meanings description
translation pista pistas definición significado descripción traducción indice indices définition
sens traduction hinweis hinweise tipp tipps bedeutung erklärung beschreibung übersetzung dica dicas
definição descrição tradução"""
HINT_HEADINGS = frozenset(_HINT_HEADINGS.split())
# As the end of a compound: "Lernwörterliste".
SHORTEST_TITLE_ENDING = 5


def is_heading(text: str, vocabulary: Vocabulary) -> bool:
    return (name := _name(text)) in HEADINGS or name in vocabulary.headings


def is_hint_heading(text: str) -> bool:
    return _name(text) in HINT_HEADINGS


def is_topic(text: str, vocabulary: Vocabulary) -> bool:
    return vocabulary.wording is not None and _name(text) in vocabulary.wording.topics


def names_title(text: str, vocabulary: Vocabulary) -> bool:
    """Whether it cannot be played and reads like "Mots de la semaine" or "Year 5"."""
    match = vocabulary.recognise(text)
    if not vocabulary.wording or match.answer or (match.reason == "article" and text[0].islower()):
        return False
    words, titles = re.findall(r"[^\W\d_]+", text.lower()), vocabulary.wording.title_words
    endings = tuple(word for word in titles if len(word) >= SHORTEST_TITLE_ENDING)
    numbered = bool(words and re.search(r"\b\d", text))
    return numbered or any(word in titles or word.endswith(endings) for word in words)


def _name(text: str) -> str:
    return text.lower().rstrip(": ")
