import asyncio
import csv
import io

import pytest

from tests.support.client import Player, call
from tests.support.stack import Stack

GAMES = {"word": (["trace", "robot"], "crane"), "geo": (["KE", "FJ"], "eg")}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("mode", "points"),
    [("marathon", [11, 5]), ("race", [2, 1]), ("survival", [2, 1]), ("blitz", [17, 7])],
)
async def test_a_whole_game(stack, game, mode, points):
    (first, second), wrong = GAMES[game]
    host = await Player.host(
        stack.url, "Ms Hill", False, game=game, mode=mode, answers=[first, second]
    )
    bo, ada = await host.guest("Bo"), await host.guest("Ada")
    await host.start()
    await ada.guess(first)
    await bo.guess(wrong, first)
    await ada.guess(wrong, second)
    await bo.until(lambda: bo.me["round"] == 1)
    await bo.do("skip", round=1)

    results = await host.results()
    assert results["answers"] == [first, second]
    assert [(s["name"], s["place"], s["points"]) for s in results["standings"]] == [
        ("Ada", 1, points[0]),
        ("Bo", 2, points[1]),
    ]
    assert results["standings"][1]["puzzles"] == [
        {"outcome": "solved", "guesses": 2},
        {"outcome": "skipped", "guesses": 0},
    ]
    assert await ada.results() == results
    assert host.rows[host.id]["key"] is None


async def test_commands_take_effect_in_the_order_sent(stack):
    host = await Player.host(stack.url, answers=["trace", "robot"])
    await host.start()
    turns = [(0, "crane"), (0, "zzzzz"), (0, "trace"), (0, "crane"), (1, "floor")]
    ids = [await host.post("guess", round=number, text=text) for number, text in turns]
    replies = [await host.reply_to(sent) for sent in ids]
    assert [reply.get("code") for reply in replies] == [
        None,
        "not_a_word",
        None,
        "stale_round",
        None,
    ]
    assert replies[1]["message"] == "Not a real English word"


async def test_a_guess_sent_again_on_a_new_connection_uses_one_try(stack):
    host = await Player.host(stack.url, answers=["trace"])
    await host.start()
    first = await host.do("guess", id="once", round=0, text="crane")
    await host.guess("floor")
    again = await (await host.twin().connect()).do("guess", id="once", round=0, text="crane")
    assert (again["try"], len(again["me"]["tries"])) == (first["try"], 2)


async def test_geography_refusals_are_free(stack):
    host = await Player.host(stack.url, game="geo", answers="Kenya")
    await host.start()
    reply = await host.guess("eg")
    assert tuple(reply["try"].values()) == ("EG", 3084, 1916, "S", 84)
    assert reply["me"]["shape"].startswith("M")
    for text, code in (("EG", "repeated_guess"), ("ZZ", "unknown_place")):
        assert (await host.send("guess", round=0, text=text))["code"] == code
    assert (await host.guess("KE"))["me"]["history"][0]["guesses"] == 2


async def test_a_draw_that_is_too_small_says_how_many_there_are(stack):
    host = await Player.host(stack.url, game="geo", regions=["south_america"], puzzles=50)
    refused = await host.send("start")
    assert (refused["code"], refused["details"]["reason"]) == ("invalid", "too_few")
    await host.do("configure", settings={"puzzles": refused["details"]["available"]})
    await host.start()


async def test_results_never_change_and_a_rematch_draws_new_words(stack):
    host = await Player.host(stack.url, puzzles=50)
    ada = await host.guest("Ada")
    await host.start()
    await host.do("end")
    results = await host.results()
    assert len(set(results["answers"])) == 50
    await ada.do("leave")
    late = await host.guest("Late")
    assert await late.results() == results

    await host.do("rematch")
    await late.until(lambda: (late.room["match"], late.room["results"]) == (2, None))
    assert "Ada" in (await late.get("results.csv")).text
    await host.start()
    await host.do("end")
    second = await late.results()
    assert not set(second["answers"]) & set(results["answers"])
    assert [(line["name"], line["games"]) for line in second["series"]] == [
        ("Host", 2),
        ("Late", 1),
    ]


async def test_the_csv_and_the_review_are_for_members_once_a_game_has_ended(stack):
    host = await Player.host(stack.url, "=1+1", answers=["trace", "robot"])
    guest, stranger = await host.guest("مريم"), host.twin()
    stranger.token = guest.token.replace("p2.", "p1.")
    await host.start()
    await guest.guess("crane", "trace", "floor")
    for path in ("results.csv", "review/0"):
        assert (await host.get(path)).json()["code"] == "wrong_phase"
    await host.do("end")
    for path in ("results.csv", "review/0"):
        assert (await stranger.get(path)).status_code == 401
        assert (await call(stack.url, "GET", f"/api/rooms/{host.code}/{path}")).status_code == 401

    saved = (await guest.get("results.csv")).content.decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(saved))) == [
        ["place", "name", "points", "solved", "guesses", "trace", "robot"],
        ["1", "مريم", "5", "1", "3", "2", "unfinished"],
        ["2", "'=1+1", "0", "0", "0", "unplayed", "unplayed"],
    ]
    review = (await host.get("review/0")).json()
    board = review["boards"][1]
    assert (review["answer"], [one["text"] for one in board["tries"]]) == (
        "trace",
        ["crane", "trace"],
    )
    assert review["meanings"] and board["possible"][0] > board["possible"][1] >= 1
    assert (await host.get("review/2")).json()["code"] == "no_such_puzzle"


@pytest.mark.parametrize(
    ("game", "saved", "answers"),
    [
        ("word", "\ufeff1. Trace\r\n2. ROBOT\r\n\r\n3. “those”\r\n", ["trace", "robot", "those"]),
        ("word", "trace; robot;\tthose,", ["trace", "robot", "those"]),
        ("geo", '• Holland\n• "Côte d’Ivoire"\n• new zealand', ["NL", "CI", "NZ"]),
    ],
)
async def test_a_list_as_people_save_it_gives_the_same_game(stack, game, saved, answers):
    preview = await call(stack.url, "POST", "/api/lists", json={"game": game, "answers": saved})
    assert [item["answer"] for item in preview.json()["items"]] == answers
    host = await Player.host(stack.url, game=game, answers=saved)
    await host.start()
    await host.guess(*answers)
    assert (await host.results())["answers"] == answers


async def test_two_hundred_blitz_players_on_two_of_everything_get_one_order(tmp_path):
    with Stack(tmp_path).start() as stack:
        for service in ("room", "scoring", "gateway"):
            stack.add(service)
        stack.wait_ready()
        urls = [gateway.url for gateway in stack.all("gateway")]
        host = await Player.host(urls[0], mode="blitz", seconds=300, answers=["trace"])
        players = [host]
        for first in range(0, 199, 10):
            numbers = range(first, min(first + 10, 199))
            players += await asyncio.gather(*(host.guest(f"P{n}", urls[n % 2]) for n in numbers))
        full = await call(urls[0], "POST", f"/api/rooms/{host.code}/players", json={"name": "x"})
        assert full.json()["code"] == "room_full"
        await host.start()
        await asyncio.gather(*(player.guess("crane", "trace") for player in players))
        standings = (await players[-1].results())["standings"]
        assert [line["points"] for line in standings] == [8, 7, 6] + [5] * 197
