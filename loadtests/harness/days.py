"""Lets time pass for one stored room, so that nothing has to wait for a day or race a short one."""

import json
from typing import Any

from sixtries_room import keys

DAY_MS = 86_400_000
TIMES = ("ends_at", "opens_at", "keep_until", "wake_at", "round_began_at")


def stored_header(redis: Any, code: str) -> Any:
    return json.loads(redis.hget(keys.room_key(code), "header").split(b" ", 2)[2])


def moved_back(header: dict[str, Any], ms: int) -> dict[str, Any]:
    return header | {name: header[name] - ms for name in TIMES if header.get(name)}


def move_back(connection: Any, code: str, ms: int) -> None:
    """Moves the room's times, its alarm and its expiry back. The services do the rest."""
    key, alarms = keys.room_key(code), keys.alarm_set(code)

    def move(redis: Any) -> None:
        header = moved_back(stored_header(redis, code), ms)
        # A new number makes gateways fetch the room, and workers decide again.
        number, lifetime = int(redis.hget(key, "number")) + 1, redis.pttl(key)
        record = f"{number} {number} {json.dumps(header)}"
        redis.multi()
        redis.hset(key, mapping={"header": record, "number": number, "announced": number})
        redis.pexpire(key, lifetime - ms)
        if header.get("wake_at"):
            redis.zadd(alarms, {code: header["wake_at"]})

    connection.transaction(move, key)
