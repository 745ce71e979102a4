"""Makes an item or a problem of each piece of a list."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from sixtries_lists.headings import is_heading, is_topic
from sixtries_lists.hints import gives_away, holds_items
from sixtries_lists.vocabulary import Match, Vocabulary
from sixtries_protocol.game_settings import MAX_HINT, MAX_PUZZLES
from sixtries_protocol.puzzles import ListDoubt, ListItem, ListProblem, ListReading


class Piece(NamedTuple):
    """`doubt` is one that the text's layout gave."""

    line: int
    role: Literal["item", "header", "second_column"]
    text: str
    hint: str = ""
    doubt: ListDoubt | None = None


def judged(entries: Sequence[Piece], vocabulary: Vocabulary) -> ListReading:
    items: dict[str, ListItem] = {}
    problems: list[ListProblem] = []
    for position, (line, role, text, hint, doubt) in enumerate(entries):
        match = vocabulary.recognise(text) if role == "item" and text else Match()
        found: dict[str, Any] = {"text": text, "line": line, "position": position}
        found |= {"suggestions": match.suggestions, "hint": hint or None}
        if role != "item":
            found["kind"] = role
        elif match.answer is None:
            found["kind"] = "ambiguous" if match.ambiguous else "unknown"
            found["suggestions"] = match.suggestions or vocabulary.suggest(text)
            found |= {"reason": match.reason, "letter": match.letter}
        elif match.answer in items:
            found |= {"kind": "repeated", "same_as": items[match.answer].text}
        elif len(items) == MAX_PUZZLES:
            found["kind"] = "too_many"
        elif len(hint) > MAX_HINT:
            found |= {"kind": "unknown", "reason": "long_hint"}
        else:
            found |= {"answer": match.answer, "spelling": match.spelling, "doubt": doubt}
            found |= {"unusual": match.unusual, "gives_away": gives_away(hint, text, vocabulary)}
            if match.unusual:
                found["suggestions"] = vocabulary.suggest(text)
            items[match.answer] = ListItem.model_validate(found)
            continue
        problems.append(ListProblem.model_validate(found))
    return ListReading(items=list(items.values()), problems=problems)


def with_doubts(items: list[ListItem], vocabulary: Vocabulary, typed: bool) -> Iterator[ListItem]:
    """With `typed`, it was the reader that took the rest of a line for a hint."""
    names = sum(not vocabulary.recognise(item.text).by_code for item in items)
    for before, item in zip([None, *items], items, strict=False):
        beside = before.text if before and before.line == item.line else None
        last_row = item is items[-1] and not beside
        titled = (item is items[0] and len(items) > 1) or (typed and item.text[0].isupper())
        doubts: dict[ListDoubt, object] = {
            "shared": item.suggestions and not item.unusual,
            "code": vocabulary.recognise(item.text).by_code and 2 * names >= len(items),
            "part": beside and vocabulary.knows(f"{beside}, {item.text}"),
            "heading": is_heading(item.text, vocabulary)
            or (titled and is_topic(item.text, vocabulary))
            or (last_row and item.text.casefold() == "total"),
            "items": typed and item.hint and holds_items(item.hint, vocabulary),
        }
        yield item.model_copy(update={"doubt": next(filter(doubts.get, doubts), item.doubt)})
