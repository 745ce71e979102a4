"""A host's text as rows of cells, without numbering, bullets and quotes."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

SEPARATORS = ",;\t|、،"
MARKDOWN_TITLES = ("# ", "## ", "### ", "```")
# U+F0A7, U+F0B7 and U+F0D8 are the bullets that Word puts on the clipboard.
_BULLET = r"[-*+>•◦‣⁃∙·▪▫■□●○◆◇►▶➢➤→✓✔☐☑–—\uf0a7\uf0b7\uf0d8]|\[[ x]?\]|o(?=\t)"
_NUMBER = r"[#(]?\d{1,4}(?:\.0\b)?(?: ?[-–—.):]+| |$)|\(?(?:[a-z]|[ivx]{2,5})\)"
_LETTER = r"(?:[a-z]|[ivx]{2,5})\.(?= |\t|$)"
_LETTERED = re.compile(r"^ *(?:a\.\s.*\n+ *b|i\.\s.*\n+ *ii)\.\s", re.IGNORECASE | re.MULTILINE)
_QUOTED = r' *"(?P<quoted>(?:[^"]|"")*+)" *'
_LINE_END = re.compile(r"\r\n|[\r\v\f\x85\u2028\u2029]")
_EXCEL_HINT = re.compile(rf'\A *"?sep=[{SEPARATORS}]"?[{SEPARATORS} ]*$', re.I | re.MULTILINE)
_RULE = re.compile(r"[-=_*~:| ]*[-=_*~]{3}[-=_*~:| ]*")
_WRAPPING = " \t\n\"'`“”„‘’‚«»‹›[]*"


@dataclass(frozen=True)
class Cell:
    """`written` ends with the separator that followed it, so that cells can be joined again."""

    text: str
    written: str


@dataclass(frozen=True)
class Row:
    """`marker` is the number or bullet that it began with. Empty cells keep their places.

    A `labelled` row began with a title, such as "Fruit:".
    """

    line: int
    written: str
    cells: tuple[Cell, ...]
    marker: str = ""
    underlined: bool = False
    hint: str = ""
    labelled: bool = False

    @property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.text]


def visible(text: str) -> str:
    """Normalises spaces, letters and line ends, and removes zero-width characters."""
    text = text.encode(errors="replace").decode().removeprefix("ï»¿")
    text = "".join(char for char in text if unicodedata.category(char) != "Cf")
    return re.sub(" +", " ", with_plain_line_ends(unicodedata.normalize("NFKC", text)))


def with_plain_line_ends(text: str) -> str:
    return _LINE_END.sub("\n", text)


def unquoted(text: str) -> str:
    found = re.fullmatch(_QUOTED, text)
    return found["quoted"].replace('""', '"') if found else text


def unwrapped(text: str) -> str:
    return text.strip(_WRAPPING).removesuffix(".").strip(_WRAPPING)


def as_written(cells: list[Cell] | tuple[Cell, ...]) -> str:
    return "".join(cell.written for cell in cells).strip(SEPARATORS + " \n")


def table_separators(text: str) -> str:
    """Where most rows are divided by tabs, semicolons or bars, a comma is part of its cell."""
    rows = [cells for _, cells in _lines(_EXCEL_HINT.sub("", visible(text)), SEPARATORS)]
    filled = [cells for cells in rows if any(cell.text for cell in cells)]
    for sign in "\t;|":
        divided = sum(any(cell.written.endswith(sign) for cell in cells) for cells in filled)
        if divided > 1 and 2 * divided >= len(filled):
            return sign
    return SEPARATORS


def marker_of(text: str) -> re.Pattern[str]:
    """What may begin a row of this text."""
    # "S." in "S. Sudan" is no marker: letters count as numbering only if the list starts "a.",
    # "b.".
    numbers = f"{_NUMBER}|{_LETTER}" if _LETTERED.search(text) else _NUMBER
    return re.compile(rf"(?:(?:{_BULLET}|{numbers}) ?){{1,2}}", re.IGNORECASE)


def split_rows(text: str, separators: str = SEPARATORS) -> list[Row]:
    """The rows that hold something."""
    text = _EXCEL_HINT.sub("", visible(text))
    marker = marker_of(text)
    rows: list[Row] = []
    for line, cells in _lines(text, separators):
        written = as_written(cells)
        if set(written) <= set("-=_*~:| ") and _RULE.match(written):
            if len(rows) == 1 and rows[0].line == line - 1:
                rows[0] = replace(rows[0], underlined=True)
        elif (row := _without_markers(line, cells, marker)).filled:
            rows.append(row)
    return rows


def one_row(line: str, marker: re.Pattern[str]) -> Row:
    return _without_markers(*next(_lines(visible(line), SEPARATORS)), marker)


def end_of_row(text: str, start: int) -> int:
    cells = _cell(SEPARATORS).finditer(text, start)
    return next(found.end() for found in cells if found["end"] in ("\n", ""))


def cell_contents(text: str, separators: str) -> Iterator[str]:
    for found in _cell(separators).finditer(text):
        yield unquoted(found[0].removesuffix(found["end"]))


@cache
def _cell(separators: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{_QUOTED}|[^{separators}\n]*)(?P<end>[{separators}\n]|\Z)")


def _lines(text: str, separators: str) -> Iterator[tuple[int, list[Cell]]]:
    line, cells = 1, []
    for found in _cell(separators).finditer(text):
        content = found["quoted"] or found[0].removesuffix(found["end"])
        cells.append(Cell(content.strip(), found[0]))
        if found["end"] in ("\n", ""):
            yield line, cells
            line, cells = line + sum(cell.written.count("\n") for cell in cells), []


def _without_markers(line: int, cells: list[Cell], marker: re.Pattern[str]) -> Row:
    kept: list[Cell] = []
    row_marker, leading = "", True
    for cell in cells:
        # A marker may need to see the tab after it.
        tab = "\t" * cell.written.endswith("\t")
        found = marker.match(cell.text + tab) or marker.match(cell.text)
        rest = unwrapped(cell.text[found.end() :] if found else cell.text)
        if found and leading:
            row_marker = found[0].strip()
        if cell.text.isdigit() and not (found and leading and len(cells) > 1):
            kept.append(cell)  # a number that is not the row's marker
        elif rest or not (found and leading):
            kept.append(Cell(rest, cell.written))
        leading = leading and not cell.text
    return Row(line, as_written(cells), tuple(kept), row_marker)
