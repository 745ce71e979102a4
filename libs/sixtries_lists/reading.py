"""Reads a host's own list. Every piece of it is returned, as an item or as a problem."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import count
from typing import Literal

from sixtries_lists.cells import in_items, item_and_note, separated
from sixtries_lists.columns import item_column, samples
from sixtries_lists.text import Row, as_written, split_rows, visible
from sixtries_lists.titles import count_titles, is_heading, split_label
from sixtries_lists.vocabulary import Match, Vocabulary
from sixtries_protocol.client_in import ListColumn
from sixtries_protocol.game_settings import MAX_PUZZLES, Hinted, OwnList
from sixtries_protocol.puzzles import ListDoubt, ListItem, ListProblem, ListReading

__all__ = ["Match", "Vocabulary", "read_list"]

MOST_SUGGESTED = 20

Entry = tuple[int, Literal["item", "header", "second_column"], str]


def read_list(
    answers: OwnList, vocabulary: Vocabulary, column: ListColumn | None = None
) -> ListReading:
    """A string is split into rows and cells. In a list of strings, each is exactly one item."""
    suggest, searches = vocabulary.suggest, count()
    few = cache(lambda text: suggest(text) if next(searches) < MOST_SUGGESTED else ())
    vocabulary = replace(vocabulary, recognise=cache(vocabulary.recognise), suggest=few)
    if not isinstance(answers, str):
        return _read_elements(answers, vocabulary)

    entries: list[Entry] = []
    rows = []
    for row in split_rows(answers):
        label, cells = split_label(row, vocabulary)
        if label:
            entries.append((row.line, "header", label))
        if cells:
            rows.append(replace(row, cells=cells, written=as_written(cells)) if label else row)
    rows = in_items(rows, vocabulary)
    titles = rows[: count_titles(rows, vocabulary)]
    headers = {title.written for title in titles}  # files that were joined repeat theirs
    entries += [(row.line, "header", row.written) for row in rows if row.written in headers]
    body = [row for row in rows if row.written not in headers]
    guess = item_column(body, titles[-1] if titles else None, vocabulary)
    columns = samples(body) if len(body) > 1 or guess is not None else []
    if column is None or not columns:
        column = "all" if guess is None else guess
    entries += _entries(body, column, vocabulary)
    reading = _judged(sorted(entries, key=lambda entry: entry[0]), vocabulary)
    items = [*_with_doubts(reading.items, vocabulary)]
    return ListReading(items=items, problems=reading.problems, columns=columns, column=column)


def _read_elements(elements: Sequence[str | Hinted], vocabulary: Vocabulary) -> ListReading:
    hinted = [Hinted(answer=each) if isinstance(each, str) else each for each in elements]
    texts = enumerate((visible(each["answer"]).strip() for each in hinted), 1)
    reading = _judged([(line, "item", text) for line, text in texts], vocabulary)
    for item in reading.items:
        item.hint = " ".join(visible(hinted[item.line - 1].get("hint") or "").split()) or None
    return reading


def _entries(body: Sequence[Row], column: ListColumn, vocabulary: Vocabulary) -> Iterator[Entry]:
    # If no line is a single item, split "cat dog about" even when few of its words are playable.
    runs = not any(vocabulary.knows(as_written(row.cells)) for row in body)
    for row in body:
        if column == "all":
            run = runs and len(row.filled) == 1
            own = [piece for cell in row.filled for piece in separated(cell, vocabulary, run)]
        else:
            own = [cell for cell in row.cells[column : column + 1] if cell.text]
        for item, note in (item_and_note(cell.text, vocabulary) for cell in own):
            yield row.line, "item", item
            if note:
                yield row.line, "second_column", note
        for cells in () if column == "all" else (row.cells[:column], row.cells[column + 1 :]):
            if any(cell.text for cell in cells):
                yield row.line, "second_column", as_written(cells)


def _judged(entries: list[Entry], vocabulary: Vocabulary) -> ListReading:
    items: dict[str, ListItem] = {}
    problems: list[ListProblem] = []
    for position, (line, role, text) in enumerate(entries):
        match = vocabulary.recognise(text) if role == "item" and text else Match()
        found = {"text": text, "line": line, "position": position, "suggestions": match.suggestions}
        if role != "item":
            found["kind"] = role
        elif match.answer is None:
            found["kind"] = "ambiguous" if match.ambiguous else "unknown"
            found["suggestions"] = match.suggestions or vocabulary.suggest(text)
        elif match.answer in items or len(items) == MAX_PUZZLES:
            found["kind"] = "repeated" if match.answer in items else "too_many"
        else:
            found |= {"answer": match.answer, "unusual": match.unusual, "spelling": match.spelling}
            if match.unusual:
                found["suggestions"] = vocabulary.suggest(text)
            items[match.answer] = ListItem.model_validate(found)
            continue
        problems.append(ListProblem.model_validate(found))
    return ListReading(items=list(items.values()), problems=problems)


def _with_doubts(items: list[ListItem], vocabulary: Vocabulary) -> Iterator[ListItem]:
    names = sum(not vocabulary.recognise(item.text).by_code for item in items)
    for before, item in zip([None, *items], items, strict=False):
        beside = before.text if before and before.line == item.line else None
        last_row = item is items[-1] and not beside
        doubts: dict[ListDoubt, object] = {
            "shared": item.suggestions and not item.unusual,
            "code": vocabulary.recognise(item.text).by_code and 2 * names >= len(items),
            "part": beside and vocabulary.knows(f"{beside}, {item.text}"),
            "heading": is_heading(item.text, vocabulary)
            or (last_row and item.text.casefold() == "total"),
        }
        yield item.model_copy(update={"doubt": next(filter(doubts.get, doubts), None)})
