"""Chooses a daily's answer, for tests that play a known round."""

from sixtries_geo.daily_order import DAILY_KEY


def pin_daily(stack, date, code):
    """Call before the date or any practice round is asked for: instances keep what they read."""
    with stack.redis() as redis:
        redis.hset(DAILY_KEY, str(date), code)
