"""What a big room costs, in calls, messages and bytes."""

import asyncio
import json
from urllib.parse import urlsplit

import pytest

from loadtests.crowd.room import Crowd
from sixtries_protocol import room_in, scoring
from sixtries_protocol.puzzles import PUZZLE_CALLS
from sixtries_protocol.room_out import Announcement, Rows, Scored, room_subject
from sixtries_room.big_rooms import BIG_ROOM
from sixtries_runtime import payloads
from tests.support.bus_spy import spying
from tests.support.client import Player, admitted, call
from tests.support.largest_room import MEMBERS, PUZZLES, host_of_largest_room

DOCUMENTS = ["results", "results.csv", "report", "thumbnails", "review/0"]


def events(seen, code, kind):
    told = (payloads.decode_room_event(each.data) for each in seen.on(room_subject(code)))
    return [event for event in told if isinstance(event, kind)]


@pytest.fixture
async def crowd(stack):
    crowd = Crowd("127.0.0.1", urlsplit(stack.url).port)
    await crowd.gather(BIG_ROOM + 10)
    yield crowd
    crowd.disperse()


async def test_a_big_room_is_not_read_for_each_join_and_is_told_of_a_shape_once(stack, bus, crowd):
    code = crowd.host.code
    with stack.redis() as redis:
        room_bytes = sum(map(len, redis.hvals(next(redis.scan_iter(f"*:room:{code}")))))
        before = redis.info("stats")["total_net_output_bytes"]
        for number in range(20):
            await crowd.admit(f"rooms/{code}/players", f"Late {number}")
        assert redis.info("stats")["total_net_output_bytes"] - before < 8 * room_bytes

    async with spying(bus) as seen:
        await crowd.start(game="geo", answers=["CA"])
    watcher = await Player(stack.url, admitted_as(crowd.members[-1])).connect()
    (shape,) = (last := events(seen, code, Announcement)[-1]).shapes
    assert shape == watcher.me["shape"]
    assert max(len(seat.me) for seat in last.seats.values()) < 500 < len(shape)
    assert json.loads(last.me_of(last.seats[watcher.id])) == watcher.me


def admitted_as(member):
    return {"code": member.code, "player": member.id, "token": member.token}


async def test_documents_are_made_once_and_every_reader_is_checked(stack, bus):
    ada = await Player.host(stack.url, game="geo", answers=["CA", "PE"])
    players = [ada, *[await ada.guest(name) for name in ("Bo", "Cy", "Di")]]
    await ada.start()
    await ada.guess("FR")
    async with spying(bus) as seen:
        await ada.do("end")
        await ada.results()
        for _ in range(2):
            asked = (player.get(path) for path in DOCUMENTS for player in players)
            answers = await asyncio.gather(*asked)
    assert {answer.status_code for answer in answers} == {200}
    assert len({answer.text for answer in answers}) == len(DOCUMENTS)
    assert seen.calls(room_in.LAST_GAME) + seen.calls(room_in.PAST_GAME) == 1
    for once in (room_in.REPORT, room_in.PAST_PUZZLE, room_in.PAST_ANSWERS):
        assert seen.calls(once) == 1
    assert (seen.calls(scoring.PAST_RESULTS), seen.calls(PUZZLE_CALLS["geo"].review)) == (2, 3)
    review = (await ada.get("review/1")).json()
    thumbnail = (await ada.get("thumbnails")).json()["thumbnails"][1]
    assert thumbnail == {"shape": review["shape"], "clue": review["clue"]}

    await ada.do("rematch")
    await ada.do("remove", player=players[1].id)
    newcomer = await ada.guest("Ed")
    for path in DOCUMENTS:
        readers = (ada, players[1], newcomer)
        assert [(await one.get(path)).status_code for one in readers] == [200, 401, 409]
    await ada.start()
    await ada.do("end")
    assert len((await ada.get("thumbnails")).json()["thumbnails"]) == 2
    assert len((await ada.get("results")).json()["standings"]) == 4
    assert "Ed" in (await ada.get("results.csv")).text
    assert "Ed" not in (await ada.get("results.csv", params={"match": 1})).text


async def test_a_lock_sends_results_neither_over_the_bus_nor_to_a_lean_client(stack, bus):
    ada = await Player.host(stack.url, answers=["trace", "robot", "moist", "abbey", "lever"])
    bo = await (await ada.guest("Bo")).twin().connect(lean=True)
    await ada.start()
    await ada.guess("crane", "trace", *["crane"] * 6)
    await ada.do("skip", round=2)
    await ada.guess("crane")
    await ada.do("end")
    results = await ada.results()
    assert await bo.results() == results
    bo.received.clear()
    async with spying(bus) as seen:
        await ada.do("lock", locked=True)
        for player in (ada, bo):
            await player.until(lambda player=player: player.room["locked"])
        await ada.get("games")
    assert ada.room["results"] == bo.room["results"] == results
    assert "standings" in ada.received[-1] + ada.received[-2]
    assert "standings" not in "".join(bo.received)
    assert not events(seen, ada.code, Scored)
    assert not any(
        json.loads(each.data)["rooms"][0]["finished"] for each in seen.on(scoring.TOTALS)
    )


async def test_the_largest_room_ends_its_game_in_small_messages_and_drops_no_reader(stack, bus):
    host = await host_of_largest_room(stack)
    async with spying(bus) as seen:
        await host.do("end")
        results = await host.until(lambda: host.room["results"], timeout=60)
        review, csv = await host.get("review/0"), await host.get("results.csv")
        challenge = admitted(await host.challenge())
    assert seen.largest <= 512 * 1024
    assert max(map(len, host.received)) > 3 * stack.settings.max_unsent_bytes
    assert [len(line["puzzles"]) for line in results["standings"]] == [PUZZLES] * MEMBERS
    assert (len(review.json()["boards"]), len(csv.text.splitlines())) == (MEMBERS, MEMBERS + 1)
    assert (await call(stack.url, "GET", f"/api/rooms/{challenge['code']}")).json()[
        "players"
    ] == MEMBERS
    await host.do("rematch")
    await host.do("remove_away")
    await host.start()
    await host.do("end")
    assert (await host.get("results.csv", params={"match": 1})).text == csv.text
    with stack.redis() as redis:
        redis.delete(
            *(next(redis.scan_iter(f"*:room:{code}")) for code in (host.code, challenge["code"]))
        )


async def test_a_member_who_comes_back_costs_one_row(stack, bus):
    ada = await Player.host(stack.url)
    bo = await ada.guest("Bo")
    await bo.socket.close()
    await ada.until(lambda: not ada.rows.get(bo.id, {}).get("connected", True))
    async with spying(bus) as seen:
        await bo.connect()
        await ada.until(lambda: ada.rows[bo.id]["connected"])
    assert [[*rows.rows] for rows in events(seen, ada.code, Rows)][:1] == [[bo.id]]
    assert set(bo.rows) == {ada.id, bo.id}
