"""What a gateway of this code, or of a later release, asks of room workers of both ages."""

import asyncio
import json
import time

import pytest

from sixtries_protocol.room_in import FORMAT_2_BATCHES
from sixtries_runtime.nats_connection import connect_nats
from tests.support.client import PATIENCE, Player, call
from tests.upgrade.side_by_side import SideBySide

pytestmark = pytest.mark.upgrade

# The bus picks a worker by chance: once in a million runs, the released one gets none of these.
ROOMS = 20


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    with SideBySide.empty(tmp_path_factory.mktemp("mixed")) as system:
        asyncio.run(system.start("new"))
        asyncio.run(system.start("old", ["room"]))
        yield system


async def test_an_unknown_command_is_refused_and_the_guess_beside_it_is_stored(system):
    ada = await Player.host(system.url("new"), answers=["trace"])
    await ada.start()
    commands = [{"type": "juggle"}, {"type": "guess", "round": 0, "text": "trace"}]
    act = {"op": "act", "code": ada.code, "player": ada.id, "generation": 1}
    operations = [act | {"command": each | {"id": each["type"]}} for each in commands]
    batch = {
        "gateway": "later",
        "expires_at": int((time.time() + PATIENCE) * 1000),
        "operations": dict(enumerate([*operations, {"op": "teleport"}])),
    }
    nats, outcomes = await connect_nats(system.stack.settings, "test"), {}
    replies = await nats.subscribe(nats.new_inbox())
    await nats.publish(FORMAT_2_BATCHES, json.dumps(batch).encode(), replies.subject)
    while len(outcomes) < 3:
        outcomes |= json.loads((await replies.next_msg(PATIENCE)).data)["by_ticket"]
    await nats.close()

    codes = [outcomes[ticket].get("problem", {}).get("code") for ticket in "012"]
    assert codes == ["invalid", None, "invalid"]
    assert (await ada.results())["standings"][0]["solved"] == 1
    await ada.disconnect()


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
