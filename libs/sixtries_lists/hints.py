"""Hints: those typed after an item, those in a column, and what can be wrong with one."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from sixtries_lists.cells import rejoined
from sixtries_lists.columns import aligned, by_column
from sixtries_lists.headings import is_heading, is_hint_heading, is_topic, names_title
from sixtries_lists.phrases import at_dashes
from sixtries_lists.text import (
    MARKDOWN_TITLES,
    SEPARATORS,
    Cell,
    Row,
    cell_contents,
    end_of_row,
    marker_of,
    one_row,
    unquoted,
    unwrapped,
    visible,
    with_plain_line_ends,
)
from sixtries_lists.vocabulary import Vocabulary

MOST_CUTS = 4
MOST_WORDS_OF_AN_ITEM = 3
MOST_WORDS_OF_A_NAME = 4
# A shorter answer is part of many words that do not give it away: CAT of "category".
SHORTEST_PART = 4
_BEFORE_HINT = re.compile(r"[:：](?!//)|=>?|[–—→]|\s-+>?|-+>?\s|->")
_BETWEEN_ITEMS = re.compile(r"[,;]|\s[-–—]\s")


@dataclass(frozen=True)
class _Pair:
    """A line that may be an item and its hint. `before` is the line up to the sign between them."""

    line: int
    before: str
    head: str
    hint: str
    colon: bool


def typed_hints(text: str, vocabulary: Vocabulary, every: bool) -> tuple[str, dict[int, str]]:
    """The text without its hints, and the hints by line. With `every`, no such line is a title.

    They come off before cells are split, as a hint may hold commas and an odd quote.
    """
    text = with_plain_line_ends(text)
    pairs = list(_pairs(text, vocabulary))
    plain = [pair for pair in pairs if _is_plain(pair, vocabulary)]
    lower = 2 * sum(pair.head[0].islower() for pair in plain) > len(plain)
    lines, hints = text.split("\n"), {}
    for pair in pairs:
        # Like the lines that plainly have hints, where a title would stand out by its capital.
        alike = bool(plain) and not (lower and pair.head[0].isupper())
        if every or _is_hint(pair, vocabulary, alike, pair is pairs[0], len(pairs) == 1):
            lines[pair.line - 1], hints[pair.line] = pair.before, pair.hint
    return "\n".join(lines), hints


def tidied(hint: str) -> str:
    """On one line. Unlike an item it keeps signs such as ² and ½, and an emoji's joiners."""
    spaced = "".join(" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in hint)
    return unicodedata.normalize("NFC", " ".join(spaced.split())) if visible(spaced).strip() else ""


def hint_column(
    rows: Sequence[Row], header: Row | None, played: int, vocabulary: Vocabulary
) -> int | None:
    """The column that is headed like "Hint", or else the first that mostly holds phrases."""
    for n, title in enumerate(aligned(header, rows)):
        if n != played and is_hint_heading(title):
            return n
    # A place's second column is often its capital, which may have two words.
    least = 2 if vocabulary.single_words else 3
    for n, cells in by_column(rows).items():
        phrases = sum(len(re.findall(r"[^\W\d]\S*", cell.text)) >= least for cell in cells)
        if n != played and 2 * phrases > len(cells) and 2 * len(cells) >= len(rows):
            return n
    return None


class CellHints:
    """Gives a cell as the host had it, with the numbers, quotes and signs that an item loses."""

    def __init__(self, text: str, separators: str) -> None:
        contents = map(tidied, cell_contents(with_plain_line_ends(text), separators))
        self._originals = {visible(content): content for content in contents}

    def taken_from(self, row: Row, column: int) -> Row:
        """The row with that cell as its hint, and an empty cell in its place."""
        if column >= len(row.cells) or not row.cells[column].text or row.hint:
            return row
        hint = tidied(unquoted(row.cells[column].written.rstrip(SEPARATORS + "\n")))
        cells = (*row.cells[:column], Cell("", ""), *row.cells[column + 1 :])
        return replace(row, cells=cells, hint=self._originals.get(hint, hint))


def gives_away(hint: str, item: str, vocabulary: Vocabulary) -> bool:
    """Whether the hint names the answer, or has a word that begins or ends with it."""
    words = re.findall(r"[^\W\d_]+", hint)
    if vocabulary.single_words:
        size = len(item)
        near = [word for word in words if size >= SHORTEST_PART or len(word) <= size + 1]
        parts = {*words, *(part for word in near for part in (word[:size], word[-size:]))}
    else:
        sizes = range(1, MOST_WORDS_OF_A_NAME + 1)
        parts = {" ".join(words[at : at + n]) for at in range(len(words)) for n in sizes}
    answer = vocabulary.recognise(item).answer
    return any(m.answer == answer and not m.by_code for m in map(vocabulary.recognise, parts))


def holds_items(hint: str, vocabulary: Vocabulary) -> bool:
    """Whether it may be more of the list, as in "Pets: cat, dog" or "cat: purrs, dog: barks"."""
    first, *others = (unwrapped(visible(piece)) for piece in _BETWEEN_ITEMS.split(hint))
    heads = [piece.partition(":")[0].strip() for piece in others if ":" in piece]
    pieces = [piece for piece in (first, *others) if piece]
    items = sum(map(vocabulary.plays, pieces))
    return any(map(vocabulary.plays, heads)) or (items > 1 and 3 * items >= 2 * len(pieces))


def _pairs(text: str, vocabulary: Vocabulary) -> Iterator[_Pair]:
    marker, start, number = marker_of(visible(text)), 0, 1
    while start < len(text):
        end = text.find("\n", start) + 1 or len(text)
        if pair := _pair(number, text[start:end], marker, vocabulary):
            yield pair
        else:
            end = max(end, end_of_row(text, start))  # a quoted cell may hold further lines
        start, number = end, number + text.count("\n", start, end)


def _pair(number: int, line: str, marker: re.Pattern[str], vocabulary: Vocabulary) -> _Pair | None:
    def texts(part: str) -> list[str]:
        cells = rejoined(one_row(part, marker).filled, vocabulary, alone=True)
        return [cell.text for cell in cells]

    # A spreadsheet pads a line with separators, and quotes it if it has a comma.
    line = unquoted(line.lstrip("\ufeff" + SEPARATORS).rstrip(SEPARATORS + " \n"))
    if line.startswith(MARKDOWN_TITLES):
        return None
    found = None
    for cut in islice(_BEFORE_HINT.finditer(line), MOST_CUTS):
        before, after, colon = line[: cut.start()], line[cut.end() :], cut[0] in ":："
        if before.count("**") % 2:
            after = after.removeprefix("**")  # "**cat:** it purrs"
        heads = texts(before)
        if len(heads) > 1 or before.count('"') % 2:
            break
        if not heads or heads[0].isdigit():
            continue
        # The dash of "Congo - Kinshasa" is part of its name.
        if found is None or (not vocabulary.single_words and vocabulary.knows(heads[0])):
            in_table = "\t" in after.strip()
            found = _Pair(number, before, heads[0], "" if in_table else tidied(after), colon)
        if colon:
            break
    if found and not found.colon and not vocabulary.single_words:
        whole = texts(line)
        found = None if whole and vocabulary.knows(whole[0]) else found
    return found if found and found.hint else None


def _is_label(head: str, vocabulary: Vocabulary) -> bool:
    return is_heading(head, vocabulary) or is_topic(head, vocabulary)


def _is_plain(pair: _Pair, vocabulary: Vocabulary) -> bool:
    head = pair.head
    titled = _is_label(head, vocabulary) or names_title(head, vocabulary)
    return vocabulary.knows(head) and not titled and not holds_items(pair.hint, vocabulary)


def _is_hint(pair: _Pair, vocabulary: Vocabulary, alike: bool, first: bool, only: bool) -> bool:
    head, hint = pair.head, pair.hint
    if names_title(head, vocabulary) or re.search(r"\d", head):
        return False
    many = holds_items(hint, vocabulary)
    if _is_label(head, vocabulary):
        on_top = first and (head[0].isupper() or is_hint_heading(hint))
        return alike and not many and not on_top
    if not vocabulary.knows(head):
        if vocabulary.wording:
            return not many and len(head.split()) <= MOST_WORDS_OF_AN_ITEM
        items = many or vocabulary.knows(unwrapped(hint))
        return not items and (alike or bool(vocabulary.suggest(head)))
    if not vocabulary.single_words:
        return not vocabulary.knows(f"{head} {hint}")
    if not pair.colon:
        return not only or len(at_dashes(f"{head} - {hint}", vocabulary)) == 1
    return not many or alike or head[0].islower()
