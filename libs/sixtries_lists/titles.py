"""Tells headers and titles from items, also where they could be played."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from sixtries_lists.cells import item_and_note, separated
from sixtries_lists.headings import (
    HEADINGS,
    NUMBER_HEADINGS,
    is_heading,
    is_topic,
    names_title,
)
from sixtries_lists.phrases import SHORTEST_RUN, is_phrase
from sixtries_lists.text import MARKDOWN_TITLES, Cell, Row, unwrapped
from sixtries_lists.vocabulary import Vocabulary

__all__ = ["HEADINGS", "NUMBER_HEADINGS", "count_titles", "is_heading", "split_label"]

MOST_TITLE_ROWS = 10
MOST_CELLS_OF_A_TITLE = 3
MOST_COMPARED = 50


def count_titles(rows: Sequence[Row], vocabulary: Vocabulary) -> int:
    """How many rows at the top are titles or headers. The last row never is."""
    most = min(max(len(rows) - 1, 0), MOST_TITLE_ROWS)
    top = next((n for n in range(most) if not _is_title(rows[n], rows[n + 1 :], vocabulary)), most)
    # A table starts below the row that names its columns, whatever its first row holds.
    headings = [sum(is_heading(c.text, vocabulary) for c in row.filled) for row in rows[:top]]
    return max((n for n, count in enumerate(headings, 1) if count > 1), default=top)


def split_label(row: Row, vocabulary: Vocabulary) -> tuple[str, tuple[Cell, ...]]:
    """Takes "Fruit:" off "Fruit: apple, lemon", or off a line of its own, wherever it stands."""
    first, *others = row.filled
    label, colon, rest = first.text.partition(":")
    after = Cell(unwrapped(rest), first.written.partition(":")[2])
    if colon and not after.text and not others:
        return row.written, ()
    run = False
    if colon and (wording := vocabulary.wording):
        words, heading = after.text.split(), is_heading(label.strip(), vocabulary)
        topic = is_topic(label, vocabulary) or names_title(label, vocabulary)
        topic = topic or label.startswith(MARKDOWN_TITLES)
        run = (heading or topic) and len(words) >= SHORTEST_RUN and not is_phrase(words, wording)
        # "Test: Friday" and "Word: meaning" hold no item, unlike "Words: apple".
        one = not others and len(separated(after, vocabulary, run)) == 1
        if one and (topic or (heading and is_heading(after.text, vocabulary))):
            return row.written, ()
    pieces = [*separated(after, vocabulary, run), *others]
    items = sum(vocabulary.knows(piece.text) for piece in pieces)
    # "house: abode" is an item with its meaning.
    least = 2 if vocabulary.knows(label) and not is_heading(label, vocabulary) else 1
    if colon and items >= least and 2 * items > len(pieces):
        return f"{label}:", (after, *others)
    return "", row.cells


def is_subtitle(row: Row, vocabulary: Vocabulary) -> bool:
    """A line such as "Week 2" is a title wherever it stands."""
    return len(row.filled) == 1 and not row.marker and names_title(row.filled[0].text, vocabulary)


def possible_titles(rows: Sequence[Row]) -> Iterator[int]:
    """The lines without the marker that most have, and words that stand out above a block."""
    if 3 * sum(bool(row.marker) for row in rows) >= 2 * len(rows):
        yield from (row.line for row in rows if not row.marker)
    starts = [n for n, row in enumerate(rows) if n == 0 or row.line - rows[n - 1].line > 1]
    for start, end in pairwise([*starts, len(rows)]):
        row, block = rows[start], rows[start + 1 : end]
        # Alone between blank lines, in a list whose other lines follow each other.
        apart = not block and end < len(rows) and 2 * len(starts) <= len(rows)
        unhinted = len(block) > 2 and all(other.hint for other in block)
        stands_out = apart or unhinted or _stands_out(row, block)
        if stands_out and len(row.filled) == 1 and not row.hint and not row.marker:
            yield row.line


def _is_title(row: Row, below: Sequence[Row], vocabulary: Vocabulary) -> bool:
    texts = [cell.text for cell in row.filled]
    if row.hint:
        return False
    if row.underlined or row.written.startswith(MARKDOWN_TITLES):
        return True
    number = re.sub(r"\D", "", below[0].marker).lstrip("0")
    if row.marker and below[0].marker and number != "1":
        return False
    others = [text for text in texts if not is_heading(text, vocabulary)]
    if len(others) < len(texts) and (
        all(text.casefold() in NUMBER_HEADINGS or not vocabulary.knows(text) for text in others)
        or (len(texts) == 2 and is_heading(texts[0], vocabulary))
    ):
        return True
    if vocabulary.wording and _reads_as_title(row, below, vocabulary):
        return True
    items = (item_and_note(text, vocabulary)[0] for text in others)
    if not any(vocabulary.knows(item) and not is_heading(item, vocabulary) for item in items):
        # A misspelt first item is better reported with its suggestions.
        above_header = sum(is_heading(cell.text, vocabulary) for cell in below[0].filled) > 1
        return above_header or not (vocabulary.wording or vocabulary.suggest(texts[0]))
    return number in ("", "1") and _stands_apart(row, below)


def _reads_as_title(row: Row, below: Sequence[Row], vocabulary: Vocabulary) -> bool:
    """Where nearly any word can be played, a title shows by its words and its capitals."""
    texts = [cell.text for cell in row.filled]
    if len(texts) <= MOST_CELLS_OF_A_TITLE and any(names_title(t, vocabulary) for t in texts):
        return True
    if not row.marker and len(below) > 1 and re.sub(r"\D", "", below[0].marker) == "1":
        return True
    if len(texts) == 1 and sum(is_heading(c.text, vocabulary) for c in below[0].filled) > 1:
        return True
    if len(texts) > 1:
        headings = sum(is_heading(text, vocabulary) or is_topic(text, vocabulary) for text in texts)
        capitals = all(text[0].isupper() for text in texts)
        if not capitals:
            return 2 * sum(is_heading(text, vocabulary) for text in texts) > len(texts)
        return 2 * headings > len(texts) or (len(below) > 1 and _stands_out(row, below))
    if " " in texts[0]:
        phrases = sum(" " in other.filled[0].text for other in below)
        return not texts[0][0].islower() and (2 * phrases < len(below) or _stands_out(row, below))
    unhinted = len(below) > 1 and all(other.hint for other in below)
    return (is_topic(texts[0], vocabulary) or unhinted) and _stands_out(row, below)


def _stands_out(row: Row, below: Sequence[Row]) -> bool:
    """By a first capital where most rows have none, or by capitals throughout."""
    text, others = row.filled[0].text, [other.filled[0].text for other in below[:MOST_COMPARED]]
    capital = text[0].isupper() and 4 * sum(other[0].isupper() for other in others) < len(others)
    return bool(others) and (capital or (text.isupper() and not any(map(str.isupper, others))))


def _stands_apart(row: Row, below: Sequence[Row]) -> bool:
    """Whether the rows below have a form in common that this one lacks."""
    widths = [len(other.filled) for other in below]
    above_table = len(row.filled) == 1 < min(widths) and sum(widths) > 2
    above_list = not row.marker and all(other.marker for other in below)
    phrase = max(widths) == 1 < len(row.filled) and all(c.written[-1] == " " for c in row.filled)
    # A capital alone proves nothing, since phones add one; nor does a blank line alone.
    capital = not row.written.islower() and all(other.written.islower() for other in below)
    gap = below[0].line - row.line > 1 and below[-1].line - below[0].line == len(below) - 1 > 1
    return above_table or (len(below) > 1 and (above_list or phrase or (capital and gap)))
