"""Instances come and go in mid-game, as in a rolling upgrade."""

import asyncio
import signal

import pytest

from sixtries_protocol.calls import SERVICES
from tests.support.busy_room import BusyRoom
from tests.support.client import call
from tests.support.stack import BEHIND_GATEWAY, Stack

pytestmark = pytest.mark.faults


@pytest.fixture(scope="module")
def two_gateways(tmp_path_factory):
    env = {"SIXTRIES_DRAIN_SECONDS": "2"}
    with Stack(tmp_path_factory.mktemp("scaling"), env).start([*SERVICES, "gateway"]) as stack:
        yield stack


async def test_replacing_each_worker_goes_unnoticed(two_gateways):
    stack = two_gateways
    room = await BusyRoom.start([gateway.url for gateway in stack.all("gateway")])
    async with room.playing():
        for new in [stack.add_probed(service) for service in BEHIND_GATEWAY]:
            await asyncio.to_thread(new.wait_ready)
            assert await asyncio.to_thread(stack.one(new.name).terminate) == 0
            assert (await call(stack.url, "GET", "/readyz")).status_code == 200
    assert room.reconnects == 0
    assert not [m for p in room.players for m in p.messages if m["type"] == "error"]
    await room.leave()


async def test_a_stopping_gateway_turns_unready_and_sends_its_players_elsewhere(two_gateways):
    old, other = two_gateways.all("gateway")
    room = await BusyRoom.start([old.url, other.url])
    async with room.playing():
        new = two_gateways.add("gateway")
        await asyncio.to_thread(two_gateways.wait_ready)
        room.urls = [new.url]
        old.signal(signal.SIGTERM)
        answers = []
        while old.popen.poll() is None and 503 not in answers:
            answers.append((await call(old.url, "GET", "/readyz")).status_code)
        assert 503 in answers
        assert await asyncio.to_thread(old.popen.wait, 30) == 0
    assert [player.url for player in room.players] == [new.url, other.url] * 2
    await room.leave()
