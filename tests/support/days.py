"""Lets days pass for one room, so that no test has to race a short day."""

from loadtests.harness.days import DAY_MS as DAY_MS
from loadtests.harness.days import move_back


def pass_days(stack, code, days=1):
    with stack.redis() as redis:
        move_back(redis, code, round(days * DAY_MS))
