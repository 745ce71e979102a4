"""Tells headers and titles from items, also where they could be played."""

import re
from collections.abc import Sequence

from sixtries_lists.cells import item_and_note, separated
from sixtries_lists.text import Cell, Row, unwrapped
from sixtries_lists.vocabulary import Vocabulary

MOST_TITLE_ROWS = 10
_HEADINGS = """answer answers clue clues code codes definition entries entry hint hints item items
list liste lista lists meaning meanings name names note notes term terms title week"""
HEADINGS = frozenset(_HEADINGS.split())
# These are headings only beside another heading: alone, NO is Norway and ID Indonesia.
NUMBER_HEADINGS = frozenset({"#", "id", "no", "nr", "num", "number", "index", "order", "round"})


def is_heading(text: str, vocabulary: Vocabulary) -> bool:
    return (name := text.casefold().rstrip(":")) in HEADINGS or name in vocabulary.headings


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
    pieces = [*separated(after, vocabulary), *others]
    items = sum(vocabulary.knows(piece.text) for piece in pieces)
    # "house: abode" is an item with its meaning.
    least = 2 if vocabulary.knows(label) and not is_heading(label, vocabulary) else 1
    if colon and items >= least and 2 * items > len(pieces):
        return f"{label}:", (after, *others)
    return "", row.cells


def _is_title(row: Row, below: Sequence[Row], vocabulary: Vocabulary) -> bool:
    texts = [cell.text for cell in row.filled]
    if row.underlined or row.written.startswith("# "):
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
    items = (item_and_note(text, vocabulary)[0] for text in others)
    if not any(vocabulary.knows(item) and not is_heading(item, vocabulary) for item in items):
        # A misspelt first item is better reported with its suggestions.
        above_header = sum(is_heading(cell.text, vocabulary) for cell in below[0].filled) > 1
        return above_header or not vocabulary.suggest(texts[0])
    return number in ("", "1") and _stands_apart(row, below)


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
