"""Read, decide, store, tell: for everything that is waiting, in at most two Redis round trips."""

import asyncio
import logging
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable

from sixtries_protocol.errors import Refusal
from sixtries_protocol.room_in import Outcome
from sixtries_room import records
from sixtries_room.big_rooms import BIG_ROOM, BigRooms
from sixtries_room.draft import Draft
from sixtries_room.jobs import UNAVAILABLE, Job, in_time, shed, store_failed
from sixtries_room.metrics import CONFLICTS, JOBS_WAITING
from sixtries_room.outbox import Outbox
from sixtries_room.record_cache import RecordCache
from sixtries_room.store import CONFLICT, Store
from sixtries_room.supplies import DataCache, JobSupplies, Missing
from sixtries_room.telling import events_of, tell
from sixtries_rules.state import Limits, NeedsWholeRoom
from sixtries_runtime.bus import Bus
from sixtries_runtime.redis_connection import STORE_ERRORS
from sixtries_runtime.tasks import Tasks

log = logging.getLogger(__name__)

JOBS_PER_PASS = 200
MAX_WAITING = 20_000
# A recalled room, or its stored fields and whether they are the whole room.
Load = records.Loaded | tuple[list[bytes | None], bool]


class Worker:
    def __init__(self, store: Store, bus: Bus, limits: Limits, lifetime: int) -> None:
        self._store, self._bus, self._limits, self._lifetime = store, bus, limits, lifetime
        self._cache = DataCache(bus)
        self._records, self._interruptions = RecordCache(), store.interruptions
        self._waiting: deque[Job] = deque()
        self._set_aside = Tasks()
        self._big_rooms = BigRooms(
            store, bus, self._cache, limits, lifetime, self._take_back, self._wait_for
        )
        self._woken = asyncio.Event()
        self._stopping = False
        JOBS_WAITING.set_function(lambda: len(self._waiting))

    def submit(self, job: Job) -> None:
        if len(self._waiting) + len(self._set_aside) + len(self._big_rooms) < MAX_WAITING:
            self._waiting.append(job)
            self._woken.set()
        else:
            shed(job)

    async def run(self) -> None:
        while self._waiting or not self._stopping:
            if not self._waiting:
                self._woken.clear()
                await self._woken.wait()
                continue
            jobs = [self._waiting.popleft() for _ in range(min(len(self._waiting), JOBS_PER_PASS))]
            await self._pass(jobs)

    async def stop(self) -> None:
        """Lets `run` return once the jobs that it holds are done."""
        await self._set_aside.finish(timeout=1)
        await self._big_rooms.tasks.finish(timeout=2)
        self._stopping = True
        self._woken.set()

    async def _pass(self, jobs: list[Job]) -> None:
        by_room: dict[str, list[Job]] = defaultdict(list)
        for job in jobs:
            by_room[job.work.code].append(job)
        for code in [code for code in by_room if self._big_rooms.takes(code, by_room[code])]:
            del by_room[code]
            self._records.forget(code)
        try:
            now, rooms = await self._load(by_room)
        except STORE_ERRORS:
            store_failed([job for jobs in by_room.values() for job in jobs])
            return

        decided = []
        for code, load in rooms.items():
            if isinstance(load, tuple) and load[1] and len(load[0]) > BIG_ROOM:
                self._big_rooms.take(code, by_room[code], (now, load[0]))
                self._records.forget(code)
            elif outbox := self._decide(code, load, by_room[code], now):
                decided.append(outbox)
            else:
                self._records.forget(code)
        writing = [outbox for outbox in decided if outbox.needs_store]
        try:
            numbers = (
                await self._store.commit([outbox.change for outbox in writing]) if writing else []
            )
        except STORE_ERRORS:
            store_failed([job for outbox in decided for job in _jobs_of(outbox)])
            return

        for outbox, number in zip(writing, numbers, strict=True):
            outbox.number = number or outbox.number
            if number == CONFLICT:
                CONFLICTS.inc()
                self._records.forget(outbox.draft.code)
                self._waiting.extendleft(reversed(_jobs_of(outbox)))
        stored = [outbox for outbox in decided if outbox.number != CONFLICT]
        for outbox in stored:
            self._records.keep(outbox)
        await tell(self._bus, [*map(events_of, stored)])

    async def _load(self, by_room: dict[str, list[Job]]) -> tuple[int, dict[str, Load]]:
        """Returns the time and each room. Only those that cannot be recalled are read."""
        if self._store.interruptions != self._interruptions:
            # Redis may have lost changes, and would then give their numbers to others.
            self._interruptions = self._store.interruptions
            self._records.clear()
        self._records.age()
        rooms: dict[str, Load] = {}
        wanted = {}
        for code, jobs in by_room.items():
            if recalled := self._records.recall(code, jobs):
                rooms[code] = recalled
            else:
                wanted[code] = _members_wanted(jobs)
        if not wanted:
            return self._store.clock.now(), rooms
        now, stored = await self._store.read(wanted)
        for (code, members), values in zip(wanted.items(), stored, strict=True):
            rooms[code] = values, members == "*"
        return now, rooms

    def _decide(self, code: str, load: Load, jobs: list[Job], now: int) -> Outbox | None:
        """Every job ends up in the outbox, back in the queue, set aside, or answered."""
        jobs = [job for job in jobs if in_time(job, now)]
        try:
            loaded = load if isinstance(load, records.Loaded) else records.load_room(*load)
            draft = Draft(code, loaded, now, self._limits)
            for job in jobs.copy():
                try:
                    draft.take(job, JobSupplies(self._cache, job.fetched))
                except Missing as missing:
                    jobs.remove(job)
                    self._wait_for([job], missing.fetch)
            if jobs:
                return Outbox(draft, draft.change(self._lifetime), JobSupplies(self._cache, {}))
        except NeedsWholeRoom:
            for job in jobs:
                job.needs_whole_room = True
            self._waiting.extendleft(reversed(jobs))
        except Missing as missing:
            self._wait_for(jobs, missing.fetch)
        except Exception:  # one broken room must not stop the others
            log.exception("room cannot be decided", extra={"room": code})
            for job in jobs:
                job.reply(UNAVAILABLE)
        return None

    def _wait_for(self, jobs: list[Job], fetch: Callable[[], Awaitable[object]]) -> None:
        self._set_aside.spawn(self._fetch_for(jobs, fetch))

    def _take_back(self, jobs: list[Job]) -> None:
        self._waiting.extend(jobs)
        self._woken.set()

    async def _fetch_for(self, jobs: list[Job], fetch: Callable[[], Awaitable[object]]) -> None:
        try:
            await fetch()
        except Refusal as refusal:
            for job in jobs:
                job.reply(Outcome(problem=refusal.problem))
        else:
            self._take_back(jobs)


def _members_wanted(jobs: list[Job]) -> str:
    members = {job.only_member or "*" for job in jobs}
    return "*" if "*" in members else " ".join(members)


def _jobs_of(outbox: Outbox) -> list[Job]:
    return [job for job, _ in outbox.draft.outcomes]
