"""Open rooms with nobody connected: what they cost at rest, and when their day turns.

One league is played to the middle of its week, and then copied in Redis under other codes.
"""

import json
from collections import Counter
from collections.abc import Callable
from time import monotonic, sleep
from typing import Any

from redis import Redis

from loadtests.bench.footprint import megabytes
from loadtests.bench.measures import ROOM, Plan
from loadtests.bench.member import started_room
from loadtests.bench.results import OpenRooms, Results, Stretch
from loadtests.harness.days import DAY_MS, move_back, moved_back, stored_header
from loadtests.harness.launcher import wait_until
from loadtests.servers import RunError, Server
from sixtries_room import keys
from sixtries_room.tokens import candidate_codes

ANSWERS = ("trace", "robot", "floor", "light", "money", "plant", "sheep")
WRONG = ("goats", "lions", "ducks")
DAYS_PLAYED = 4
ROOMS_A_WRITE = 200
UNLOCK_SECONDS = 300
# Whatever reads or writes a room uses one of these.
ON_ROOMS = ("hget", "hmget", "hkeys", "hgetall", "hset")


async def open_rooms(plan: Plan, results: Results) -> None:
    with plan.ours.serve() as server, Redis.from_url(server.redis_url()) as redis:
        leagues, seconds = Leagues(server, redis), plan.seconds
        leagues.play_one()
        stretches = {"No rooms": leagues.watch(lambda: sleep(seconds))}
        before, stored_before = megabytes(server.resident_bytes()), leagues.stored_bytes()
        leagues.store_copies(plan.rooms)
        stored = leagues.stored_bytes() - stored_before
        stretches["At rest"] = leagues.watch(lambda: sleep(seconds))
        stretches["Unlocking in turn"] = leagues.unlock(over_seconds=seconds)
        stretches["Unlocking at once, as after an outage"] = leagues.unlock(over_seconds=0)
        stretches["At rest again"] = leagues.watch(lambda: sleep(seconds))
        results.open_rooms = OpenRooms(
            rooms=plan.rooms,
            members=ROOM,
            boards=ROOM * DAYS_PLAYED,
            guesses=ROOM * DAYS_PLAYED * (len(WRONG) + 1),
            kb_per_room=round(stored / plan.rooms / 1000, 1),
            mb_before=before,
            mb_after=megabytes(server.resident_bytes()),
            stretches=stretches,
        )
    if stretches["At rest"].room_commands or stretches["At rest again"].room_commands:
        raise RunError("A room was read or written while nobody was in it and nothing was due.")


class Leagues:
    def __init__(self, server: Server, redis: Any) -> None:
        self._server, self._redis, self._codes = server, redis, list[str]()

    def play_one(self) -> None:
        """It is taken out of Redis afterwards. The services keep what they have cached for it."""
        redis, settings = self._redis, {"days": len(ANSWERS), "per_day": 1, "teams": 2}
        with started_room(self._server.url, ROOM, answers=ANSWERS, **settings) as members:
            code = members[0].code
            move_back(redis, code, (DAYS_PLAYED - 1) * DAY_MS)
            for member in members:
                for answer in ANSWERS[:DAYS_PLAYED]:
                    member.guess(*WRONG, answer)
        presence = keys.alarm_set(code), keys.presence_alarm(code, "*")
        wait_until(lambda: not [*redis.zscan_iter(*presence)], "the gateway to let the room go")
        self._header, key = stored_header(redis, code), keys.room_key(code)
        self._fields, self._lifetime = redis.hgetall(key), redis.pttl(key)
        redis.delete(key)
        redis.zrem(keys.alarm_set(code), code)

    def store_copies(self, copies: int) -> None:
        """One has the code that was played under, so that a gateway which still asks is seen."""

        def copy(pipe: Any, code: str) -> None:
            header = {b"header": self._record(self._header, code)}
            pipe.hset(keys.room_key(code), mapping=self._fields | header)
            pipe.pexpire(keys.room_key(code), self._lifetime)
            pipe.zadd(keys.alarm_set(code), {code: self._header["wake_at"]})

        codes, candidates = {self._header["code"]}, candidate_codes("bench", frozenset())
        while len(codes) < copies:
            codes.add(next(candidates))
        self._codes = sorted(codes)
        self._for_each(copy)

    def unlock(self, over_seconds: float) -> Stretch:
        """Each room's next day is made due, and only then are the alarms set."""
        due = moved_back(self._header, self._header["opens_at"] - self._now())
        self._for_each(
            lambda pipe, code: pipe.hset(keys.room_key(code), "header", self._record(due, code))
        )
        changes = self._changes()

        def ring() -> None:
            now, step = self._now(), over_seconds * 1000 / len(self._codes)
            alarms: dict[str, dict[str, int]] = {}
            for number, code in enumerate(self._codes):
                alarms.setdefault(keys.alarm_set(code), {})[code] = now + round(number * step)
            for name, times in alarms.items():
                self._redis.zadd(name, times)
            sleep(over_seconds)
            while any(self._redis.zcount(name, 0, now + DAY_MS // 2) for name in alarms):
                if self._now() > now + (over_seconds + UNLOCK_SECONDS) * 1000:
                    raise RunError(f"The rooms had not all unlocked after {UNLOCK_SECONDS} s.")
                sleep(0.1)

        stretch = self.watch(ring)
        unlocked = Counter(stored_header(self._redis, code)["unlocked"] for code in self._codes)
        if list(unlocked) != [DAYS_PLAYED + 1] or self._changes() != [n + 1 for n in changes]:
            raise RunError(f"Not every room was changed once. Rooms by puzzles open: {unlocked}")
        return stretch

    def watch(self, wait: Callable[[], None]) -> Stretch:
        wait_until(lambda: not self._is_rewriting(), "Redis to rewrite its file", UNLOCK_SECONDS)
        calls, cpu, began = self._calls(), self._server.cpu_seconds(), monotonic()
        wait()
        seconds, cpu = monotonic() - began, self._server.cpu_seconds() - cpu
        calls = self._calls() - calls
        return Stretch(
            seconds=round(seconds, 1),
            cpu_percent=round(100 * cpu.total() / seconds, 2),
            cpu_seconds={role: round(used, 2) for role, used in cpu.most_common()},
            redis_commands=calls.total(),
            room_commands=sum(calls[f"cmdstat_{name}"] for name in ON_ROOMS),
        )

    def stored_bytes(self) -> int:
        return int(self._redis.info("memory")["used_memory_dataset"])

    def _for_each(self, command: Callable[[Any, str], object]) -> list[Any]:
        replies = []
        for first in range(0, len(self._codes), ROOMS_A_WRITE):
            pipe = self._redis.pipeline(transaction=False)
            for code in self._codes[first : first + ROOMS_A_WRITE]:
                command(pipe, code)
            replies += pipe.execute()
        return replies

    def _record(self, header: dict[str, Any], code: str) -> bytes:
        versions = self._fields[b"header"].split(b" ")[:2]
        text = json.dumps(header | {"code": code}, separators=(",", ":"))
        return b" ".join([*versions, text.encode()])

    def _changes(self) -> list[int]:
        numbers = self._for_each(lambda pipe, code: pipe.hget(keys.room_key(code), "number"))
        return [int(number) for number in numbers]

    def _now(self) -> int:
        seconds, microseconds = self._redis.time()
        return int(seconds * 1000 + microseconds // 1000)

    def _is_rewriting(self) -> bool:
        return bool(self._redis.info("persistence")["aof_rewrite_in_progress"])

    def _calls(self) -> Counter[str]:
        stats = self._redis.info("commandstats")
        return Counter({name: counts["calls"] for name, counts in stats.items()})
