"""A Redis client that fails fast and never sends a write twice by itself."""

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from sixtries_runtime.settings import Settings

TIMEOUT_SECONDS = 2
STORE_ERRORS = (RedisError, OSError, TimeoutError)


def connect_redis(settings: Settings) -> Redis:
    """Connects on first use. Replies are bytes."""
    pool = BlockingConnectionPool.from_url(
        settings.redis_url,
        max_connections=16,
        timeout=TIMEOUT_SECONDS,
        socket_timeout=TIMEOUT_SECONDS,
        socket_connect_timeout=TIMEOUT_SECONDS,
        retry=Retry(NoBackoff(), 0),
        protocol=2,
    )
    return Redis.from_pool(pool)
