"""Cells that are not one item each: names cut at their commas, runs of items, items with notes."""

import re
from collections.abc import Sequence
from dataclasses import replace

from sixtries_lists.text import SEPARATORS, Cell, Row, unwrapped
from sixtries_lists.vocabulary import Vocabulary

MOST_PARTS_OF_A_NAME = 3
_BETWEEN_ITEMS = re.compile(rf"[{SEPARATORS}\n•·/]|(?:^| )(?:and|&|\d{{1,3}}[.)]) ", re.IGNORECASE)
_BEFORE_NOTE = re.compile(r" [-–—=]+>? |[:=–—]|(?= \()")


def in_items(rows: Sequence[Row], vocabulary: Vocabulary) -> list[Row]:
    """Joins names cut at a comma, and splits a row's only cell if it holds several items.

    A cell beside others is not split here, since it may be a meaning.
    """
    result = []
    for row in rows:
        cells = rejoined(row.cells, vocabulary, alone=len(rows) > 1)
        filled = [cell for cell in cells if cell.text]
        pieces = separated(filled[0], vocabulary) if len(filled) == 1 else []
        result.append(replace(row, cells=tuple(pieces) if len(pieces) > 1 else cells))
    return result


def rejoined(
    cells: Sequence[Cell], vocabulary: Vocabulary, alone: bool = False
) -> tuple[Cell, ...]:
    """Joins cells that are one name cut at its commas, such as "Korea, South".

    Parts that name different places, as in "Hong Kong, China", are joined only with `alone`, and
    only if they fill the row.
    """
    joined, start = [], 0
    while start < len(cells):
        cell, size = cells[start], 1
        for parts in (cells[start : start + n] for n in range(MOST_PARTS_OF_A_NAME, 1, -1)):
            name = ", ".join(part.text for part in parts)
            cut = all(p.text for p in parts) and all(p.written.endswith(",") for p in parts[:-1])
            if cut and vocabulary.knows(name):
                answers = {vocabulary.recognise(part.text).answer for part in parts}
                if len(answers) == 1 or None in answers or (alone and len(parts) == len(cells)):
                    cell, size = Cell(name, "".join(part.written for part in parts)), len(parts)
                    break
        joined.append(cell)
        start += size
    return tuple(joined)


def separated(cell: Cell, vocabulary: Vocabulary, run: bool = False) -> list[Cell]:
    """Splits "crane slate" or "Peru and Chile", if most pieces are items; in a `run`, if any is."""
    if vocabulary.knows(cell.text) or with_note(cell.text)[1]:
        return [cell]
    texts = _BETWEEN_ITEMS.split(cell.text)
    if vocabulary.single_words:
        texts = [word for text in texts for word in text.split()]
    pieces = [Cell(unwrapped(text), f"{text.strip()} ") for text in texts if unwrapped(text)]
    enough = sum(vocabulary.knows(p.text) for p in pieces) > (0 if run else len(pieces) / 2)
    return pieces if enough and not vocabulary.nearly_one(cell.text) else [cell]


def with_note(text: str) -> tuple[str, str]:
    """The two halves of "crane - a bird", "crane: a bird" or "crane (a bird)"."""
    first, *note = _BEFORE_NOTE.split(text, maxsplit=1)
    return unwrapped(first), "".join(note).strip()


def item_and_note(text: str, vocabulary: Vocabulary) -> tuple[str, str]:
    item, note = with_note(text)
    return (item, note) if vocabulary.knows(item) and not vocabulary.knows(text) else (text, "")
