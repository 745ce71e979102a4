"""A game's results as a CSV file that a spreadsheet opens right. This is format 1."""

import csv
import io
import re

from sixtries_protocol.client_out import Results

COLUMNS = ("place", "name", "points", "solved", "guesses")
BYTE_ORDER_MARK = "\ufeff"  # without it Excel takes UTF-8 for the local code page

_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_FORMULA = r"[=+\-@＝＋－＠]"
_NOT_READ_AS_TEXT = re.compile(
    rf"{_FORMULA}.*|true|false|#.*[!?]|#n/a"
    rf"|(?=.*\d)([\d\s.,:/%$€£()+-]|(?<=\d)e(?=[\d+-])|{_MONTH}|[ap]m)+",
    re.IGNORECASE,
)
# A spreadsheet that splits at the other separator would start a cell there.
_FORMULA_AFTER_SEPARATOR = re.compile(rf'(?<=[,;])(?=[\s"]*{_FORMULA})')


def as_text(name: str) -> str:
    """An apostrophe goes before what a spreadsheet would run, or turn into a number or a date."""
    name = _FORMULA_AFTER_SEPARATOR.sub("'", name)
    return f"'{name}" if _NOT_READ_AS_TEXT.fullmatch(name) else name


def results_csv(results: Results, separator: str) -> str:
    """A puzzle's cell has the guesses that solved it, or else the outcome."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow([*COLUMNS, *results["answers"]])
    for line in results["standings"]:
        totals = [line["points"], line["solved"], line["guesses"]]
        cells = [
            p["guesses"] if p["outcome"] == "solved" else p["outcome"] for p in line["puzzles"]
        ]
        writer.writerow([line["place"], as_text(line["name"]), *totals, *cells])
    return BYTE_ORDER_MARK + text.getvalue()
