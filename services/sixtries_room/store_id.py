"""An id, the same for all workers, that changes when Redis restarts or fails over.

It is Redis's `run_id`. Hosted services forbid INFO, so there the id is a random one, kept in a key
and also loaded as a script. Redis 7 neither saves nor replicates scripts, so a server that has the
key but not the script is not the one that the id was made for.
"""

import hashlib
import secrets

from redis.asyncio import Redis

from sixtries_room.server_info import InfoField

KEY = "sixtries:store-id"
# Workers must agree on the kind of id, so each looks again whether INFO is still forbidden.
ASK_INFO_AGAIN_SECONDS = 60


class StoreId:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._run_id = InfoField(redis, "server", "run_id", ASK_INFO_AGAIN_SECONDS)

    async def current(self) -> str:
        return await self._run_id.read() or (await self._from_scripts()).decode()

    async def _from_scripts(self) -> bytes:
        stored = await self._redis.get(KEY)
        if isinstance(stored, bytes):
            sha = hashlib.sha1(_script(stored), usedforsecurity=False).hexdigest()
            if (await self._redis.script_exists(sha))[0]:
                return stored
        new = secrets.token_hex(20).encode()
        await self._redis.script_load(_script(new))
        await self._redis.set(KEY, new)
        return new


def _script(store_id: bytes) -> bytes:
    return b"return '%s'" % store_id
