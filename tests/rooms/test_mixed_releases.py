"""What lets older and newer instances run side by side."""

import json

import pytest
from msgspec.structs import fields

from sixtries_protocol.game_settings import FORMAT_2_SETTINGS, GameSettings
from sixtries_protocol.room_in import BATCHES, FORMAT_2_BATCHES, Outcomes
from sixtries_protocol.scoring import Tally
from sixtries_room import keys, records
from sixtries_rules.state import Header, Member, Progress, Seat
from sixtries_runtime import payloads
from tests.formats.test_room_format import SAMPLES
from tests.support.client import Player


def stored(stack, code, field):
    with stack.redis() as redis:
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
        declared = records.ADDED_IN_FORMAT_2.get(record, ())
        assert added == {*declared, *records.MAY_BE_DROPPED.get(record, ())}, record
    assert set(GameSettings.__dataclass_fields__) == {*header["settings"], *FORMAT_2_SETTINGS}


async def test_a_mode_that_the_first_release_lacks_stamps_the_room(stack):
    host = await Player.host(stack.url, mode="blitz")
    assert stored(stack, host.code, "format") == b"1"
    await host.do("configure", settings={"mode": "knockout"})
    assert stored(stack, host.code, "format") == b"2"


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


@pytest.mark.parametrize("subject", [BATCHES, FORMAT_2_BATCHES])
async def test_unknown_operations_are_refused_and_the_guess_beside_them_stored(stack, bus, subject):
    ada = await Player.host(stack.url, answers=["trace"])
    await ada.start()
    act = {"op": "act", "code": ada.code, "player": ada.id, "generation": 1}
    commands = ada.command("juggle"), ada.command("guess", round=0, text="trace")
    operations = [*(act | {"command": each} for each in commands), {"op": "teleport"}, 7]
    batch = {"gateway": "later", "expires_at": 2**50, "operations": dict(enumerate(operations))}
    inbox, outcomes = await bus.client.subscribe(bus.client.new_inbox()), {}
    await bus.send(subject, json.dumps(batch).encode(), inbox.subject)
    while len(outcomes) < 4:
        outcomes |= payloads.decode(Outcomes, (await inbox.next_msg(20)).data).by_ticket
    codes = [(outcomes[ticket].problem or {}).get("code") for ticket in range(4)]
    assert codes == ["invalid", None, "invalid", "invalid"]
    assert (await ada.results())["standings"][0]["solved"] == 1


def test_alarms_keep_their_stored_names():
    stored_as = {
        "K7QM2": keys.Alarm("K7QM2", "deadline"),
        "K7QM2 gateway-1": keys.Alarm("K7QM2", "presence", "gateway-1"),
        "K7QM2 p4 later_kind": keys.Alarm("K7QM2", "later_kind", "p4"),
    }
    for name, alarm in stored_as.items():
        assert (alarm.name, keys.Alarm.named(name)) == (name, alarm)
