"""Cells that are not one item each: names cut at their commas, runs of items, items with notes."""

import re
from collections.abc import Sequence
from dataclasses import replace

from sixtries_lists.phrases import at_conjunction, at_dashes, at_spaces, lines_of_words
from sixtries_lists.text import SEPARATORS, Cell, Row, as_written, unwrapped
from sixtries_lists.vocabulary import Vocabulary, Wording

MOST_PARTS_OF_A_NAME = 3
_BETWEEN_WORDS = re.compile(rf"[{SEPARATORS}\n•·/]|(?:^| )\d{{1,3}}[.)] ")
_BETWEEN_ITEMS = re.compile(rf"{_BETWEEN_WORDS.pattern}|(?:^| )(?:and|&) ", re.IGNORECASE)
_BEFORE_NOTE = re.compile(r" [-–—=]+>? |[:=–—]|(?= \()")


def in_items(rows: Sequence[Row], vocabulary: Vocabulary) -> list[Row]:
    """Joins names cut at a comma, and splits a row's only cell if it holds several items.

    A cell beside others is not split here, since it may be a meaning.
    """
    result, wording = [], vocabulary.wording
    spaced = lines_of_words(rows, vocabulary, wording) if wording else set()
    # Among lines of one word each, "salt and pepper" is one phrase.
    untitled = (row for n, row in enumerate(rows) if n or row.written.islower())
    conjoined = not any(vocabulary.knows(as_written(row.cells)) for row in untitled)
    for row in rows:
        cells = rejoined(row.cells, vocabulary, alone=len(rows) > 1 or bool(row.hint))
        filled = [cell for cell in cells if cell.text]
        if len(filled) > 1 or row.hint:
            pieces = []
        elif wording:
            pieces = _words(filled[0], vocabulary, wording, row.line in spaced, conjoined)
        else:
            pieces = separated(filled[0], vocabulary)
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
    if vocabulary.wording:
        return _words(cell, vocabulary, vocabulary.wording, run, conjoined=True)
    if vocabulary.knows(cell.text) or with_note(cell.text)[1]:
        return [cell]
    texts = _BETWEEN_ITEMS.split(cell.text)
    if vocabulary.single_words:
        texts = [word for text in texts for word in text.split()]
    pieces = _cells(texts)
    enough = sum(vocabulary.knows(p.text) for p in pieces) > (0 if run else len(pieces) / 2)
    return pieces if enough and not vocabulary.nearly_one(cell.text) else [cell]


def _words(
    cell: Cell, vocabulary: Vocabulary, wording: Wording, run: bool, conjoined: bool
) -> list[Cell]:
    """Spaces separate only in a `run`, or every phrase would become several words."""
    if len(texts := at_dashes(cell.text, vocabulary)) > 1:
        return _cells(texts)
    if vocabulary.knows(cell.text) or with_note(cell.text)[1]:
        return [cell]
    texts = [text for text in _BETWEEN_WORDS.split(cell.text) if text.strip()] or [cell.text]
    if run and len(texts) == 1:
        texts = at_spaces(texts[0], wording)
    elif conjoined or len(texts) > 1:
        texts[-1:] = at_conjunction(texts[-1], wording)
    pieces = _cells(texts)
    enough = 2 * sum(vocabulary.knows(piece.text) for piece in pieces) >= len(pieces) > 0
    return pieces if enough else [cell]


def _cells(texts: Sequence[str]) -> list[Cell]:
    return [Cell(unwrapped(text), f"{text.strip()} ") for text in texts if unwrapped(text)]


def with_note(text: str) -> tuple[str, str]:
    """The two halves of "crane - a bird", "crane: a bird" or "crane (a bird)"."""
    first, *note = _BEFORE_NOTE.split(text, maxsplit=1)
    return unwrapped(first), "".join(note).strip()


def item_and_note(text: str, vocabulary: Vocabulary) -> tuple[str, str]:
    item, note = with_note(text)
    return (item, note) if vocabulary.knows(item) and not vocabulary.knows(text) else (text, "")
