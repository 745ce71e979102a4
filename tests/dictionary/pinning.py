"""Chooses a day's word, for tests that play a known round."""

from sixtries_dictionary.daily_order import order_name
from sixtries_runtime.daily.order import daily_key


def pin_word(stack, language, date, spelling):
    """Call before the date is asked for: instances keep what they read."""
    with stack.redis() as redis:
        redis.hset(daily_key(order_name(language)), str(date), spelling)
