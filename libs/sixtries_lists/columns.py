"""Tells a table, where one column is played, from items that run on over several lines."""

import re
from collections.abc import Sequence

from sixtries_lists.cells import separated
from sixtries_lists.headings import is_heading, is_hint_heading, is_topic
from sixtries_lists.text import Cell, Row
from sixtries_lists.vocabulary import Vocabulary


def item_column(rows: Sequence[Row], header: Row | None, vocabulary: Vocabulary) -> int | None:
    """The column that is played unless the host chooses, or None for every cell."""
    widths = [len(row.filled) for row in rows]
    if (widest := max(widths, default=0)) < 2:
        return None
    if vocabulary.wording and _are_groups(rows):
        return None
    # Among lines of "word: hint", a few lines of "egg, bone" are more items.
    hinted = sum(bool(row.hint) and len(row.filled) == 1 for row in rows)
    if vocabulary.wording and 2 * hinted > len(rows):
        return None
    texts = {n: [_first_item(c, vocabulary) for c in cs] for n, cs in by_column(rows).items()}
    share = {n: sum(map(vocabulary.knows, own)) / len(own) for n, own in texts.items()}
    titles = [cell.text for cell in header.filled] if header else []
    named = len(titles) >= widest or sum(is_heading(text, vocabulary) for text in titles) > 1
    padded = len({len(row.cells) for row in rows}) == 1
    # A wrapped list, not a table: one line, or uneven lines that each end with a separator.
    runs_on = len(rows) == 1 or not (padded or any(row.cells[-1].text for row in rows[:-1]))
    # In a list of one place a line, "Puerto Rico, USA" is one place with a second column.
    odd = widths != [2, 1] and any(row.filled[0].written.endswith(",") for row in rows)
    pairs = widest == 2 and (padded or widths.count(2) > 1 or (odd and not vocabulary.single_words))
    other = any(share[n] < 1 / 3 and (padded or widest == 2 or len(texts[n]) > 1) for n in texts)
    # With these separators commas go unquoted: "floor;ground, level" is two columns.
    divided = all(
        sum(c.written.endswith((";", "\t", "|")) for c in r.filled[:-1]) == 1 for r in rows
    )
    labels = _label_columns(texts, aligned(header, rows), vocabulary)
    table = pairs or other or divided or (padded and labels) or all(r.marker for r in rows)
    if not named and (runs_on or not table):
        return None
    # "BE" may be the name of a school class, so a column of names beats one of codes.
    names = {n: sum(not vocabulary.recognise(text).by_code for text in texts[n]) for n in texts}
    return min(texts, key=lambda n: (share[n] < 0.5, n in labels, 2 * names[n] < len(rows)))


def aligned(header: Row | None, rows: Sequence[Row]) -> list[str]:
    """The columns' titles. A column of numbers has one, but its cells are the rows' markers."""
    titles = [cell.text for cell in header.cells] if header else []
    numbered = bool(header and not header.marker and rows and all(row.marker for row in rows))
    return titles[numbered and len(titles) > max(len(row.cells) for row in rows) :]


def samples(rows: Sequence[Row]) -> list[list[str]]:
    """The first cells of each column, if there are several to choose from."""
    columns = by_column(rows)
    width = max(columns) + 1 if len(columns) > 1 else 0
    return [[cell.text for cell in columns.get(n, [])[:3]] for n in range(width)]


def _are_groups(rows: Sequence[Row]) -> bool:
    """Rows such as "Pets: cat, dog", or a numbered list that is printed in several columns."""
    beside = [cell for row in rows for cell in row.filled[1:]]
    numbered = all(re.match(r" ?\d{1,2}[.)] ", cell.written) for cell in beside)
    return numbered or any(row.labelled for row in rows)


def _first_item(cell: Cell, vocabulary: Vocabulary) -> str:
    """Where nearly any word can be played, the start of a phrase says nothing about its column."""
    return cell.text if vocabulary.wording else separated(cell, vocabulary)[0].text


def _label_columns(
    texts: dict[int, list[str]], titles: Sequence[str], vocabulary: Vocabulary
) -> set[int]:
    """Columns of words that could be played, but are articles, categories or hints."""
    if not (wording := vocabulary.wording):
        return set()
    labels = wording.articles | wording.topics
    titled = {n for n, t in enumerate(titles) if is_hint_heading(t) or is_topic(t, vocabulary)}
    return titled | {
        n
        for n, own in texts.items()
        if 2 * len(set(own)) <= len(own) or all(text.lower() in labels for text in own)
    }


def by_column(rows: Sequence[Row]) -> dict[int, list[Cell]]:
    columns: dict[int, list[Cell]] = {}
    for n, cell in (each for row in rows for each in enumerate(row.cells) if each[1].text):
        columns.setdefault(n, []).append(cell)
    return dict(sorted(columns.items()))
