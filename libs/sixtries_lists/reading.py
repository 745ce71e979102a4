"""Reads a host's own list. Every piece of it is returned, as an item, a hint or a problem."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import count
from typing import Literal

from sixtries_lists.cells import in_items, item_and_note, separated
from sixtries_lists.columns import item_column, samples
from sixtries_lists.hints import CellHints, hint_column, tidied, typed_hints
from sixtries_lists.judging import Piece, judged, with_doubts
from sixtries_lists.text import SEPARATORS, Row, as_written, split_rows, table_separators, visible
from sixtries_lists.titles import count_titles, is_subtitle, possible_titles, split_label
from sixtries_lists.vocabulary import Match, Vocabulary
from sixtries_protocol.client_in import ListColumn, ListHints
from sixtries_protocol.game_settings import Hinted, OwnList
from sixtries_protocol.puzzles import ListDoubt, ListReading

__all__ = ["Entry", "Match", "Vocabulary", "read_list"]

MOST_SUGGESTED = 20
# The first release offered this name. `Piece` has taken its place.
Entry = tuple[int, Literal["item", "header", "second_column"], str]


def read_list(
    answers: OwnList,
    vocabulary: Vocabulary,
    column: ListColumn | None = None,
    hints: ListHints | None = "none",
) -> ListReading:
    """A string is split into rows and cells. In a list, each element is exactly one item.

    `column` and `hints` are those of `ListRequest`.
    """
    suggest, searches = vocabulary.suggest, count()
    few = cache(lambda text: suggest(text) if next(searches) < MOST_SUGGESTED else ())
    vocabulary = replace(vocabulary, recognise=cache(vocabulary.recognise), suggest=few)
    if isinstance(answers, str):
        if hints is None and vocabulary.wording:
            hints = "auto"
        return _read_text(answers, vocabulary, column, hints)
    return judged([_element(line, each) for line, each in enumerate(answers, 1)], vocabulary)


def _element(line: int, element: str | Hinted) -> Piece:
    if isinstance(element, str):
        return Piece(line, "item", visible(element).strip())
    return Piece(
        line, "item", visible(element["answer"]).strip(), tidied(element.get("hint") or "")
    )


def _read_text(
    text: str, vocabulary: Vocabulary, column: ListColumn | None, hints: ListHints | None
) -> ListReading:
    typed: dict[int, str] = {}
    if hints in (None, "auto", "typed"):
        text, typed = typed_hints(text, vocabulary, every=hints == "typed")
    mixed = hints in (None, "none") and not vocabulary.wording
    separators = SEPARATORS if mixed else table_separators(text)
    rows = [replace(row, hint=typed.get(row.line, "")) for row in split_rows(text, separators)]
    entries, header, body = _without_titles(rows, vocabulary)

    guess = item_column(body, header, vocabulary)
    columns = samples(body) if len(body) > 1 or guess is not None else []
    if column is None or not columns:
        column = "all" if guess is None else guess
    hinted = hints if isinstance(hints, int) else None
    if hints == "auto" and column != "all":
        hinted = hint_column(body, header, column, vocabulary)
    if hinted is not None and column not in ("all", hinted) and hinted < len(columns):
        cell_hints = CellHints(text, separators)
        body = [cell_hints.taken_from(row, hinted) for row in body]
    else:
        hinted = None

    entries += _entries(body, column, vocabulary)
    reading = judged(sorted(entries, key=lambda entry: entry.line), vocabulary)
    guessed = bool(typed) and hints != "typed"
    return ListReading(
        items=[*with_doubts(reading.items, vocabulary, guessed)],
        problems=reading.problems,
        columns=columns,
        column=column,
        hints=hinted if hinted is not None else "typed" if typed else "none",
    )


def _without_titles(
    rows: Sequence[Row], vocabulary: Vocabulary
) -> tuple[list[Piece], Row | None, list[Row]]:
    """An entry for each title, the row that may name the columns, and the other rows."""
    entries, kept = [], []
    for row in rows:
        label, cells = ("", row.cells) if row.hint else split_label(row, vocabulary)
        if label:
            entries.append(Piece(row.line, "header", label))
            row = replace(row, cells=cells, written=as_written(cells), labelled=True)
        if row.filled:
            kept.append(row)
    kept = in_items(kept, vocabulary)
    titles = kept[: count_titles(kept, vocabulary)]
    headers = {title.written for title in titles}  # files that were joined repeat theirs
    body = []
    for row in kept:
        if not row.hint and (row.written in headers or is_subtitle(row, vocabulary)):
            entries.append(Piece(row.line, "header", row.written))
        else:
            body.append(row)
    return entries, titles[-1] if titles else None, body


def _entries(body: Sequence[Row], column: ListColumn, vocabulary: Vocabulary) -> Iterator[Piece]:
    # If no line is a single item, split "cat dog about" even when few of its words are playable.
    runs = not vocabulary.wording and not any(vocabulary.knows(as_written(r.cells)) for r in body)
    doubts = _layout_doubts(body) if vocabulary.wording else {}
    for row in body:
        alone = len(row.filled) == 1
        others = []
        if alone and (
            (row.hint and len(row.cells) == 1) or (vocabulary.wording and column == "all")
        ):
            own = row.filled
        elif column == "all":
            own = [piece for c in row.filled for piece in separated(c, vocabulary, runs and alone)]
        else:
            own = [cell for cell in row.cells[column : column + 1] if cell.text]
            others = [row.cells[:column], row.cells[column + 1 :]]
        for item, note in (item_and_note(cell.text, vocabulary) for cell in own):
            yield Piece(row.line, "item", item, row.hint, doubts.get(row.line))
            if note:
                yield Piece(row.line, "second_column", note)
        if row.hint and not own:
            yield Piece(row.line, "second_column", row.hint)
        for cells in others:
            if any(cell.text for cell in cells):
                yield Piece(row.line, "second_column", as_written(cells))


def _layout_doubts(body: Sequence[Row]) -> dict[int, ListDoubt]:
    doubts: dict[int, ListDoubt] = dict.fromkeys(possible_titles(body), "heading")
    for row in body:
        # "ice cream" and "crane slate" look alike. One line shows how all were split.
        words = row.written.split()
        spaced = len(words) > 1 and words == [cell.text for cell in row.cells]
        if spaced and (len(body) > 1 or len(words) == 2):
            return doubts | {row.line: "phrase"}
    return doubts
