"""A room as each format stored it must open whole. Add samples; never change one."""

import json
import re
from pathlib import Path

from tests.support.client import Player, admitted, call

SAMPLES = Path(__file__).parent


def restore(stack, sample):
    """Moves its times forward, as if it had been stored just now."""
    with stack.redis() as redis:
        shift = redis.time()[0] * 1000 - sample["saved_at"]
        fields = {
            field: re.sub(r"(?<=:)\d{13}\b", lambda time: str(int(time[0]) + shift), value)
            for field, value in sample["fields"].items()
        }
        redis.delete(sample["key"])
        redis.hset(sample["key"], mapping=fields)


async def test_format_1_plays_on(stack):
    sample = json.loads((SAMPLES / "room-1.json").read_text(encoding="utf-8"))
    restore(stack, sample)
    player = await Player(stack.url, sample["admission"]).connect()

    assert (player.room["phase"], player.room["match"], player.room["host"]) == ("playing", 2, "p1")
    assert player.me["history"] == [
        {"outcome": "solved", "guesses": 2, "answer": "trace", "spelling": "trace"}
    ]
    assert player.me["tries"] == [{"text": "floor", "colours": "--ygy"}]
    await player.until(lambda: len(player.rows) == 3)
    assert [(row["name"], row["points"]) for _, row in sorted(player.rows.items())] == [
        ("=1+1", 0),
        ("مريم", 5),
        ("Projector", 0),
    ]
    assert (await player.get("results.csv")).content == (SAMPLES / "results-1.csv").read_bytes()
    assert (await player.get("review/0")).json()["boards"][1]["tries"][0]["km"] == 3084
    await player.do("guess", id="kept", round=1, text="floor")
    assert (await player.do("guess", id="new", round=1, text="robot"))["me"]["round"] == 2
    assert player.me["history"][1]["guesses"] == 2


async def test_format_1_keeps_its_last_game_when_the_next_one_ends(stack):
    sample = json.loads((SAMPLES / "room-1.json").read_text(encoding="utf-8"))
    restore(stack, sample)
    player = await Player(stack.url, sample["admission"]).connect()
    with stack.redis() as redis:
        header = redis.hget(sample["key"], "header")
        redis.hset(sample["key"], "header", re.sub(rb'(_at":)\d{13}', rb"\g<1>1", header))
    await player.do("show_grids")
    assert (await player.results())["ended"] == "time"
    games = (await player.get("games")).json()["games"]
    assert [(game["match"], game["ended_at"] is None) for game in games] == [(2, False), (1, True)]
    first = await player.get("results.csv", params={"match": 1})
    assert first.content == (SAMPLES / "results-1.csv").read_bytes()


async def test_format_2_plays_on(stack):
    sample = json.loads((SAMPLES / "room-2.json").read_text(encoding="utf-8"))
    restore(stack, sample)
    host, late = [await Player(stack.url, each).connect() for each in sample["admissions"]]

    assert host.room["handover"] == {"former": "p1", "reason": "given"}
    assert [game["match"] for game in (await host.get("games")).json()["games"]] == [2, 1]
    assert [game["match"] for game in (await late.get("games")).json()["games"]] == [2]
    assert (await host.get("results", params={"match": 1})).json()["ended"] == "host"
    await late.guess("robot")
    await host.do("end")
    await host.do("rematch")
    await host.do("configure", settings={"names": "typed"})
    names = {"Ada", "Projector", "Late"}  # Ms Lee had stepped out
    await host.until(lambda: {row["name"] for row in host.rows.values()} == names)


async def test_format_2_goes_on_with_a_league_that_began_as_a_challenge(stack):
    sample = json.loads((SAMPLES / "room-2-open.json").read_text(encoding="utf-8"))
    restore(stack, sample)
    host = await Player(stack.url, sample["admission"]).connect()
    path, body = f"/api/rooms/{host.code}/passes", {"pass": sample["pass"]}
    ada = await Player(
        stack.url, admitted(await call(stack.url, "POST", path, json=body))
    ).connect()

    first = (await host.get("results", params={"match": 1})).json()
    assert first["spellings"] == ["Ñandú", "pingüino"]
    assert first["teams"] == [{"team": 1, "place": 1, "points": 5, "players": ["p2"]}]
    assert (ada.me["hint"], len(ada.me["tries"])) == ("Tiene hojas", 1)
    await ada.guess("arbol")
    assert ada.me["history"][0]["spelling"] == "Árbol"
    assert host.room["ends_at"] - ada.me["opens_at"] == 86_400_000


async def test_format_2_goes_on_with_a_knockout_that_waits_for_its_host(stack):
    sample = json.loads((SAMPLES / "room-2-knockout.json").read_text(encoding="utf-8"))
    restore(stack, sample)
    ada, bo, cy, late = [await Player(stack.url, each).connect() for each in sample["admissions"]]

    assert ada.room["recap"] == {"round": 0, "answer": "trace", "solved": 2, "players": 3}
    assert (ada.room["ends_at"], late.me["plays_next"]) == (None, True)
    await ada.do("next")
    await bo.guess("robot")
    await ada.guess("robot")
    standings = (await cy.results())["standings"]
    assert [(line["name"], line["points"]) for line in standings] == [
        ("Bo", 2),
        ("Ada", 1),
        ("Cy", 0),
    ]


async def test_format_2_has_a_computer_player_go_on_with_its_plan(stack):
    sample = json.loads((SAMPLES / "room-2-bots.json").read_text(encoding="utf-8"))
    restore(stack, sample)
    ada = await Player(stack.url, sample["admission"]).connect()
    await ada.guess("trace", "robot")
    await ada.results()

    planned = json.loads(sample["fields"]["p2"].split(" ", 2)[2])["plan"]["boards"]
    boards = [(await ada.get(f"review/{round}")).json()["boards"][1] for round in (0, 1)]
    assert [" ".join(each["text"] for each in board["tries"]) for board in boards] == planned
    assert boards[0]["bot"] == "hard"
