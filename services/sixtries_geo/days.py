"""The daily country's dates."""

from datetime import date

from sixtries_runtime.daily.calendar import current_days as current_days
from sixtries_runtime.daily.calendar import day_number
from sixtries_runtime.daily.calendar import open_day as open_day

FIRST_DAY = date(2022, 1, 22)


def number_of(day: date) -> int:
    return day_number(day, FIRST_DAY)
