import asyncio
import secrets

import pytest

from tests.support.client import Player, call


async def create(stack, **body):
    return await call(stack.url, "POST", "/api/rooms", json={"name": "Ada", **body})


async def join(stack, code, **body):
    return await call(stack.url, "POST", f"/api/rooms/{code}/players", json=body)


def refusal(response):
    assert response.json()["message"]
    return response.status_code, response.json()["code"]


async def test_a_new_room_is_a_lobby_with_the_default_settings(stack):
    host = await Player.host(stack.url, "Ada")
    assert set(host.code) <= set("23456789ABCDEFGHJKMNPQRSTUVWXYZ") and len(host.code) == 5
    assert (host.room["phase"], host.room["host"], host.room["match"]) == ("lobby", host.id, 1)
    defaults = {"game": "word", "mode": "marathon", "puzzles": 15, "minutes": 10, "rounds": 5}
    defaults |= {"seconds": 90, "reveal": "each", "hard": False, "custom": False}
    assert host.room["settings"].items() >= defaults.items()
    await host.until(lambda: host.rows[host.id]["connected"])


async def test_a_request_sent_again_gets_the_same_answer_and_leaves_no_ghost(stack):
    first, second = secrets.token_hex(8), secrets.token_hex(32)
    created = await asyncio.gather(*(create(stack, request_id=first) for _ in range(3)))
    code = created[0].json()["code"]
    joined = await asyncio.gather(*(join(stack, code, name="Bo", request_id=second) for _ in "abc"))
    for answers in (created, joined):
        assert len({(answer.status_code, answer.text) for answer in answers}) == 1
        assert answers[0].status_code == 201
    assert (await call(stack.url, "GET", f"/api/rooms/{code}")).json()["players"] == 2


async def test_of_many_who_want_one_name_at_once_one_gets_it(stack):
    code = (await create(stack)).json()["code"]
    answers = await asyncio.gather(*(join(stack, code, name="Bo") for _ in range(8)))
    assert sorted(answer.status_code for answer in answers) == [201] + [409] * 7


async def test_a_code_works_in_any_form(stack):
    code = (await create(stack)).json()["code"]
    forms = [code.lower(), f"{code[:2]}-{code[2:]}", f"https:%2F%2Fexample.org%2Fr%2F{code}"]
    for number, form in enumerate(forms):
        assert (await join(stack, form, name=f"Guest {number}")).json()["code"] == code


async def test_refusals_at_the_door(stack):
    host = await Player.host(stack.url, "Ada")
    assert refusal(await join(stack, host.code, name="ADA")) == (409, "name_taken")
    assert refusal(await join(stack, host.code)) == (422, "invalid")
    assert refusal(await join(stack, "22222", name="Bo")) == (404, "no_such_room")
    assert "never" in (await join(stack, "O2222", name="Bo")).json()["message"]
    await host.do("lock", locked=True)
    assert refusal(await join(stack, host.code, name="Bo")) == (403, "room_locked")


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({"name": ""}, "name"),
        ({"name": 7}, "name"),
        ({"playing": "yes"}, "playing"),
        ({"request_id": "short"}, "request_id"),
        ({"settings": {"colour": "red"}}, "settings.colour"),
        ({"settings": {"puzzles": 51}}, "puzzles"),
        ({"settings": {"minutes": True}}, "minutes"),
        ({"settings": {"seconds": 9}}, "seconds"),
        ({"settings": {"mode": None}}, "mode"),
        ({"settings": {"answers": []}}, "answers"),
        ({"settings": {"answers": ["trace", 5]}}, "answers"),
        ({"settings": {"answers": ["trace", "TRACE"]}}, "TRACE"),
        ({"settings": {"answers": ["trace", "toolong"]}}, "toolong"),
        ({"settings": {"answers": "Week 3 spelling\ntrace\nrobot"}}, "Week 3 spelling"),
        ({"settings": {"game": "geo", "answers": "Kenya\nAtlantis"}}, "Atlantis"),
    ],
)
async def test_an_invalid_body_is_refused_by_name(stack, body, named):
    response = await create(stack, **body)
    assert refusal(response) == (422, "invalid")
    assert named in response.json()["message"]


async def test_close_codes(stack):
    host = await Player.host(stack.url)
    stranger, lost = host.twin(), host.twin()
    stranger.token, lost.code = "p1.wrong", "22222"
    assert (await stranger.connect()).closed_with == 4401
    assert (await lost.connect()).closed_with == 4404

    removed, leaver = await host.guest("Bo"), await host.guest("Cy")
    await host.do("remove", player=removed.id)
    await leaver.do("leave")
    for gone in (removed, leaver):
        assert await gone.closed() == 4403
        assert (await gone.connect()).closed_with == 4403
    await host.until(lambda: list(host.rows) == [host.id])


async def test_the_newest_tab_takes_the_seat_and_a_retry_does_not_take_it_back(stack):
    host = await Player.host(stack.url)
    old = await host.twin().connect(client="old", attempt=0)
    new = await host.twin().connect(client="new", attempt=0)
    assert (await host.closed(), await old.closed()) == (4409, 4409)
    assert (await old.connect(client="old", attempt=1)).closed_with == 4409
    await new.do("lock", locked=True)


async def test_a_dropped_player_comes_back_to_the_same_seat_and_board(stack):
    host = await Player.host(stack.url, answers=["trace"])
    ada = await host.guest("Ada")
    await host.start()
    board = (await ada.guess("crane"))["me"]
    await ada.disconnect()
    await host.until(lambda: not host.rows[ada.id]["connected"])
    assert (await ada.connect()).me == board
    await host.until(lambda: host.rows[ada.id]["connected"])
    assert len(host.rows) == 2
