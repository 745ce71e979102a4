"""What a gateway of this code asks of room workers of both ages."""

import asyncio

import pytest

from tests.support.client import Player, call
from tests.upgrade.side_by_side import SideBySide

# The bus picks a worker by chance: once in a million runs, the released one gets none of these.
ROOMS = 20


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    with SideBySide.empty(tmp_path_factory.mktemp("mixed")) as system:
        asyncio.run(system.start("new"))
        asyncio.run(system.start("old", ["room"]))
        yield system


async def test_a_projector_joins_as_one(system):
    async def join():
        ada = await Player.host(system.url("new"))
        await ada.disconnect()
        path = f"/api/rooms/{ada.code}/players"
        return (await call(ada.url, "POST", path, json={"projector": True})).status_code

    assert await asyncio.gather(*(join() for _ in range(ROOMS))) == [201] * ROOMS


async def test_whoever_joins_after_a_rematch_cannot_read_the_game_before(system):
    async def read_as_a_newcomer():
        ada = await Player.host(system.url("new"), answers=["trace"])
        await ada.start()
        await ada.do("end")
        await ada.do("rematch")
        newcomer = await ada.guest("Ben")
        await asyncio.gather(ada.disconnect(), newcomer.disconnect())
        return (await newcomer.get("review/0")).status_code

    assert await asyncio.gather(*(read_as_a_newcomer() for _ in range(ROOMS))) == [409] * ROOMS
