"""A `state` and the updates after it add up to what is stored."""

import json
import random

import msgspec
import pytest

from sixtries_protocol.room_in import RoomRequest
from sixtries_room.queries import Queries
from sixtries_room.records import load_room
from sixtries_room.store import Store
from sixtries_rules import standings, views
from sixtries_rules.state import Limits
from sixtries_runtime.redis_connection import connect_redis
from tests.rules.table import Supplies
from tests.support.client import Player

ANSWERS = ["abbey", "lever", "dread"]
PASSING = ("countdown", "intermission")


@pytest.fixture
async def store(stack):
    redis = connect_redis(stack.settings)
    yield Store(redis)
    await redis.aclose()


async def fresh_states(store, code):
    """Each member's state, made straight from Redis: asking the gateway would mend its copy."""
    _, (values,) = await store.read({code: "*"})
    room = load_room(values, whole=True).room
    header, shown = room.header, views.room_view(room.header)
    if header.phase == "finished":
        game = await Queries(store, Limits()).last_game(RoomRequest(code=code))
        shown["results"] = standings.results(game)
    mode = header.settings.mode
    rows = {one.id: standings.row(mode, views.rival_view(header, one)) for one in room.everyone}
    states = {
        one.id: [shown, views.own_view(header, one, Supplies()), rows] for one in room.everyone
    }
    return header.phase, json.loads(msgspec.json.encode(states))


def picture(player):
    return [player.room, player.me, player.rows]


@pytest.mark.parametrize("mode", ["marathon", "race", "survival", "blitz"])
async def test_state_plus_updates_equals_a_fresh_state_after_every_command(stack, store, mode):
    chance = random.Random(mode)
    host = await Player.host(stack.url, mode=mode)
    players = [host] + [await host.guest(name) for name in ("Ada", "Bo", "Cy", "Di")]

    async def check(sender, kind, **fields):
        await sender.do(kind, **fields)
        phase = PASSING[0]
        while phase in PASSING:
            phase, states = await fresh_states(store, host.code)
        players[:] = [one for one in players if one.id in states]
        for one in players:
            await one.until(lambda one=one: picture(one) == states[one.id])

    await check(host, "configure", settings={"answers": ANSWERS, "names": "generated"})
    await check(players[2], "set_playing", playing=False)
    await check(host, "start")
    await check(host, "remove", player=players[4].id)
    players.append(await host.guest("Late"))
    await check(host, "lock", locked=True)
    while busy := [one for one in players if one.me["open"]]:
        player = chance.choice(busy)
        number = player.me["round"]
        text = chance.choice(["crane", ANSWERS[number]])
        await check(player, chance.choice(["guess"] * 5 + ["skip"]), round=number, text=text)
    await check(players[1], "show_grids")
    await check(players[3], "leave")

    for index, one in enumerate(players):
        before = picture(one)
        players[index] = await one.twin().connect()
        await players[index].until(lambda index=index, was=before: picture(players[index]) == was)
    await check(players[0], "transfer_host", player=players[1].id)
    await check(players[1], "rematch")
    await check(players[1], "start")
    await check(players[1], "end")


async def test_an_update_holds_only_changed_rows_and_a_puzzle_opens_with_its_me(stack):
    host = await Player.host(stack.url, mode="blitz", answers=ANSWERS[:2])
    ada = await host.guest("Ada")
    await host.start()
    for answer in ANSWERS[:2]:
        await ada.guess("crane", answer)
        await host.guess(answer)
    await host.results()

    rows, opened = {}, []
    for message in host.messages:
        for row in message.get("rows", ()):
            assert rows.get(row["player"]) != row
            rows[row["player"]] = row
        if message.get("room", {}).get("phase") == "playing":
            opened.append((message["me"]["round"], message["me"]["open"]))
    assert opened == [(0, True), (1, True)]
