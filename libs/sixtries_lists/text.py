"""A host's text as rows of cells, without numbering, bullets and quotes."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace

SEPARATORS = ",;\t|、،"
# U+F0A7, U+F0B7 and U+F0D8 are the bullets that Word puts on the clipboard.
_BULLET = r"[-*+>•◦‣⁃∙·▪▫■□●○◆◇►▶➢➤→✓✔☐☑–—\uf0a7\uf0b7\uf0d8]|\[[ x]?\]|o(?=\t)"
_NUMBER = r"[#(]?\d{1,4}(?:\.0\b)?(?: ?[-–—.):]+| |$)|\(?(?:[a-z]|[ivx]{2,5})\)"
_LETTER = r"(?:[a-z]|[ivx]{2,5})\.(?= |\t|$)"
_LETTERED = re.compile(r"^ *(?:a\.\s.*\n+ *b|i\.\s.*\n+ *ii)\.\s", re.IGNORECASE | re.MULTILINE)
_CELL = re.compile(
    rf'(?: *"(?P<quoted>(?:[^"]|"")*+)" *|[^{SEPARATORS}\n]*)(?P<end>[{SEPARATORS}\n]|\Z)'
)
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
    """`marker` is the number or bullet that it began with. Empty cells keep their places."""

    line: int
    written: str
    cells: tuple[Cell, ...]
    marker: str = ""
    underlined: bool = False

    @property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.text]


def visible(text: str) -> str:
    """Normalises spaces, letters and line ends, and removes zero-width characters."""
    text = text.encode(errors="replace").decode().removeprefix("ï»¿")
    text = "".join(char for char in text if unicodedata.category(char) != "Cf")
    return re.sub(" +", " ", _LINE_END.sub("\n", unicodedata.normalize("NFKC", text)))


def unwrapped(text: str) -> str:
    return text.strip(_WRAPPING).removesuffix(".").strip(_WRAPPING)


def as_written(cells: list[Cell] | tuple[Cell, ...]) -> str:
    return "".join(cell.written for cell in cells).strip(SEPARATORS + " \n")


def split_rows(text: str) -> list[Row]:
    """The rows that hold something."""
    text = _EXCEL_HINT.sub("", visible(text))
    # "S." in "S. Sudan" is no marker: letters count as numbering only if the list starts "a.",
    # "b.".
    numbers = f"{_NUMBER}|{_LETTER}" if _LETTERED.search(text) else _NUMBER
    marker = re.compile(rf"(?:(?:{_BULLET}|{numbers}) ?){{1,2}}", re.IGNORECASE)
    rows: list[Row] = []
    for line, cells in _lines(text):
        written = as_written(cells)
        if set(written) <= set("-=_*~:| ") and _RULE.match(written):
            if len(rows) == 1 and rows[0].line == line - 1:
                rows[0] = replace(rows[0], underlined=True)
        elif (row := _without_markers(line, cells, marker)).filled:
            rows.append(row)
    return rows


def _lines(text: str) -> Iterator[tuple[int, list[Cell]]]:
    line, cells = 1, []
    for found in _CELL.finditer(text):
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
