"""Rooms in Redis. Many rooms share each round trip."""

import hashlib
import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.resources import files
from time import monotonic
from typing import Any

import msgspec
from redis.asyncio import Redis
from redis.exceptions import NoScriptError, RedisError

from sixtries_protocol.calls import Nothing
from sixtries_protocol.room_in import Heartbeat, Versions
from sixtries_room import keys
from sixtries_room.metrics import STORE_SECONDS
from sixtries_room.records import FORMAT
from sixtries_room.round_trips import Command, RoundTrips
from sixtries_room.store_id import StoreId
from sixtries_runtime.clock import StoreClock
from sixtries_runtime.logs import error_text
from sixtries_runtime.redis_connection import STORE_ERRORS

log = logging.getLogger(__name__)

CONFLICT = -1
PRESENCE_MS = 5000
CLAIM_MS = 1000
# Few, so that a pass over whole rooms is stored while it is fresh, and holds up no guess.
CLAIMS_PER_SET = 4
# For each script call. No change is stored while one runs, and this many take 5 ms.
HEARTBEAT_ROOMS = 350
REPLICA_WAIT_MS = 1000
LOG_AGAIN_SECONDS = 10


class Change(msgspec.Struct):
    """What `commit.lua` takes. An alarm set to 0 is removed; a `lifetime` of 0 is left as it is.

    `copy` maps a source field to a target, and is applied before `put`.
    """

    code: str
    expect: dict[str, int]
    valid_until: int
    put: dict[str, str]
    drop: list[str]
    announce: bool
    lifetime: int
    alarms: dict[str, int]
    format: int = 1
    copy: dict[str, str] = {}


class _Script:
    def __init__(self, name: str) -> None:
        self.source = (files(__package__) / "lua" / f"{name}.lua").read_bytes()
        self.sha = hashlib.sha1(self.source, usedforsecurity=False).hexdigest()
        self.seconds = STORE_SECONDS.labels(name)


_READ, _COMMIT, _CLAIM, _HEARTBEAT = map(_Script, ("read", "commit", "claim", "heartbeat"))
_STAMP = _Script("stamp")


class Store:
    def __init__(self, redis: Redis, wait_replicas: int = 0) -> None:
        self._redis, self._round_trips = redis, RoundTrips(redis.connection_pool)
        self._wait_replicas = wait_replicas
        self._id = StoreId(redis)
        self._last_id = ""
        self.clock = StoreClock()
        # Counts the errors and the changes of server, after which stored changes may be gone.
        self.interruptions = 0
        self._logged: set[str] = set()
        self._logged_since = monotonic()

    async def read(self, wanted: Mapping[str, str]) -> tuple[int, list[list[bytes | None]]]:
        """Takes the members wanted by room code; returns the time and each room's fields."""
        asked_at = monotonic()
        (now, *rooms), *_ = await self._run(
            _READ, [*map(keys.room_key, wanted)], [*wanted.values()]
        )
        self.clock.observe(now, asked_at, monotonic())
        return now, rooms

    async def commit(self, changes: Sequence[Change]) -> list[int]:
        """Returns each change's number, or `CONFLICT`. After an error the outcome is unknown."""
        wait = [("WAIT", self._wait_replicas, REPLICA_WAIT_MS)] if self._wait_replicas else []
        arguments = [msgspec.msgpack.encode(changes)]
        numbers, *replicas = await self._run(
            _COMMIT, _keys_of([change.code for change in changes]), arguments, *wait
        )
        if replicas and replicas[0] < self._wait_replicas:
            error = RedisError(
                f"only {replicas[0]} replicas have the change, "
                f"and SIXTRIES_REDIS_WAIT_REPLICAS is {self._wait_replicas}"
            )
            self._log(error)
            raise error
        return list(numbers)

    async def claim_alarms(self) -> tuple[int, int, list[str]]:
        """Returns the time, when the next alarm is due, and those that are due now."""
        asked_at = monotonic()
        (now, next_due, due), *_ = await self._run(
            _CLAIM, keys.ALARM_SETS, [CLAIM_MS, CLAIMS_PER_SET]
        )
        self.clock.observe(now, asked_at, monotonic())
        return now, next_due, [alarm.decode() for alarm in due]

    async def heartbeat(self, worker: str, beat: Heartbeat) -> Versions:
        # The id comes first, so that a new one is never paired with the old server's numbers.
        with self._logging_errors():
            store = await self._id.current()
        self.interruptions += store != self._last_id
        self._last_id = store
        rooms: list[tuple[int, int]] = []
        for start in range(0, len(beat.codes) or 1, HEARTBEAT_ROOMS):
            codes = beat.codes[start : start + HEARTBEAT_ROOMS]
            alarms = [keys.presence_alarm(code, beat.gateway) for code in codes]
            (now, *numbers), *_ = await self._run(
                _HEARTBEAT, _keys_of(codes), [PRESENCE_MS, *alarms]
            )
            rooms += zip(numbers[::2], numbers[1::2], strict=True)
        return Versions(now=now, store=store, worker=worker, rooms=rooms, format=FORMAT)

    async def stamps(self, code: str, fields: Mapping[int, str]) -> list[tuple[int, int]]:
        """Takes games' fields by match; returns the change that finished each, and its size."""
        names = [name for match in fields for name in (keys.series_field(match), fields[match])]
        numbers, *_ = await self._run(_STAMP, [keys.room_key(code)], names)
        return list(zip(numbers[::2], numbers[1::2], strict=True))

    async def fields(self, code: str, names: Sequence[str]) -> list[bytes | None]:
        with self._logging_errors():
            values: Any = await self._redis.hmget(keys.room_key(code), names)
        return list(values)

    async def delete(self, code: str) -> bool:
        with self._logging_errors():
            existed = await self._redis.delete(keys.room_key(code))
            await self._redis.zrem(keys.alarm_set(code), code)
        return bool(existed)

    async def ping(self, request: Nothing) -> Nothing:
        with self._logging_errors():
            await self._redis.ping()
        return request

    @contextmanager
    def _logging_errors(self) -> Iterator[None]:
        try:
            yield
        except STORE_ERRORS as error:
            self.interruptions += 1
            self._log(error)
            raise

    def _log(self, error: Exception) -> None:
        """In an outage every call fails alike, so each text is logged only now and then."""
        if monotonic() - self._logged_since > LOG_AGAIN_SECONDS:
            self._logged, self._logged_since = set(), monotonic()
        if (text := error_text(error)) not in self._logged:
            self._logged.add(text)
            log.warning("store trouble", extra={"error": text})

    async def _run(
        self, script: _Script, names: list[str], arguments: list[Any], *then: Command
    ) -> list[Any]:
        """Runs a script and, on the same connection, the commands of `then`."""
        began = monotonic()
        call = (len(names), *names, *arguments)
        with self._logging_errors():
            try:
                replies = await self._round_trips.send([("EVALSHA", script.sha, *call), *then])
            except NoScriptError:  # scripts do not survive a restart
                self.interruptions += 1
                replies = await self._round_trips.send([("EVAL", script.source, *call), *then])
        script.seconds.observe(monotonic() - began)
        return replies


def _keys_of(codes: Sequence[str]) -> list[str]:
    return [key for code in codes for key in (keys.room_key(code), keys.alarm_set(code))]
