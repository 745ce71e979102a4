"""Tells headers and titles from items, also where they could be played."""

import re
from collections.abc import Sequence

from sixtries_rules.lists_cells import item_and_note, separated
from sixtries_rules.lists_text import Cell, Row, unwrapped
from sixtries_rules.lists_vocabulary import Vocabulary

MOST_TITLE_ROWS = 10
HEADINGS = frozenset(
    re.split(
        r"\s+",
        """answer answers clue clues code codes definition entries entry hint hints item items list
        liste lista lists meaning meanings name names note notes term terms title week""",
    )
)
# Beside another heading only: alone, NO is Norway and ID Indonesia.
NUMBER_HEADINGS = frozenset({"#", "id", "no", "nr", "num", "number", "index", "order", "round"})


def is_heading(text: str, vocabulary: Vocabulary) -> bool:
    return (name := text.casefold().rstrip(":")) in HEADINGS or name in vocabulary.headings


def count_titles(rows: Sequence[Row], vocabulary: Vocabulary) -> int:
    """How many rows at the top are titles or headers. The last row never is."""
    count = 0
    while count < min(len(rows) - 1, MOST_TITLE_ROWS) and _is_title(
        rows[count], rows[count + 1 :], vocabulary
    ):
        count += 1
    return count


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
    items = [
        text
        for text in texts
        if vocabulary.knows(text) and not is_heading(text, vocabulary)
        if text.casefold() not in NUMBER_HEADINGS or len(texts) == 1
    ]
    if row.underlined or row.written.startswith("# "):
        return True
    if _numbered_like(row, below[0]):
        return False
    if any(is_heading(text, vocabulary) for text in texts) and not items:
        return True
    if len(texts) == 2 and is_heading(texts[0], vocabulary):
        return True
    if not any(_holds_item(text, vocabulary) for text in texts):
        # A misspelt first item is better reported with its suggestions.
        return not vocabulary.suggest(texts[0])
    return _stands_apart(row, below)


def _holds_item(text: str, vocabulary: Vocabulary) -> bool:
    item = item_and_note(text, vocabulary)[0]
    return vocabulary.knows(item) and not (item != text and is_heading(item, vocabulary))


def _numbered_like(row: Row, following: Row) -> bool:
    return bool(row.marker and following.marker) and _number(following) != 1


def _number(row: Row) -> int | None:
    digits = re.search(r"\d+", row.marker)
    return int(digits[0]) if digits else None


def _stands_apart(row: Row, below: Sequence[Row]) -> bool:
    """Whether the rows below have a form in common that this one lacks."""
    widths = [len(other.filled) for other in below]
    if len(row.filled) == 1 and min(widths) > 1 and sum(widths) > 2:
        return True
    if len(below) < 2:
        return False
    if not row.marker and all(other.marker for other in below):
        return _number(below[0]) == 1 or len({other.marker for other in below}) == 1
    if max(widths) == 1 < len(row.filled):
        return all(cell.written.endswith(" ") for cell in row.filled)  # "Great Green Words"
    # A capital alone proves nothing, since phones add one; nor does a blank line alone.
    return (
        not row.written.islower()
        and len(below) > 2
        and all(other.written.islower() for other in below)
        and below[0].line - row.line > 1
        and below[-1].line - below[0].line == len(below) - 1
    )
