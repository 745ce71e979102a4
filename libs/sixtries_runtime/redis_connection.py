"""A Redis client that fails fast and never sends a write twice by itself."""

from typing import Any

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import Sentinel, SentinelConnectionPool
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from sixtries_runtime.redis_address import SentinelAddress, parse_sentinel_url
from sixtries_runtime.settings import Settings, SettingsError
from sixtries_runtime.tls import client_context

TIMEOUT_SECONDS = 2
SENTINEL_TIMEOUT_SECONDS = 0.5
STORE_ERRORS = (RedisError, OSError, TimeoutError)


class _BlockingSentinelPool(SentinelConnectionPool, BlockingConnectionPool):  # type: ignore[misc]
    """Follows the primary, and waits for a free connection where redis-py's own would raise."""

    async def aclose(self) -> None:
        await super().aclose()
        await self.sentinel_manager.aclose()


def connect_redis(settings: Settings, timeout: float = TIMEOUT_SECONDS) -> Redis:
    """Connects on first use. Replies are bytes."""
    if not settings.redis_url:
        raise SettingsError("Set SIXTRIES_REDIS_URL to the store, such as redis://127.0.0.1:6379.")
    options = _connection_options(settings, timeout) | {"max_connections": 16, "timeout": timeout}
    if address := parse_sentinel_url(settings.redis_url):
        return Redis.from_pool(_sentinel_pool(settings, address, options))
    return Redis.from_pool(BlockingConnectionPool.from_url(settings.redis_url, **options))


def _connection_options(settings: Settings, timeout: float) -> dict[str, Any]:
    options = {
        "socket_timeout": timeout,
        "socket_connect_timeout": min(timeout, TIMEOUT_SECONDS),
        "retry": Retry(NoBackoff(), 0),
        "protocol": 2,
    }
    if not settings.redis_url.startswith("rediss"):
        return options
    client_context(settings)  # redis-py makes its own, and would name no setting if that failed
    return options | {
        "ssl_ca_certs": settings.tls_ca_file,
        "ssl_certfile": settings.tls_cert_file,
        "ssl_keyfile": settings.tls_key_file,
        "ssl_check_hostname": True,
    }


def _sentinel_pool(
    settings: Settings, address: SentinelAddress, options: dict[str, Any]
) -> _BlockingSentinelPool:
    sentinel_options = _connection_options(settings, SENTINEL_TIMEOUT_SECONDS) | {
        "ssl": address.tls,
        "password": settings.redis_sentinel_password or None,
    }
    return _BlockingSentinelPool(  # type: ignore[no-untyped-call]
        address.name,
        Sentinel(address.sentinels, sentinel_kwargs=sentinel_options),
        ssl=address.tls,
        db=address.database,
        username=address.user,
        password=address.password,
        **options,
    )
