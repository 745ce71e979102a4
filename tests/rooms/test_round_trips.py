"""The store's kept connection, on a real Redis."""

import asyncio

import pytest
from redis.asyncio import BlockingConnectionPool
from redis.exceptions import ResponseError

from sixtries_room.round_trips import RoundTrips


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
