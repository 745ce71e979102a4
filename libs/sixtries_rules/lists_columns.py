"""Tells a table, where one column is played, from items that run on over several lines."""

from collections import defaultdict
from collections.abc import Sequence

from sixtries_rules.lists_cells import separated
from sixtries_rules.lists_text import Row
from sixtries_rules.lists_titles import is_heading
from sixtries_rules.lists_vocabulary import Vocabulary


def item_column(rows: Sequence[Row], header: Row | None, vocabulary: Vocabulary) -> int | None:
    """The place of the column to play, or None if every cell is meant as an item."""
    columns: dict[int, list[bool]] = defaultdict(list)
    for row in rows:
        for place, cell in enumerate(row.cells):
            if cell.text:
                columns[place].append(vocabulary.knows(separated(cell, vocabulary)[0].text))
    playable = [place for place, known in columns.items() if 2 * sum(known) >= len(known)]
    widest = max((len(row.filled) for row in rows), default=0)
    if widest > 1 and (
        (header and _names_columns(header, widest, vocabulary))
        or _is_table(rows, columns, playable)
    ):
        return min(playable or columns)
    return None


def _names_columns(header: Row, widest: int, vocabulary: Vocabulary) -> bool:
    headings = sum(is_heading(cell.text, vocabulary) for cell in header.filled)
    return headings > 1 or len(header.filled) >= widest


def _is_table(rows: Sequence[Row], columns: dict[int, list[bool]], playable: list[int]) -> bool:
    widths = [len(row.filled) for row in rows]
    if len(rows) == 1:
        return False
    if all(row.marker for row in rows) or all(_dividers(row) == 1 for row in rows):
        return True
    padded = len({len(row.cells) for row in rows}) == 1
    if not padded and all(not row.cells[-1].text for row in rows[:-1]):
        return False  # each line ends with the separator that leads on to the next
    if max(widths) == 2:
        return padded or widths.count(2) > 1 or len(playable) < len(columns)
    return any(place not in playable and (padded or len(columns[place]) > 1) for place in columns)


def _dividers(row: Row) -> int:
    """Where these part the columns, nobody quotes a comma: "floor;ground, level" has one."""
    return sum(cell.written.endswith((";", "\t", "|")) for cell in row.filled[:-1])
