"""What needs the whole of a big room is done apart from the worker's passes, and in a thread.

So no other room waits for it. Meanwhile that room's further jobs wait here, where they cannot
conflict with it.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from time import thread_time

from sixtries_room import records
from sixtries_room.draft import Draft
from sixtries_room.jobs import UNAVAILABLE, Admit, Job, in_time, store_failed
from sixtries_room.metrics import CONFLICTS
from sixtries_room.outbox import Outbox
from sixtries_room.store import CONFLICT, Store
from sixtries_room.supplies import DataCache, JobSupplies, Missing
from sixtries_room.telling import events_of, tell
from sixtries_rules.state import Limits, Room
from sixtries_runtime.bus import Bus
from sixtries_runtime.redis_connection import STORE_ERRORS
from sixtries_runtime.tasks import Tasks

log = logging.getLogger(__name__)

BIG_ROOM = 100
# Further jobs wait for the next change, so that this one is stored before its jobs expire.
DECIDING_SECONDS = 0.04
KEPT_SECONDS = 5

Fetch = Callable[[], Awaitable[object]]
Read = tuple[int, list[bytes | None]]


@dataclass
class _Decided:
    outbox: Outbox | None = None
    taken: list[Job] = field(default_factory=list)
    left: list[Job] = field(default_factory=list)
    missing: list[tuple[list[Job], Fetch]] = field(default_factory=list)


@dataclass
class BigRooms:
    """`give_back` returns jobs to the worker's queue; `set_aside` does so after a fetch."""

    store: Store
    bus: Bus
    cache: DataCache
    limits: Limits
    lifetime: int
    give_back: Callable[[list[Job]], None]
    set_aside: Callable[[list[Job], Fetch], None]

    def __post_init__(self) -> None:
        self.tasks = Tasks(vital=True)
        self._waiting: dict[str, list[Job]] = {}
        # A crowd joins one by one, and each of them would read all who came before.
        self._kept: dict[str, tuple[records.Loaded, int, asyncio.TimerHandle]] = {}

    def __len__(self) -> int:
        return sum(map(len, self._waiting.values()))

    def takes(self, code: str, jobs: list[Job]) -> bool:
        """Takes the jobs if the room is known to be big, and is busy or is needed whole."""
        if code in self._waiting:
            self._waiting[code] += jobs
        elif (code in self._kept and _need_whole(jobs)) or any(map(_makes_big_room, jobs)):
            self.take(code, jobs, None)
        else:
            return False
        return True

    def take(self, code: str, jobs: list[Job], read: Read | None) -> None:
        self._waiting[code] = jobs
        self.tasks.spawn(self._work_on(code, read))

    async def _work_on(self, code: str, read: Read | None) -> None:
        while read or _need_whole(self._waiting[code]):
            jobs, self._waiting[code] = self._waiting[code], []
            try:
                again = await self._change(code, jobs, read)
                self._waiting[code][:0] = again
            except STORE_ERRORS:
                store_failed(jobs)
            except Exception:  # one broken room must not stop the others
                log.exception("room cannot be decided", extra={"room": code})
                for job in jobs:
                    job.reply(UNAVAILABLE)
            read = None
        self.give_back(self._waiting.pop(code))

    async def _change(self, code: str, jobs: list[Job], read: Read | None) -> list[Job]:
        """Returns the jobs that must be decided again. Removes from `jobs` those dealt with."""
        now, loaded = await self._load(code, read)
        jobs[:] = [job for job in jobs if in_time(job, now)]
        decided = await asyncio.to_thread(self._decide, code, loaded, jobs, now)
        for lacking, fetch in decided.missing:
            self.set_aside(lacking, fetch)
        if not (outbox := decided.outbox):
            self._keep(code, loaded)
            return decided.left
        jobs[:] = decided.taken + decided.left

        if outbox.needs_store:
            (number,) = await self.store.commit([outbox.change])
            if number == CONFLICT:
                CONFLICTS.inc()
                self._keep(code, loaded)
                return jobs
            outbox.number = number or outbox.number
        self._keep(code, _after(outbox))
        await tell(self.bus, [await asyncio.to_thread(events_of, outbox)])
        return decided.left

    async def _load(self, code: str, read: Read | None) -> tuple[int, records.Loaded]:
        if kept := self._forget(code):
            now, (values,) = await self.store.read({code: ""})
            stored = records.load_room(values, whole=False)
            if stored.number == kept.number and _header_of(stored) == _header_of(kept):
                return now, kept
        if read is None:
            now, (values,) = await self.store.read({code: "*"})
        else:
            now, values = read
        return now, await asyncio.to_thread(records.load_room, values, True)

    def _keep(self, code: str, loaded: records.Loaded) -> None:
        timer = asyncio.get_running_loop().call_later(KEPT_SECONDS, self._forget, code)
        self._kept[code] = loaded, self.store.interruptions, timer

    def _forget(self, code: str) -> records.Loaded | None:
        if code not in self._kept:
            return None
        loaded, interruptions, timer = self._kept.pop(code)
        timer.cancel()
        # Redis may have lost changes, and would then give their numbers to others.
        return loaded if interruptions == self.store.interruptions else None

    def _decide(self, code: str, loaded: records.Loaded, jobs: list[Job], now: int) -> _Decided:
        draft, decided = Draft(code, loaded, now, self.limits), _Decided()
        until = thread_time() + DECIDING_SECONDS
        for at, job in enumerate(jobs, 1):
            try:
                draft.take(job, JobSupplies(self.cache, job.fetched))
                decided.taken.append(job)
            except Missing as missing:
                decided.missing.append(([job], missing.fetch))
            if thread_time() > until:
                decided.left = jobs[at:]
                break
        if decided.taken:
            try:
                change, supplies = draft.change(self.lifetime), JobSupplies(self.cache, {})
                decided.outbox = Outbox(draft, change, supplies, seats_later=True)
            except Missing as missing:
                decided.missing.append((decided.taken, missing.fetch))
        return decided


def _need_whole(jobs: list[Job]) -> bool:
    return any(job.only_member is None for job in jobs)


def _makes_big_room(job: Job) -> bool:
    work = job.work
    return type(work) is Admit and type(work.body) is Room and len(work.body.members) > BIG_ROOM


def _header_of(loaded: records.Loaded) -> object:
    return loaded.room and loaded.room.header


def _after(outbox: Outbox) -> records.Loaded:
    """What a read would now give. If another change came between, the older number shows it."""
    draft, change, number = outbox.draft, outbox.change, outbox.number
    if draft.room is None or number != draft.expected:
        return draft.loaded
    return records.Loaded(
        Room(draft.room.header, draft.room.members),
        number,
        outbox.announced,
        draft.loaded.versions | dict.fromkeys(change.put, number),
        change.format,
    )
