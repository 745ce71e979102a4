"""Tells a table, where one column is played, from items that run on over several lines."""

from collections.abc import Sequence

from sixtries_lists.cells import separated
from sixtries_lists.text import Cell, Row
from sixtries_lists.titles import is_heading
from sixtries_lists.vocabulary import Vocabulary


def item_column(rows: Sequence[Row], header: Row | None, vocabulary: Vocabulary) -> int | None:
    """The column that is played unless the host chooses, or None for every cell."""
    widths = [len(row.filled) for row in rows]
    if (widest := max(widths, default=0)) < 2:
        return None
    texts = {n: [separated(c, vocabulary)[0].text for c in cs] for n, cs in _columns(rows).items()}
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
    if not named and (runs_on or not (pairs or other or divided or all(r.marker for r in rows))):
        return None
    # "BE" may be the name of a school class, so a column of names beats one of codes.
    names = {n: sum(not vocabulary.recognise(text).by_code for text in texts[n]) for n in texts}
    return min(texts, key=lambda n: (share[n] < 0.5, 2 * names[n] < len(rows)))


def samples(rows: Sequence[Row]) -> list[list[str]]:
    """The first cells of each column, if there are several to choose from."""
    columns = _columns(rows)
    width = max(columns) + 1 if len(columns) > 1 else 0
    return [[cell.text for cell in columns.get(n, [])[:3]] for n in range(width)]


def _columns(rows: Sequence[Row]) -> dict[int, list[Cell]]:
    columns: dict[int, list[Cell]] = {}
    for n, cell in (each for row in rows for each in enumerate(row.cells) if each[1].text):
        columns.setdefault(n, []).append(cell)
    return dict(sorted(columns.items()))
