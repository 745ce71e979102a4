"""How often a call is sent, and how large its messages are."""

import asyncio
import secrets

import pytest
from pydantic import BaseModel

from sixtries_protocol.calls import Call
from sixtries_protocol.errors import Refusal, unavailable
from sixtries_runtime import bus as bus_module
from sixtries_runtime.bus import QUEUE_GROUP
from sixtries_runtime.once import Once
from tests.support.bus_spy import spying


class Text(BaseModel):
    text: str = ""


ECHO = Call("test.echo", Text, Text)


@pytest.fixture
async def buses(servers):
    """A caller and two instances."""
    connected = [await servers.bus() for _ in range(3)]
    yield connected
    for bus in connected:
        await bus.close()


async def serve(instances, seconds=0, refusal=None):
    """Returns the list of the requests that are handled."""
    handled = []

    async def echo(request):
        handled.append(request)
        await asyncio.sleep(seconds)
        if refusal:
            raise refusal
        return request

    for bus in instances:
        await bus.serve(ECHO, echo)
        await bus.client.flush()
    return handled


async def test_a_slow_call_is_sent_once_and_outlasts_its_timeout(buses, monkeypatch):
    monkeypatch.setattr(bus_module, "ASK_AGAIN_SECONDS", 0.8)
    caller, *instances = buses
    await serve(instances, seconds=1.8)
    async with spying(caller) as seen:
        assert await caller.request(ECHO, Text(text="a"), timeout=1.5) == Text(text="a")
    assert len(seen.on(ECHO.subject)) == 1


async def test_copies_that_reach_one_instance_are_worked_out_once(buses, monkeypatch):
    monkeypatch.setattr(bus_module, "NOTICE_SECONDS", 60)
    caller, instance, _ = buses
    handled = await serve([instance], seconds=0.9)
    async with spying(caller) as seen:
        await caller.request(ECHO, Text(), timeout=20)
    assert len(handled) < len(seen.on(ECHO.subject))


async def test_a_caller_of_the_first_release_gets_nothing_but_the_reply(buses):
    await serve(buses[1:], seconds=0.3)
    assert (await buses[0].client.request(ECHO.subject, b"{}", 20)).data == b'{"text":""}'


async def test_retries_after_a_refusal_back_off(buses):
    handled = await serve(buses[1:], refusal=unavailable())
    with pytest.raises(Refusal):
        await buses[0].request(ECHO, Text(), timeout=1.7)
    assert 2 <= len(handled) <= 4


async def test_a_frozen_instance_is_got_round(buses):
    caller, frozen, alive = buses
    unanswered = await frozen.client.subscribe(ECHO.subject, QUEUE_GROUP)
    await frozen.client.flush()
    await serve([alive])
    asked = [Text(text=str(number)) for number in range(30)]
    assert await asyncio.gather(*(caller.request(ECHO, one, 20) for one in asked)) == asked
    assert unanswered.pending_msgs


async def test_a_payload_of_any_size_passes_in_messages_of_half_the_limit(buses):
    caller, *instances = buses
    await serve(instances)
    large = Text(text=secrets.token_urlsafe(1_500_000))
    async with spying(caller) as seen:
        assert await caller.request(ECHO, large, 20) == large
    assert seen.largest == 512 * 1024


async def test_a_cache_shares_work_keeps_no_failure_and_drops_the_least_used():
    made, cache = [], Once(1, len)

    async def get(key):
        async def make():
            made.append(key)
            await asyncio.sleep(0)
            return bytes(400_000 // len(key))

        return await cache.get(key, make)

    await asyncio.gather(*map(get, "aabba"))
    for key in "acab":
        await get(key)
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            await get("")
    assert made == ["a", "b", "c", "b", "", ""]
