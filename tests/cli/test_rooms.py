"""`sixtries rooms` and the cap on the store, as a Redis user with no INFO, KEYS or MEMORY."""

import asyncio
import json

import pytest
from redis import Redis

from sixtries_cli.terminal import harmless
from sixtries_protocol.errors import Refusal
from sixtries_room import keys, metrics
from sixtries_room.capacity import Capacity
from sixtries_runtime.redis_connection import connect_redis
from tests.support.client import Player, admitted, call
from tests.support.command import refusal, sixtries
from tests.support.stack import until

USER = "games on >secret ~sixtries:* +@all -@dangerous -memory"


async def test_a_reported_room_is_looked_at_and_a_full_store_lets_it_play_on(empty_stack):
    port = empty_stack.start_redis(f"user {USER}").port
    empty_stack.env |= {
        "SIXTRIES_REDIS_URL": f"redis://games:secret@127.0.0.1:{port}",
        "SIXTRIES_MAX_STORE_MB": "1",
        "SIXTRIES_NAME_FILTER": "off",
    }
    stack = empty_stack.start()
    admin = Redis("127.0.0.1", port)
    body = {"name": "Wanker", "settings": {"answers": [{"answer": "trace", "hint": "A mark"}]}}

    async def create():
        return await call(stack.url, "POST", "/api/rooms", json=body)

    async def creating_gives(status):
        return (await create()).status_code == status

    async def rooms(*arguments):
        done = await asyncio.to_thread(sixtries, "rooms", *arguments, env=stack.env)
        assert done.returncode == 0, done.stderr
        return done.stdout

    host = await Player(stack.url, admitted(await create())).connect()
    await host.start()
    admin.hset(keys.room_key("BULKY"), mapping={"format": 99, "header": "x" * 2**20})
    await until(lambda: creating_gives(503), "the cap")
    assert (await create()).json()["details"] == {"reason": "overloaded"}
    guest = await host.guest("Bo\u200f")
    for player in (host, guest):
        await player.guess("trace")
    await host.results()
    await host.do("rematch")

    listed, table, shown, text = await asyncio.gather(
        rooms("--json"), rooms(), rooms(host.code, "--json"), rooms(host.code.lower())
    )
    by_code = {room["code"]: room for room in json.loads(listed)}
    own = by_code[host.code]
    assert (own["game"], own["phase"], own["members"]) == ("word", "lobby", 2)
    assert 0 <= own["age_seconds"] < 180
    assert 500 < own["size_bytes"] < 20_000
    assert by_code["BULKY"]["game"] is None
    assert [host.code, "word", "lobby", "2"] in [line.split()[:4] for line in table.splitlines()]
    room = json.loads(shown)
    assert [person["name"] for person in room["people"]] == ["Wanker", "Bo\u200f"]
    assert room["past_games"][0]["own_list"] == [{"answer": "trace", "hint": "A mark"}]
    assert "A mark" in text
    assert r"Bo\u200f" in text
    assert (text + shown).isascii()
    assert "no room" in refusal("rooms", "22222", env=stack.env)

    admin.delete(keys.room_key("BULKY"))
    await until(lambda: creating_gives(201), "space for new rooms")
    for player in (host, guest):
        await player.disconnect()


async def test_with_info_the_cap_counts_all_of_the_servers_memory(stack):
    async with connect_redis(stack.settings) as redis:
        capacity = Capacity(redis, 100_000)
        watching = asyncio.create_task(capacity.watch())
        await until(lambda: metrics.STORE_BYTES._value.get() > 500_000, "a measurement")
        watching.cancel()
    with pytest.raises(Refusal, match="no space"):
        capacity.check()


def test_control_characters_only_show():
    assert harmless("Zoë\x1b[2J\x9b\u202e\n") == r"Zoë\x1b[2J\x9b\u202e\n"
