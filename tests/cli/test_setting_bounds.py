"""A number is either refused at the start or leaves the games playable."""

import asyncio

import pytest

from sixtries_runtime.settings import Settings, SettingsError, load_settings, variable
from tests.support.client import Player
from tests.support.command import refusal, sixtries
from tests.support.stack import Stack

NUMBERS = {
    name: schema
    for name, schema in Settings.model_json_schema()["properties"].items()
    if schema.get("type") in ("integer", "number")
}
# At their largest these would make the test wait, or need what it does not start.
LEFT_AS_THEY_ARE = {"port", "countdown_seconds", "intermission_seconds", "redis_wait_replicas"}
LIMITS_ON = {"SIXTRIES_RATE_LIMITS": "on"}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("room_lifetime_seconds", "1" * 17),
        ("room_lifetime_seconds", "1e14"),
        ("room_lifetime_seconds", "0.0001"),
        ("commands_per_second", "0.1"),
        ("hello_seconds", "0.0001"),
        ("max_unsent_bytes", str(2**31)),
        ("overload_ms", "9" * 400),
        ("drain_seconds", "1e308"),
        ("redis_wait_replicas", "9" * 20),
    ],
    ids=lambda text: text[:24],
)
def test_a_number_that_cannot_work_is_refused(name, value):
    with pytest.raises(SettingsError, match=f"{variable(name)} .* must be a .*number from"):
        load_settings({}, {variable(name): value})


def test_the_private_redis_has_no_replica_to_wait_for(tmp_path):
    line = refusal("serve", "--port=0", "--data-dir", tmp_path, "--redis-wait-replicas", 1)
    assert line.startswith("SIXTRIES_REDIS_WAIT_REPLICAS (--redis-wait-replicas) must be 0")


async def test_a_game_is_played_with_every_number_at_its_largest(tmp_path):
    env = {
        variable(name): str(schema.get("maximum", "9" * 308))
        for name, schema in NUMBERS.items()
        if name not in LEFT_AS_THEY_ARE
    }
    with Stack(tmp_path, env | LIMITS_ON).start() as stack:
        host = await Player.host(stack.url, answers=["trace"])
        guest = await host.guest("Bo")
        await host.start()
        for player in (host, guest):
            await player.guess("trace")
        assert len((await guest.results())["standings"]) == 2
        for player in (host, guest):
            await player.disconnect()
        assert await asyncio.to_thread(stack.one("gateway").terminate) == 0
        for command in (["backup"], ["restore", "--replace"]):
            assert sixtries(*command, tmp_path / "backup.gz", env=stack.env).returncode == 0


async def test_a_game_is_played_through_a_gateway_with_every_number_at_its_smallest(stack):
    env = {variable(name): str(schema["minimum"]) for name, schema in NUMBERS.items()}
    del env["SIXTRIES_HELLO_SECONDS"]  # a busy machine may take longer than its 50 ms
    env["SIXTRIES_SOCKETS_PER_ADDRESS"] = "2"  # the last may still be closing at a reconnect
    gateway = stack.add("gateway", env | LIMITS_ON)
    try:
        gateway.wait_ready()
        host = await Player.host(gateway.url, answers=["trace"])
        await host.start()
        # As a page does after `rate_limited`: a new socket, and the command straight after hello.
        await host.disconnect()
        await host.connect()
        await host.guess("trace")
        assert await host.results()
        await host.disconnect()
    finally:
        gateway.kill()
