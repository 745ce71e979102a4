"""The store's kept connection, on a real Redis."""

import asyncio

import pytest
from redis.asyncio import BlockingConnectionPool, Redis
from redis.exceptions import ResponseError

from sixtries_protocol.room_in import Heartbeat
from sixtries_room import keys
from sixtries_room.round_trips import RoundTrips
from sixtries_room.store import HEARTBEAT_ROOMS, Store


@pytest.fixture
async def pool(servers):
    pool = BlockingConnectionPool.from_url(
        servers.env["SIXTRIES_REDIS_URL"], max_connections=3, timeout=20
    )
    yield pool
    await pool.aclose()


async def test_each_caller_gets_its_own_replies_and_every_connection_goes_back(pool):
    trips = RoundTrips(pool)
    for _ in range(3):
        replies = await asyncio.gather(*(trips.send([("ECHO", each)]) for each in range(20)))
        assert replies == [[b"%d" % each] for each in range(20)]
    assert len({await pool.get_connection() for _ in range(3)}) == 3


async def test_a_reply_that_an_error_left_unread_reaches_nobody(pool, monkeypatch):
    monkeypatch.setattr("sixtries_room.round_trips.KEPT_SECONDS", 60)
    trips = RoundTrips(pool)
    with pytest.raises(ResponseError):
        await trips.send([("NO-SUCH-COMMAND",), ("ECHO", "stale")])
    assert await trips.send([("ECHO", "fresh")]) == [b"fresh"]


async def test_a_silent_store_is_given_up_on(pool, monkeypatch):
    monkeypatch.setattr("sixtries_room.round_trips.TIMEOUT_SECONDS", 0.05)
    with pytest.raises(TimeoutError):
        await RoundTrips(pool).send([("BLPOP", "never", 0)])


async def test_a_heartbeat_of_many_rooms_reports_each_in_order(pool):
    redis, codes = Redis(connection_pool=pool), [f"H{n}" for n in range(2 * HEARTBEAT_ROOMS + 1)]
    stored = {at: codes[at] for at in (0, HEARTBEAT_ROOMS - 1, HEARTBEAT_ROOMS, len(codes) - 1)}
    for at, code in stored.items():
        await redis.hset(keys.room_key(code), mapping={"number": at + 2, "announced": at + 1})
    versions = await Store(redis).heartbeat("w", Heartbeat(gateway="g", codes=codes))
    assert versions.rooms == [
        (at + 2, at + 1) if at in stored else (0, 0) for at in range(len(codes))
    ]
    for code in stored.values():
        assert await redis.zrem(keys.alarm_set(code), keys.presence_alarm(code, "g"))
        await redis.delete(keys.room_key(code))
