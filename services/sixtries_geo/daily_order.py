"""The order of the daily countries."""

from redis.asyncio import Redis

from sixtries_runtime.daily.order import SecretOrder, daily_key, secret_key

NAME = "geo"
REST_DAYS = 180
SECRET_KEY, DAILY_KEY = secret_key(NAME), daily_key(NAME)


class DailyOrder(SecretOrder):
    def __init__(self, redis: Redis, codes: list[str]) -> None:
        super().__init__(redis, NAME, codes, REST_DAYS)
