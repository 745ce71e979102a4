"""A change of settings, and the host's own list."""

import dataclasses
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from sixtries_modes import MODES
from sixtries_protocol.errors import Refusal
from sixtries_protocol.game_settings import (
    DISPLAY_SETTINGS,
    MAX_HINT,
    MAX_PUZZLES,
    GameSettings,
    Hinted,
    OwnList,
    SettingsChange,
)
from sixtries_protocol.puzzles import ListItem, ListProblem, ListReading
from sixtries_rules.bots import needs_live_room
from sixtries_rules.games import Supplies
from sixtries_rules.members import rename_guests, restore_typed_names
from sixtries_rules.state import Header, Room
from sixtries_rules.teams import deal

_PROBLEMS = {
    "header": "looks like a heading",
    "second_column": "is in a second column",
    "unknown": "cannot be played",
    "ambiguous": "could mean several places",
    "repeated": "is repeated",
    "too_many": "is past the limit of 50",
}
_REASONS = {
    "short": "is too short for `letters`",
    "long": "is too long for `letters`",
    "letter": "has “{}”, which is no letter of the `language`",
    "article": "has an article before it",
    "sign": "has “{}”, which is no letter",
    "phrase": "is several words",
    "long_hint": f"has a hint of more than {MAX_HINT} characters",
}
_PROBLEMS_NAMED = 10


def changes_only_display(change: SettingsChange) -> bool:
    return bool(change) and DISPLAY_SETTINGS.issuperset(change)


def configure(room: Room, change: SettingsChange, supplies: Supplies) -> Room:
    before = room.header.settings
    fields: dict[str, Any] = {name: value for name, value in change.items() if name != "answers"}
    if "regions" in change:
        fields["regions"] = tuple(sorted(set(change["regions"])))
    if change.get("days") == 0:
        fields.setdefault("per_day", 0)
    settings = dataclasses.replace(before, **fields)
    if changes_only_display(change):  # a running game's answers are not an own list
        return room.with_header(replace(room.header, settings=settings))

    header = _with_list(room.header, settings, change, supplies)
    settings = with_length(settings, len(header.answers))
    _check_days(settings, change)
    if settings.days and any(member.bot for member in room.everyone):
        raise needs_live_room()
    room = room.with_header(replace(header, settings=settings))
    if before.teams != settings.teams:
        room = deal(room, room.players)
    if before.names == settings.names:
        return room
    return rename_guests(room) if settings.names == "generated" else restore_typed_names(room)


def with_length(settings: GameSettings, listed: int) -> GameSettings:
    """An own list sets the number of puzzles. Otherwise a number for each day does."""
    if listed:
        return dataclasses.replace(settings, custom=True, puzzles=listed, rounds=listed)
    puzzles = min(settings.days * settings.per_day, MAX_PUZZLES) or settings.puzzles
    return dataclasses.replace(settings, custom=False, puzzles=puzzles)


def with_answers(
    header: Header,
    answers: Sequence[str] = (),
    spellings: Sequence[str] = (),
    hints: Sequence[str | None] = (),
) -> Header:
    return replace(
        header,
        answers=tuple(answers),
        spellings=() if [*spellings] == [*answers] else tuple(spellings),
        hints=tuple(hints) if any(hints) else (),
    )


def _with_list(
    header: Header, settings: GameSettings, change: SettingsChange, supplies: Supplies
) -> Header:
    before = header.settings
    if (own_list := change.get("answers")) is not None:
        header, field = replace(header, list_author=header.host), "answers"
    elif "answers" in change or settings.game != before.game or not header.answers:
        return replace(with_answers(header), list_author=None)
    elif (before.language, before.letters) != (settings.language, settings.letters):
        own_list = _as_sent(header)
        field = "letters" if before.language == settings.language else "language"
    else:
        return header
    items = _playable(_read(own_list, settings, supplies), field)
    spellings = [item.spelling or item.answer for item in items]
    return with_answers(
        header, [item.answer for item in items], spellings, [item.hint for item in items]
    )


def _as_sent(header: Header) -> OwnList:
    hints = header.hints or (None,) * len(header.answers)
    spelled = zip(header.spellings or header.answers, hints, strict=True)
    return [Hinted(answer=answer, hint=hint) if hint else answer for answer, hint in spelled]


def _read(own_list: OwnList, settings: GameSettings, supplies: Supplies) -> ListReading:
    # Implementations of the released `Supplies` take only the first two arguments.
    if (settings.language, settings.letters) == ("en", 5):
        return supplies.read_list(settings.game, own_list)
    return supplies.read_list(
        settings.game, own_list, language=settings.language, letters=settings.letters
    )


def _playable(reading: ListReading, field: str) -> list[ListItem]:
    if named := reading.problems[:_PROBLEMS_NAMED]:
        told = "; ".join(f"“{problem.text}” {_cause(problem)}" for problem in named)
        more = len(reading.problems) - len(named)
        raise Refusal(
            "invalid",
            f"{field}: {told}" + (f"; and {more} more." if more else "."),
            field=field,
            reason="list_problems",
            items=[problem.text for problem in named],
        )
    if not reading.items:
        raise _invalid("answers", "the list is empty.", "list_empty")
    return reading.items


def _cause(problem: ListProblem) -> str:
    if problem.reason:
        return f"cannot be played, as it {_REASONS[problem.reason].format(problem.letter)}"
    earlier = f" from “{problem.same_as}”" if problem.same_as not in (None, problem.text) else ""
    return _PROBLEMS[problem.kind] + earlier


def _check_days(settings: GameSettings, change: SettingsChange) -> None:
    days, per_day = settings.days, settings.per_day
    if days and not MODES[settings.mode].stays_open:
        modes = " or ".join(name for name, mode in MODES.items() if mode.stays_open)
        raise _invalid("mode", f"a game with `days` is a {modes}.", "mode_not_open")
    if per_day and not days:
        raise _invalid("per_day", "it needs `days`.", "needs_days")
    told = f"{per_day} a day for {days} days"
    if per_day and settings.custom and settings.puzzles > days * per_day:
        why = f"{told} is too few for the {settings.puzzles} `answers`."
        raise _invalid("per_day", why, "list_too_long")
    # A list that is dropped may leave more than this, and then the last days have no new puzzle.
    asked = "days" in change or "per_day" in change
    if asked and not settings.custom and days * per_day > MAX_PUZZLES:
        raise _invalid("per_day", f"{told} is past the limit of {MAX_PUZZLES}.", "too_many")


def _invalid(field: str, why: str, reason: str) -> Refusal:
    return Refusal("invalid", f"{field}: {why}", field=field, reason=reason)
