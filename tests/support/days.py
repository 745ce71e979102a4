"""Lets days pass for one room, so that no test has to race a short day."""

import json

from sixtries_room import keys

DAY_MS = 86_400_000
TIMES = ("ends_at", "opens_at", "keep_until", "wake_at", "round_began_at")


def pass_days(stack, code, days=1):
    """Moves the room's times, its alarm and its expiry back. The services do the rest."""
    key, alarms, shift = keys.room_key(code), keys.alarm_set(code), round(days * DAY_MS)

    def move(redis):
        header = json.loads(redis.hget(key, "header").split(b" ", 2)[2])
        header |= {name: header[name] - shift for name in TIMES if header.get(name)}
        # A new number makes gateways fetch the room, and workers decide again.
        number, lifetime = int(redis.hget(key, "number")) + 1, redis.pttl(key)
        record = f"{number} {number} {json.dumps(header)}"
        redis.multi()
        redis.hset(key, mapping={"header": record, "number": number, "announced": number})
        redis.pexpire(key, lifetime - shift)
        if header.get("wake_at"):
            redis.zadd(alarms, {code: header["wake_at"]})

    with stack.redis() as connection:
        connection.transaction(move, key)
