"""Reads a host's own list. All that it holds ends up as an item or as a problem, by name."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Literal

from sixtries_protocol.game_settings import MAX_PUZZLES, OwnList
from sixtries_protocol.puzzles import ListItem, ListProblem, ListReading
from sixtries_rules.lists_cells import item_and_note, rejoined, separated
from sixtries_rules.lists_columns import item_column
from sixtries_rules.lists_text import Row, as_written, split_rows, visible
from sixtries_rules.lists_titles import count_titles, split_label
from sixtries_rules.lists_vocabulary import Match, Vocabulary

__all__ = ["Match", "Vocabulary", "read_list"]

MOST_SUGGESTED = 20

Entry = tuple[int, Literal["item", "header", "second_column"], str]


def read_list(answers: OwnList, vocabulary: Vocabulary) -> ListReading:
    """One text is read as people write lists. Of a list of texts, each is exactly one item."""
    vocabulary = replace(
        vocabulary, recognise=cache(vocabulary.recognise), suggest=cache(vocabulary.suggest)
    )
    entries: list[Entry]
    if isinstance(answers, str):
        entries = sorted(_entries(answers, vocabulary), key=lambda entry: entry[0])
    else:
        entries = [(line, "item", visible(text).strip()) for line, text in enumerate(answers, 1)]
    return _judged(entries, vocabulary)


def _entries(text: str, vocabulary: Vocabulary) -> Iterator[Entry]:
    rows = []
    for row in split_rows(text):
        label, cells = split_label(row, vocabulary)
        if label:
            yield row.line, "header", label
        if cells:
            written = as_written(cells) if label else row.written
            rows.append(_in_items(replace(row, cells=cells, written=written), vocabulary))

    titles = rows[: count_titles(rows, vocabulary)]
    # Files that were joined repeat their header.
    headers = {title.written for title in titles}
    yield from ((row.line, "header", row.written) for row in rows if row.written in headers)
    body = [row for row in rows if row.written not in headers]
    column = item_column(body, titles[-1] if titles else None, vocabulary)
    for row in body:
        yield from (
            _running_on(row, vocabulary) if column is None else _in_table(row, column, vocabulary)
        )


def _in_items(row: Row, vocabulary: Vocabulary) -> Row:
    """Beside other cells, one with several words may be a meaning, so it stays whole for now."""
    row = replace(row, cells=rejoined(row.cells, vocabulary))
    if len(row.filled) == 1 and len(pieces := separated(row.filled[0], vocabulary)) > 1:
        return replace(row, cells=tuple(pieces))
    return row


def _running_on(row: Row, vocabulary: Vocabulary) -> Iterator[Entry]:
    for cell in row.filled:
        for piece in separated(cell, vocabulary):
            yield from _item(row.line, piece.text, vocabulary)


def _in_table(row: Row, column: int, vocabulary: Vocabulary) -> Iterator[Entry]:
    before, own, after = row.cells[:column], row.cells[column : column + 1], row.cells[column + 1 :]
    if own and own[0].text:
        yield from _item(row.line, own[0].text, vocabulary)
    for cells in (before, after):
        if any(cell.text for cell in cells):
            yield row.line, "second_column", as_written(cells)


def _item(line: int, text: str, vocabulary: Vocabulary) -> Iterator[Entry]:
    item, note = item_and_note(text, vocabulary)
    yield line, "item", item
    if note:
        yield line, "second_column", note


def _judged(entries: list[Entry], vocabulary: Vocabulary) -> ListReading:
    items: dict[str, ListItem] = {}
    problems: list[ListProblem] = []
    searches = 0
    for line, role, text in entries:
        match = vocabulary.recognise(text) if role == "item" and text else Match()
        if role != "item":
            problems.append(ListProblem(kind=role, text=text, line=line))
        elif match.answer is None:
            suggestions = match.suggestions
            if not suggestions and searches < MOST_SUGGESTED:
                suggestions, searches = vocabulary.suggest(text), searches + 1
            kind: Literal["ambiguous", "unknown"] = "ambiguous" if match.ambiguous else "unknown"
            problems.append(
                ListProblem(kind=kind, text=text, line=line, suggestions=[*suggestions])
            )
        elif match.answer in items:
            problems.append(ListProblem(kind="repeated", text=text, line=line))
        elif len(items) == MAX_PUZZLES:
            problems.append(ListProblem(kind="too_many", text=text, line=line))
        else:
            items[match.answer] = ListItem(
                answer=match.answer, text=text, line=line, unusual=match.unusual
            )
    return ListReading(items=list(items.values()), problems=problems)
