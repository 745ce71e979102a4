"""Which dates have a daily puzzle now."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

from sixtries_protocol.errors import Refusal

ARCHIVE = timedelta(days=31)
LATEST_ZONE, EARLIEST_ZONE = timedelta(hours=14), timedelta(hours=-12)


def day_number(day: date, first_day: date) -> int:
    return (day - first_day).days + 1


def current_days(now: float) -> list[date]:
    """The two or three dates that are today somewhere, in order."""
    moment = datetime.fromtimestamp(now, UTC)
    return sorted({(moment + zone).date() for zone in (EARLIEST_ZONE, timedelta(), LATEST_ZONE)})


def open_day(text: str, now: float) -> date:
    day, current = _parse(text), current_days(now)
    if day > current[-1]:
        message = f"The puzzle for {day} is not out yet. Check your device's date."
        raise Refusal("no_such_puzzle", message, reason="future")
    if day < current[0] - ARCHIVE:
        message = f"The puzzle for {day} is no longer in the archive."
        raise Refusal("no_such_puzzle", message, reason="expired")
    return day


def _parse(text: str) -> date:
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    message = f"date: {text[:20]!r} is not a real date in the form YYYY-MM-DD."
    raise Refusal("invalid", message, field="date")
