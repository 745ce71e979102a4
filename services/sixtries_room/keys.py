"""Names in Redis. A room and its alarms share a hash tag, so that Redis Cluster stays possible."""

from typing import Literal, NamedTuple, cast
from zlib import crc32

BUCKETS = 16
ALARM_SETS = [f"sixtries:{{{bucket}}}:alarms" for bucket in range(BUCKETS)]
SERIES_LENGTH = 100
GAMES_KEPT = 10
LAST_GAME_FIELD = "last_game"
CREATED_FIELD = "created"
ANY_ROOM = "sixtries:{*}:room:*"


def _bucket(code: str) -> int:
    return crc32(code.encode()) % BUCKETS


def room_key(code: str) -> str:
    return f"sixtries:{{{_bucket(code)}}}:room:{code}"


def alarm_set(code: str) -> str:
    return ALARM_SETS[_bucket(code)]


AlarmKind = Literal["deadline", "presence", "bots"]


class Alarm(NamedTuple):
    """Something that is due in a room at a time.

    A `deadline` is the room's next step. `presence` rings when the gateway named by `about` has
    stopped reporting the room's players, and `bots` when a computer player has something to do.
    """

    code: str
    kind: AlarmKind
    about: str = ""

    @property
    def name(self) -> str:
        """Its member in an alarm set: `CODE ABOUT KIND`, without KIND for format 1's two kinds."""
        if self.kind in ("deadline", "presence"):
            return f"{self.code} {self.about}".rstrip()
        return " ".join((self.code, self.about, self.kind))

    @classmethod
    def named(cls, name: str) -> "Alarm":
        code, *rest = name.split(" ")
        if len(rest) < 2:
            return cls(code, "presence", rest[0]) if rest else cls(code, "deadline")
        return cls(code, cast(AlarmKind, rest[1]), rest[0])


def presence_alarm(code: str, gateway: str) -> str:
    return Alarm(code, "presence", gateway).name


def series_field(match: int) -> str:
    """A ring, so that a room's size has a bound."""
    return f"game:{match % SERIES_LENGTH}"


def past_game_field(match: int) -> str:
    """A shorter ring, of whole games with their boards."""
    return f"past:{match % GAMES_KEPT}"
