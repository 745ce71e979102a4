"""Cells that are not one item each: names cut at their commas, runs of items, items with notes."""

import re
from collections.abc import Sequence

from sixtries_rules.lists_text import SEPARATORS, Cell, unwrapped
from sixtries_rules.lists_vocabulary import Vocabulary

MOST_PARTS_OF_A_NAME = 3
_BETWEEN_ITEMS = re.compile(rf"[{SEPARATORS}\n•·/]|(?:^| )(?:and|&|\d{{1,3}}[.)]) ", re.IGNORECASE)
_BEFORE_NOTE = re.compile(r" [-–—=]+>? |[:=–—]|(?= \()")


def rejoined(cells: Sequence[Cell], vocabulary: Vocabulary) -> tuple[Cell, ...]:
    """Makes one cell of "Korea, South", but leaves neighbours that are different items."""
    joined, start = [], 0
    while start < len(cells):
        cell, size = cells[start], 1
        for parts in (cells[start : start + n] for n in range(MOST_PARTS_OF_A_NAME, 1, -1)):
            name = ", ".join(part.text for part in parts)
            if (
                all(part.text for part in parts)
                and all(part.written.endswith(",") for part in parts[:-1])
                and vocabulary.knows(name)
                and not _different_items(parts, vocabulary)
            ):
                cell, size = Cell(name, "".join(part.written for part in parts)), len(parts)
                break
        joined.append(cell)
        start += size
    return tuple(joined)


def _different_items(cells: Sequence[Cell], vocabulary: Vocabulary) -> bool:
    answers = {vocabulary.recognise(cell.text).answer for cell in cells}
    return len(answers) > 1 and None not in answers


def separated(cell: Cell, vocabulary: Vocabulary) -> list[Cell]:
    """Splits "crane slate" or "Peru and Chile", if most of the pieces are items."""
    if vocabulary.knows(cell.text) or with_note(cell.text)[1]:
        return [cell]
    texts = _BETWEEN_ITEMS.split(cell.text)
    if vocabulary.single_words:
        texts = [word for text in texts for word in text.split()]
    pieces = [Cell(unwrapped(text), f"{text.strip()} ") for text in texts if unwrapped(text)]
    return pieces if 2 * sum(vocabulary.knows(p.text) for p in pieces) > len(pieces) else [cell]


def with_note(text: str) -> tuple[str, str]:
    """The two halves of "crane - a bird", "crane: a bird" or "crane (a bird)"."""
    first, *note = _BEFORE_NOTE.split(text, maxsplit=1)
    return unwrapped(first), "".join(note).strip()


def item_and_note(text: str, vocabulary: Vocabulary) -> tuple[str, str]:
    item, note = with_note(text)
    return (item, note) if vocabulary.knows(item) and not vocabulary.knows(text) else (text, "")
