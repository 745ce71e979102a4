import asyncio
import random
from datetime import date, timedelta

import pytest

from sixtries_geo.daily_order import DailyOrder
from sixtries_geo.rounds import Rounds
from sixtries_protocol.calls import Nothing
from sixtries_protocol.errors import Refusal
from sixtries_protocol.geo import NEW_PRACTICE, PLACES, PUZZLE
from tests.geo.conftest import Geo
from tests.support.stack import Stack, wait_until

DAYS = [date(2026, 1, 1) + timedelta(days) for days in range(500)]


def assert_no_early_return(answers):
    last_seen = {}
    for day, code in sorted(answers.items()):
        assert (day - last_seen.get(code, date.min)).days > 180, code
        last_seen[code] = day


async def test_no_place_returns_within_180_days_whatever_the_order_of_asking(atlas, store):
    chance = random.Random(1)
    order = DailyOrder(store, atlas.drawable)
    asked = sorted(DAYS, key=lambda day: day + timedelta(chance.randrange(34)))
    assert_no_early_return({day: await order.answer(day) for day in asked})


async def test_racing_instances_agree_on_the_secret_and_on_every_date(atlas, store):
    async def ask(days):
        order = DailyOrder(store, atlas.drawable)
        return {day: await order.answer(day) for day in days}, (await order.secret()).key

    days = DAYS[:34]
    results = await asyncio.gather(ask(days), ask(days[::-1]), ask(days[17:] + days[:17]))
    assert results[0] == results[1] == results[2]
    assert_no_early_return(results[0][0])


async def test_a_served_date_outlasts_a_change_of_the_places(atlas, store):
    served = await DailyOrder(store, atlas.drawable).answer(DAYS[0])
    fewer = [code for code in atlas.drawable if code != served]
    assert await DailyOrder(store, fewer).answer(DAYS[0]) == served


async def test_another_installation_has_another_order(atlas, store):
    async def first_week():
        await store.flushall()
        order = DailyOrder(store, atlas.drawable)
        return [await order.answer(day) for day in DAYS[:7]]

    assert await first_week() != await first_week()


async def test_an_emptied_store_gets_its_secret_back(atlas, store):
    order = DailyOrder(store, atlas.drawable)
    before = await order.secret()
    await store.flushall()
    await order.agree_on_secret()
    assert (await DailyOrder(store, atlas.drawable).secret()).key == before.key


async def test_a_rush_on_a_new_date_asks_the_store_once(atlas, store):
    order = DailyOrder(store, atlas.drawable)
    await order.answer(DAYS[0])
    await store.config_resetstat()
    assert len(set(await asyncio.gather(*(order.answer(DAYS[1]) for _ in range(500))))) == 1
    assert (await store.info("commandstats"))["cmdstat_evalsha"]["calls"] == 1


async def test_version_1_of_the_stored_data_and_of_practice_ids_is_read(atlas, store):
    await store.set("sixtries:{geo}:v1:secret", "07" * 32)
    await store.hset("sixtries:{geo}:v1:daily", "2026-11-07", "KE")
    rounds = Rounds(atlas, DailyOrder(store, atlas.drawable), lambda: 1_794_052_800)
    daily = await rounds.find("daily", "2026-11-07")
    assert (daily.answer.code, daily.rotation) == ("KE", 49)
    practice = await rounds.find("practice", "106aef12c00123456789abdfdf7b92a8d58be24261aa9f")
    assert practice.answer.code == "FJ"


async def test_a_restart_keeps_the_daily_and_practice_rounds(stopped_geo):
    async with stopped_geo.started() as geo:
        daily = await geo.read(PUZZLE, mode="daily", key="2026-11-07")
        practice = await geo.read(NEW_PRACTICE)
    async with stopped_geo.started() as geo:
        assert await geo.read(PUZZLE, mode="daily", key="2026-11-07") == daily
        assert await geo.read(PUZZLE, mode="practice", key=practice["id"]) == practice


async def test_without_the_store_known_dates_play_on_and_new_ones_wait_for_it(tmp_path):
    with Stack(tmp_path).start(services=()) as servers:
        async with Geo(servers).started() as geo:
            known = await geo.read(PUZZLE, mode="daily", key="2026-11-07")
            servers.one("redis").kill()

            assert await geo.read(PUZZLE, mode="daily", key="2026-11-07") == known
            assert len((await geo.read(PLACES, lang="en"))["places"]) == 250
            with pytest.raises(Refusal, match="cannot answer right now"):
                await geo.read(PUZZLE, mode="daily", key="2026-11-06")
            with pytest.raises(Refusal, match="cannot answer right now"):
                await geo.context.ready(Nothing())

            servers.one("redis").start().wait_listening()
            with servers.redis() as redis:
                wait_until(lambda: not redis.info()["loading"], "the store to load")
            assert (await geo.read(PUZZLE, mode="daily", key="2026-11-06"))["number"] == 1750
