"""Text for the operator's terminal."""

from collections.abc import Sequence


def harmless(text: str) -> str:
    """Control and direction characters are written as escapes, so that they only show."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def print_table(rows: Sequence[Sequence[str]]) -> None:
    cells = [[*map(harmless, row)] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
