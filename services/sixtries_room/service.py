"""The room service's wiring."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

from sixtries_protocol import room_in
from sixtries_protocol.calls import Nothing, Reply, Request
from sixtries_protocol.codes import no_such_room
from sixtries_protocol.errors import unavailable
from sixtries_room.admissions import Admissions
from sixtries_room.alarms import ring_alarms
from sixtries_room.batches import Batches
from sixtries_room.capacity import Capacity
from sixtries_room.durability import warn_if_not_durable
from sixtries_room.queries import Queries
from sixtries_room.rude_names import load_name_filter
from sixtries_room.store import Store
from sixtries_room.worker import Worker
from sixtries_rules.state import Limits
from sixtries_runtime.redis_connection import STORE_ERRORS, connect_redis
from sixtries_runtime.service import Context
from sixtries_runtime.tasks import Tasks

log = logging.getLogger(__name__)


@asynccontextmanager
async def running(context: Context) -> AsyncIterator[None]:
    settings, bus = context.settings, context.bus
    limits = Limits(
        max_members=settings.max_members,
        countdown=round(settings.countdown_seconds * 1000),
        intermission=round(settings.intermission_seconds * 1000),
        blocked_words=settings.blocked_words(),
        day=round(settings.day_seconds * 1000),
        name_filter=load_name_filter() if settings.name_filter == "on" else None,
    )
    # Queries have connections of their own, so that no command waits for one.
    redis, redis_for_queries = connect_redis(settings), connect_redis(settings)
    store = Store(redis, settings.redis_wait_replicas)
    worker = Worker(store, bus, limits, lifetime=round(settings.room_lifetime_seconds * 1000))
    batches = Batches(worker, bus, context.instance)
    queries = Queries(Store(redis_for_queries), limits)
    capacity = Capacity(redis_for_queries, settings.max_store_mb * 2**20)
    admissions = Admissions(worker, queries, limits, capacity)

    async def close_room(request: room_in.RoomRequest) -> Nothing:
        if not await store.delete(request.code):
            raise no_such_room()
        log.info("room closed by an operator", extra={"room": request.code})
        return Nothing()

    working, background = Tasks(vital=True), Tasks(vital=True)
    working.spawn(worker.run())
    background.spawn(ring_alarms(store, worker, bus))
    background.spawn(capacity.watch())
    background.spawn(warn_if_not_durable(redis))
    context.readiness_checks.append(partial(_needs_store(store.ping), Nothing()))
    await bus.share(room_in.BATCHES, batches.take)
    await bus.share(room_in.FORMAT_2_BATCHES, batches.take)
    await bus.share(room_in.batches_for(context.instance), batches.take)
    await bus.serve(room_in.CREATE, admissions.create)
    await bus.serve(room_in.FORMAT_2_CREATE, admissions.create)
    await bus.serve(room_in.CHALLENGE, _needs_store(admissions.challenge))
    await bus.serve(room_in.USE_PASS, admissions.use_pass)
    await bus.serve(room_in.JOIN, admissions.join)
    await bus.serve(room_in.FORMAT_2_JOIN, admissions.join)
    heartbeat = _needs_store(partial(store.heartbeat, context.instance))
    await bus.serve(room_in.HEARTBEAT, heartbeat, notices=False)
    await bus.serve(room_in.PREVIEW, _needs_store(queries.preview))
    await bus.serve(room_in.SEAT, _needs_store(queries.seat))
    await bus.serve(room_in.CHECK_MEMBER, _needs_store(queries.check_member))
    await bus.serve(room_in.STAMP, _needs_store(queries.stamp))
    await bus.serve(room_in.LAST_STAMP, _needs_store(queries.last_stamp))
    await bus.serve(room_in.PAST_ANSWERS, _needs_store(queries.past_answers))
    await bus.serve(room_in.LAST_GAME, _needs_store(queries.last_game))
    await bus.serve(room_in.LAST_PUZZLE, _needs_store(queries.past_puzzle))
    await bus.serve(room_in.PAST_GAMES, _needs_store(queries.past_games))
    await bus.serve(room_in.PAST_GAME, _needs_store(queries.past_game))
    await bus.serve(room_in.PAST_PUZZLE, _needs_store(queries.past_puzzle))
    await bus.serve(room_in.REPORT, _needs_store(queries.report))
    await bus.serve(room_in.CLOSE_ROOM, _needs_store(close_room))
    yield
    await background.finish(timeout=0)
    await worker.stop()
    await working.finish(timeout=5)
    await batches.sending.finish(timeout=1)
    await redis.aclose()
    await redis_for_queries.aclose()


def _needs_store(
    handle: Callable[[Request], Awaitable[Reply]],
) -> Callable[[Request], Awaitable[Reply]]:
    async def guarded(request: Request) -> Reply:
        try:
            return await handle(request)
        except STORE_ERRORS:
            raise unavailable() from None

    return guarded
