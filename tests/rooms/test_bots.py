"""Computer players on the real services."""

import asyncio

import pytest

from sixtries_protocol.bots import CHOOSE, Choices
from sixtries_room import bot_alarm, keys
from sixtries_room.supplies import DataCache, JobSupplies, Missing
from sixtries_rules.state import Moment
from tests.rules.table import Table
from tests.support.client import Player, admitted, call


async def racing(url, levels, **settings):
    body = {"name": "Ada", "bots": levels, "settings": settings}
    return await Player(url, admitted(await call(url, "POST", "/api/rooms", json=body))).connect()


async def test_seven_are_settled_over_fifty_puzzles_when_the_person_is_done(stack):
    ada = await Player.host(stack.url, "Ada", mode="survival", puzzles=50, minutes=60)
    for _ in range(7):
        await ada.do("add_bot", level="hard")
    assert (await ada.send("add_bot", level="hard"))["message"].endswith("7 computer players.")
    assert (await ada.send("add_bot", level="unbeatable"))["code"] == "invalid"
    await ada.start()
    await ada.do("skip", round=0)

    results = await ada.results()
    *bots, last = results["standings"]
    assert (results["ended"], last["name"]) == ("done", "Ada")
    assert [(line["bot"], line["place"]) for line in bots[:2]] == [("hard", 1), ("hard", 2)]
    assert bots[0]["solved"] == 50
    boards = (await ada.get("review/0")).json()["boards"]
    assert [board.get("bot") for board in boards] == [None] + ["hard"] * 7
    assert "Pixel Bot" in (await ada.get("results.csv")).text


@pytest.mark.parametrize(
    "settings",
    [{"language": "de", "letters": "any", "hard": True}, {"game": "geo", "clue": "mixed"}],
    ids=["words", "places"],
)
async def test_they_move_by_themselves_show_no_guess_and_keep_no_room_alive(stack, settings):
    ada = await racing(stack.url, ["easy", "hard"], mode="blitz", rounds=1, seconds=18, **settings)
    await ada.start()
    with stack.redis() as redis:
        expiry = redis.pexpiretime(keys.room_key(ada.code))
        await ada.until(lambda: ada.rows.get("p3", {}).get("guesses"))
        assert redis.pexpiretime(keys.room_key(ada.code)) == expiry
    seen = "".join(ada.received)

    await ada.do("skip", round=0)
    await ada.results()
    first = (await ada.get("review/0")).json()["boards"][2]["tries"][0]
    assert f'"{first.get("text") or first["place"]}"' not in seen


async def test_a_room_is_made_with_at_most_seven_and_not_over_days(stack):
    async def refusal(**body):
        response = await call(stack.url, "POST", "/api/rooms", json={"name": "Ada", **body})
        return response.status_code, response.json()["message"].partition(":")[0]

    assert await asyncio.gather(
        refusal(bots=["easy"] * 8), refusal(bots=["easy"], settings={"days": 2})
    ) == [(422, "bots"), (422, "days")]


async def test_an_alarm_that_rings_again_shares_the_plan_that_is_under_way(servers):
    """Asking anew each time would bury a busy service, and no plan would ever be in time."""
    table, bus, asked = Table("Ada", answers=["trace"], dictionary=False), await servers.bus(), []
    table.send("Ada", "add_bot", level="hard")
    room, moment = table.start().room, Moment(table.now, (1, 0))

    async def choose(request):
        asked.append(request)
        return Choices(guesses=["trace"])

    async def ring():
        supplies = JobSupplies(DataCache(bus), {})
        with pytest.raises(Missing) as missing:
            bot_alarm.ring(room, supplies, moment, table.limits)
        await missing.value.fetch()
        return bot_alarm.ring(room, supplies, moment, table.limits).members["p2"].plan.boards

    await bus.serve(CHOOSE["word"], choose)
    assert await asyncio.gather(*(ring() for _ in range(10))) == [("trace",)] * 10
    assert len(asked) < 10  # the bus itself repeats a call that is slow
    await bus.close()
