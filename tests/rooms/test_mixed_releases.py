"""What lets older and newer instances run side by side."""

import json

import pytest
from msgspec.structs import fields
from redis import Redis

from sixtries_protocol.game_settings import GameSettings
from sixtries_protocol.room_in import BATCHES, Outcomes
from sixtries_protocol.scoring import Tally
from sixtries_room import keys, records
from sixtries_rules.state import Header, Member, Progress, Seat
from sixtries_runtime import payloads
from tests.formats.test_room_format import SAMPLES
from tests.support.client import Player


def stored(stack, code, field):
    with Redis.from_url(stack.settings.redis_url) as redis:
        return redis.hget(keys.room_key(code), field)


def test_every_field_that_format_1_lacks_stamps_the_room():
    sample = json.loads((SAMPLES / "room-1.json").read_text(encoding="utf-8"))["fields"]
    header, member = (json.loads(sample[field].split(" ", 2)[2]) for field in ("header", "p1"))
    format_1 = {
        Header: [*header, "grids"],  # the sample leaves this default out
        Member: member,
        Seat: member["seat"],
        Progress: member["progress"],
        Tally: member["progress"]["tally"],
    }
    for record, then in format_1.items():
        added = {field.name for field in fields(record)} - set(then)
        assert added == set(records.ADDED_IN_FORMAT_2.get(record, ())), record
    assert set(GameSettings.__dataclass_fields__) == set(header["settings"])


async def test_a_plain_room_stays_format_1(stack):
    host = await Player.host(stack.url, mode="blitz", answers=["trace"])
    guest = await host.guest("Ada")
    await guest.do("rename", name="Bo")
    await host.start()
    await host.guess("trace")
    await guest.guess("trace")
    await host.do("rematch")
    await guest.do("leave")
    assert stored(stack, host.code, "format") == b"1"


async def test_a_new_format_rewrites_the_header_and_stays(stack):
    host = await Player.host(stack.url)
    guest = await host.guest("Ada")
    await host.start()
    header = stored(stack, host.code, "header")
    await guest.do("step_out")
    assert stored(stack, host.code, "format") == b"2"
    # Or an older worker's guess, decided just before, would be stored with its format 1.
    assert stored(stack, host.code, "header").split()[0] != header.split()[0]
    await host.guess("jumpy")
    assert stored(stack, host.code, "format") == b"2"


@pytest.mark.parametrize(
    "unknown", [{"op": "dance"}, {"op": "act", "command": {"type": "dance", "id": "1"}}, 7]
)
async def test_one_unknown_operation_does_not_sink_its_batch(stack, bus, unknown):
    host = await Player.host(stack.url)
    lock = {"type": "lock", "id": "1", "locked": True}
    known = {"op": "act", "code": host.code, "player": host.id, "generation": 1, "command": lock}
    operations = {1: known | unknown if isinstance(unknown, dict) else unknown, 2: known}
    batch = {"gateway": "newer", "expires_at": 2**50, "operations": operations}
    inbox = await bus.client.subscribe(bus.client.new_inbox())
    await bus.send(BATCHES, json.dumps(batch).encode(), inbox.subject)
    outcomes = {}
    while len(outcomes) < 2:
        outcomes |= payloads.decode(Outcomes, (await inbox.next_msg(20)).data).by_ticket
    assert (outcomes[1].problem["code"], outcomes[2].problem) == ("invalid", None)
    await host.until(lambda: host.room["locked"])


def test_alarms_keep_their_stored_names():
    stored_as = {
        "K7QM2": keys.Alarm("K7QM2", "deadline"),
        "K7QM2 gateway-1": keys.Alarm("K7QM2", "presence", "gateway-1"),
        "K7QM2 p4 later_kind": keys.Alarm("K7QM2", "later_kind", "p4"),
    }
    for name, alarm in stored_as.items():
        assert (alarm.name, keys.Alarm.named(name)) == (name, alarm)
