"""Names in Redis. A room and its alarms share a hash tag, so that Redis Cluster stays possible."""

from zlib import crc32

BUCKETS = 16
ALARM_SETS = [f"sixtries:{{{bucket}}}:alarms" for bucket in range(BUCKETS)]
SERIES_LENGTH = 100
GAMES_KEPT = 10
LAST_GAME_FIELD = "last_game"


def _bucket(code: str) -> int:
    return crc32(code.encode()) % BUCKETS


def room_key(code: str) -> str:
    return f"sixtries:{{{_bucket(code)}}}:room:{code}"


def alarm_set(code: str) -> str:
    return ALARM_SETS[_bucket(code)]


def presence_alarm(code: str, gateway: str) -> str:
    """Rings when a gateway has stopped vouching for a room. A room's own alarm is its code."""
    return f"{code} {gateway}"


def series_field(match: int) -> str:
    """A ring, so that a room's size has a bound."""
    return f"game:{match % SERIES_LENGTH}"


def past_game_field(match: int) -> str:
    """A shorter ring, of whole games with their boards."""
    return f"past:{match % GAMES_KEPT}"
