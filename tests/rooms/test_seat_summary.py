"""What the home page asks about a browser's open rooms."""

from tests.support.client import Player, call
from tests.support.days import DAY_MS


async def test_it_says_what_is_left_to_play_and_leaves_the_seat_where_it_is(stack):
    answers = ["share", "plant", "robot"]
    host = await Player.host(stack.url, "Ms Lee", False, answers=answers, days=2, per_day=2)
    ada, ben = await host.guest("Ada"), await host.guest("Ben")
    await host.do("start")
    await ada.guess("share", "plant")
    await ben.guess("share")

    replies = [await member.get("seat") for member in (host, ada, ben)]
    tomorrow = host.room["ends_at"] - DAY_MS
    told = [[reply.json()[key] for key in ("playing", "to_play", "opens_at")] for reply in replies]
    assert told == [[False, 0, None], [True, 0, tomorrow], [True, 1, tomorrow]]
    assert (replies[0].json()["host"], replies[0].json()["up_to_date"]) == ("Ms Lee", 1)
    assert not any(answer in reply.text for reply in replies for answer in answers)
    await ben.guess("plant")


async def test_it_does_not_tell_a_missing_room_from_a_wrong_token(stack):
    host = await Player.host(stack.url)
    wrong = {"Authorization": f"Bearer {host.token}x"}
    replies = [
        await call(stack.url, "GET", f"/api/rooms/{code}/seat", headers=wrong)
        for code in (host.code, "22222", "nonsense")
    ]
    assert {(reply.status_code, reply.text) for reply in replies} == {(401, replies[0].text)}
