"""Tells a phrase from several words, where nearly any word can be played."""

import re
from collections.abc import Sequence

from sixtries_lists.headings import is_heading, names_title
from sixtries_lists.text import Row, unwrapped
from sixtries_lists.vocabulary import Vocabulary, Wording

SHORTEST_RUN = 3
LONGEST_PHRASE = 4
_DASH = re.compile(r" [-–—] ")


def lines_of_words(rows: Sequence[Row], vocabulary: Vocabulary, wording: Wording) -> set[int]:
    """The lines on which spaces separate items: none, unless the whole list is written so."""
    remarks = {row.line for row in rows if _is_remark(row, row is rows[0], vocabulary, wording)}
    lines = [row for row in rows if len(rows) == 1 or row.line not in remarks]
    if any(len(row.filled) > 1 or row.hint for row in lines):
        return set()
    runs = [row.filled[0].text.split() for row in lines]
    phrases = sum(is_phrase(words, wording) for words in runs)
    if len(runs) == 1:
        enough = len(rows) == 1 or len(runs[0]) >= SHORTEST_RUN
        spaced = len(runs[0]) > LONGEST_PHRASE or (enough and not phrases)
    else:
        phrases += sum(not wording.conjunctions.isdisjoint(words) for words in runs[:-1])
        spaced = 2 * phrases < len(runs) and all(len(words) >= SHORTEST_RUN for words in runs[:-1])
    return {row.line for row in lines} if spaced else set()


def is_phrase(words: Sequence[str], wording: Wording) -> bool:
    minor = any(word.lower() in wording.minor_words for word in words)
    return minor and not _has_articles(words, wording)


def at_spaces(text: str, wording: Wording) -> list[str]:
    """Without a last "and". Articles stay with their words: "der Hund die Katze"."""
    words = text.split()
    if len(words) > 2 and words[-2].lower() in wording.conjunctions:
        del words[-2]
    if _has_articles(words, wording):
        return [" ".join(words[at : at + 2]) for at in range(0, len(words), 2)]
    return words


def at_conjunction(text: str, wording: Wording) -> list[str]:
    """The two sides of the last "and" in "gato y casa", or in "y casa" after a comma."""
    words = text.split()
    joints = [at for at, word in enumerate(words[:-1]) if word.lower() in wording.conjunctions]
    return [" ".join(words[: joints[-1]]), " ".join(words[joints[-1] + 1 :])] if joints else [text]


def at_dashes(text: str, vocabulary: Vocabulary) -> list[str]:
    """The words of "cat - dog - hen". With one dash, the second would be a hint."""
    words = _DASH.split(text)
    many = len(words) >= SHORTEST_RUN and all(vocabulary.knows(unwrapped(w)) for w in words)
    return words if many else [text]


def _has_articles(words: Sequence[str], wording: Wording) -> bool:
    paired = len(words) > 2 and len(words) % 2 == 0
    return paired and all(word.lower() in wording.articles for word in words[::2])


def _is_remark(row: Row, first: bool, vocabulary: Vocabulary, wording: Wording) -> bool:
    """A title, or a line such as "Good luck"."""
    text = row.filled[0].text
    words = text.split()
    short = len(words) < SHORTEST_RUN and (first or len(words) > 1)
    sentence = text[0].isupper() and (short or is_phrase(words, wording))
    title = is_heading(text, vocabulary) or names_title(text, vocabulary)
    return title or (sentence and len(row.filled) == 1 and not row.hint)
