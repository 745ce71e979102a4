"""Rows in the lean stream: a player's id, then the first few of `MOVING`, as a JSON array."""

from collections.abc import Mapping

# The fields that a guess changes, those that it changes most often first.
MOVING = ("guesses", "latest", "key", "round", "points", "solved", "done", "grid")
WHOLE = len(MOVING) + 1
_WIDTHS = {name: width for width, name in enumerate(MOVING, 1)}

Fields = Mapping[str, object]


def width_of_change(before: Fields, after: Fields) -> int:
    """How many of `MOVING` cover what has changed, or `WHOLE` if anything else has."""
    if before.keys() != after.keys():
        return WHOLE
    changed = [_WIDTHS.get(name, WHOLE) for name in after if after[name] != before[name]]
    return max(changed, default=0)


def shortened(row: Fields, width: int) -> Fields | list[object]:
    return row if width == WHOLE else [row["player"], *[row[name] for name in MOVING[:width]]]
