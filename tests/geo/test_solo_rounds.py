import pytest

from sixtries_geo.daily_order import DailyOrder
from sixtries_geo.rounds import Round, Rounds
from sixtries_protocol.errors import Refusal
from sixtries_protocol.geo import GUESSES, NEW_PRACTICE, PUZZLE
from sixtries_runtime.daily.secret import Secret
from tests.geo.pinning import pin_daily


async def test_dates_open_at_utc_plus_14_and_close_31_days_after_utc_minus_12(geo):
    async def opens(day):
        try:
            return (await geo.read(PUZZLE, mode="daily", key=day))["date"] == day
        except Refusal as refusal:
            assert refusal.code == "no_such_puzzle"
            return False

    for now, day, expected in [
        ("2026-11-07T09:59:59", "2026-11-08", False),
        ("2026-11-07T10:00:00", "2026-11-08", True),
        ("2026-11-07T23:59:59", "2026-11-09", False),
        ("2026-11-07T11:59:59", "2026-10-05", False),
        ("2026-11-07T11:59:59", "2026-10-06", True),
        ("2026-11-07T12:00:00", "2026-10-06", False),
        ("2026-11-07T12:00:00", "2026-10-07", True),
    ]:
        geo.set_clock(now)
        assert await opens(day) == expected, (now, day)


async def test_a_round_begun_before_midnight_is_finished_after_it(geo):
    pin_daily(geo.servers, "2026-11-07", "KE")
    day = {"mode": "daily", "key": "2026-11-07"}
    geo.set_clock("2026-11-07T23:59")
    assert (await geo.read(PUZZLE, **day))["number"] == 1751
    assert (await geo.read(GUESSES, **day, guesses=["NG"]))["status"] == "playing"
    geo.set_clock("2026-11-08T12:01")
    assert (await geo.read(GUESSES, **day, guesses=["NG", "KE"]))["status"] == "won"


async def test_a_practice_id_lasts_seven_days_and_stores_nothing(geo, store):
    puzzle = await geo.read(NEW_PRACTICE)
    assert len(await store.keys()) == 2
    geo.now += 7 * 24 * 3600
    assert await geo.read(PUZZLE, mode="practice", key=puzzle["id"]) == puzzle
    geo.now += 1
    with pytest.raises(Refusal, match="expired"):
        await geo.read(PUZZLE, mode="practice", key=puzzle["id"])


async def test_a_practice_id_with_any_character_changed_is_no_puzzle(geo):
    key = (await geo.read(NEW_PRACTICE))["id"]
    for index, character in enumerate(key):
        changed = key[:index] + ("e" if character == "f" else "f") + key[index + 1 :]
        with pytest.raises(Refusal) as refused:
            await geo.read(PUZZLE, mode="practice", key=changed)
        assert refused.value.code == "no_such_puzzle"


async def test_practice_draws_every_answer_but_the_three_current_dailies(atlas, stopped_geo, store):
    stopped_geo.set_clock("2026-11-07T11:00")
    dailies = {"2026-11-06": "KE", "2026-11-07": "FJ", "2026-11-08": "PL"}
    for day, code in dailies.items():
        pin_daily(stopped_geo.servers, day, code)
    rounds = Rounds(atlas, DailyOrder(store, atlas.drawable), lambda: stopped_geo.now)
    drawn = [await rounds.new_practice() for _ in range(8000)]
    assert {played.answer.code for played in drawn} == {*atlas.drawable} - {*dailies.values()}
    assert len({played.key for played in drawn}) == len(drawn)


def test_the_angle_is_from_30_to_330(atlas):
    secret, kenya = Secret(b"seed"), atlas.places["KE"]
    angles = {Round("practice", str(key), kenya, secret).rotation for key in range(5000)}
    assert angles == set(range(30, 331))
