"""The oldest Redis that the services work on."""

from contextlib import suppress

from redis.exceptions import ResponseError

from sixtries_runtime.redis_connection import STORE_ERRORS, connect_redis
from sixtries_runtime.settings import Settings, SettingsError

OLDEST_MAJOR = 7


def require_version(version: str, of: str, remedy: str) -> None:
    if int(version.partition(".")[0]) < OLDEST_MAJOR:
        raise SettingsError(
            f"Six Tries needs Redis {OLDEST_MAJOR} or newer, or Valkey, "
            f"but {of} is Redis {version}: {remedy}."
        )


async def check_store_version(settings: Settings) -> bool:
    """False if the store cannot be reached. Asks with HELLO, which every user may send."""
    try:
        async with connect_redis(settings) as redis:
            with suppress(ResponseError):  # some proxies do not know the command
                reply = await redis.execute_command("HELLO", 2)  # type: ignore[no-untyped-call]
                version = reply[reply.index(b"version") + 1].decode()
                require_version(version, "the store at SIXTRIES_REDIS_URL", "upgrade it")
    except STORE_ERRORS:
        return False
    return True
