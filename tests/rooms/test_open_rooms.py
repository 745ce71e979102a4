"""Homework, challenges and passes on the real services."""

import secrets

from sixtries_room import keys
from tests.support.client import Player, admitted, call

WORDS = ["abbey", "lever", "dread"]


async def use_pass(player, typed, **body):
    path = f"/api/rooms/{player.code}/passes"
    return await call(player.url, "POST", path, json={"pass": typed, **body})


async def seated(url, response):
    return await Player(url, admitted(response)).connect()


async def test_who_may_read_a_running_open_game(stack):
    teacher = await Player.host(stack.url, playing=False, days=2, per_day=2, teams=2, answers=WORDS)
    await teacher.start()
    ada, bo, cy = [await teacher.guest(name) for name in ("Ada", "Bo", "Cy")]
    await teacher.do("set_team", player=cy.id, team=2)
    await ada.guess("jumpy", "abbey")
    await bo.guess("vixen")
    await cy.do("skip", round=0)
    running = {"params": {"match": 1}}

    results = (await teacher.get("results", **running)).json()
    assert (results["answers"], "ended" in results) == (WORDS[:2], False)
    assert [(line["team"], line["points"]) for line in results["teams"]] == [(1, 5), (2, 0)]
    assert (await teacher.get("results.csv", **running)).text.splitlines() == [
        "\ufeffplace,name,points,solved,guesses,abbey,lever,team",
        "1,Ada,5,1,2,2,unplayed,1",
        "2,Cy,0,0,0,skipped,unplayed,2",
        "3,Bo,0,0,1,unfinished,unplayed,2",
    ]
    report = (await teacher.get("report", **running)).json()["puzzles"]
    assert [(line["played"], line["solved"]) for line in report] == [(3, 1), (0, 0)]
    review = (await ada.get("review/0", **running)).json()
    assert [board["name"] for board in review["boards"]] == ["Ada", "Cy"]
    closed = [(ada, "results"), (ada, "report"), (ada, "results.csv"), (ada, "review/1")]
    for member, path in [*closed, (bo, "review/0"), (teacher, "review/0")]:
        assert (await member.get(path, **running)).json()["code"] == "wrong_phase"
    assert (await teacher.challenge(match=1)).status_code == 409
    with stack.redis() as redis:
        assert 8.9 < redis.ttl(keys.room_key(teacher.code)) / 86_400 <= 9


async def test_a_teachers_challenge_brings_the_class_into_one_table(stack):
    teacher = await Player.host(stack.url, playing=False, mode="blitz", answers=WORDS[:1], teams=2)
    ada, bo, _idle = [await teacher.guest(name) for name in ("Ada", "Bo", "Idle")]
    await teacher.start()
    await ada.guess("jumpy", "abbey")
    await bo.guess("vixen")
    await teacher.do("end")
    again = {"request_id": secrets.token_hex(16)}
    made = await teacher.challenge(**again)
    assert (await teacher.challenge(**again)).json() == made.json()
    host = await seated(stack.url, made)
    assert (host.room["phase"], host.room["settings"]["mode"]) == ("playing", "marathon")
    await host.until(lambda: len(host.rows) == 3)
    rows = [
        (row["name"], row["points"], row["done"]) for row in host.rows.values() if "carried" in row
    ]
    assert sorted(rows) == [("Ada", 5, True), ("Bo", 0, True)]  # without Blitz's bonus
    preview = (await call(stack.url, "GET", f"/api/rooms/{host.code}")).json()
    assert (preview["challenger"], preview["to_beat"], preview["days"]) == ("Host", 5, 2)
    (game,) = (await teacher.get("games")).json()["games"]
    assert (preview["catch_up"], preview["source_ended_at"]) == (True, game["ended_at"])
    assert teacher.code not in str(preview)

    for name, code in [("ADA", "name_taken"), (" ", "invalid")]:
        assert (await teacher.challenge(name=name)).json()["code"] == code

    absent = await host.guest("Idle")
    await absent.guess("crane", "abbey")
    csv = (await host.get("results.csv", params={"match": 1})).text.splitlines()
    assert csv[1:] == ["1,Ada,5,1,2,2,1", "1,Idle,5,1,2,2,1", "3,Bo,0,0,1,unfinished,2"]
    assert (await host.send("transfer_host", player="p2"))["code"] == "invalid"
    back = await seated(
        stack.url, await use_pass(host, (await host.do("pass", player="p3"))["pass"])
    )
    assert (await back.send("guess", round=0, text="abbey"))["code"] == "stale_round"
    await host.do("end")
    await host.do("rematch")
    await host.until(lambda: sorted(host.rows) == ["p1", "p3", "p4"])
    assert not any("carried" in row for row in host.rows.values())
    assert "catch_up" not in host.room


async def test_a_players_challenge_brings_only_their_own_boards(stack):
    host = await Player.host(stack.url, game="geo", puzzles=2)
    ada = await host.guest("Ada")
    assert (await ada.challenge()).status_code == 409
    await host.start()
    await host.guess("KE")
    await ada.do("skip", round=0)
    await host.do("end")
    answers = (await ada.results())["answers"]
    await host.do("rematch")
    assert (await (await host.guest("Late")).challenge()).status_code == 409
    own = await seated(stack.url, await ada.challenge(match=1))
    assert (own.room["host"], own.me["open"], own.room["challenge"]) == (own.id, False, True)
    assert [entry["outcome"] for entry in own.me["history"]] == ["skipped", "unplayed"]
    friend = await own.guest("Friend")
    await friend.guess(*answers)
    await own.until(lambda: [row["points"] for _, row in sorted(own.rows.items())] == [0, 12])
    await own.do("end")
    await own.results()
    [listed] = (await own.get("games")).json()["games"]
    assert (listed["days"], listed["per_day"], listed["challenge"]) == (2, 0, True)


async def test_a_pass_moves_a_seat_once_through_the_lock(stack):
    old = await Player.host(stack.url, answers=WORDS)
    await old.start()
    await old.guess("jumpy")
    await old.do("lock", locked=True)
    typed = (await old.do("pass", id="asked"))["pass"]
    assert (await old.do("pass", id="asked"))["pass"] == typed
    with stack.redis() as redis:
        assert typed not in str(redis.hgetall(keys.room_key(old.code))) + stack.logs()

    again = {"request_id": secrets.token_hex(16)}
    moved = await use_pass(old, f" {typed[:4]}-{typed[4:].lower()}", **again)
    assert (await use_pass(old, typed, **again)).json() == moved.json()
    assert await old.closed() == 4409
    assert (await old.connect()).closed_with == 4401
    assert (await old.get("games")).status_code == 401
    new = await seated(stack.url, moved)
    assert (new.id, new.room["host"], len(new.me["tries"])) == (old.id, old.id, 1)
    await new.guess("abbey")
    await new.until(lambda: new.rows.get(new.id, {}).get("moved"))
    for wrong, reason in [(typed, "pass_used"), ("22222222", "pass_wrong"), ("é", "pass_wrong")]:
        refused = await use_pass(old, wrong)
        assert (refused.status_code, refused.json()["details"]["reason"]) == (401, reason)
    await new.do("pass")
    await new.until(lambda: "moved" not in new.rows[new.id])
