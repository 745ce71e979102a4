"""A game in rounds as a host runs it: the recap, more time, and reactions."""

from tests.support.client import Player


def reactions(member):
    pushed = (each for each in member.messages if each["type"] == "reaction")
    return [(each["player"], each["emoji"]) for each in pushed]


async def test_an_intermission_recaps_the_round_and_waits_for_the_host(stack):
    answers = [{"answer": "Trace", "hint": "A mark"}, "robot"]
    host = await Player.host(
        stack.url, playing=False, mode="blitz", advance="host", answers=answers
    )
    ada, bo = await host.guest("Ada"), await host.guest("Bo")
    await host.start()
    assert (host.me["open"], host.me["letters"], host.me["hint"]) == (False, 5, "A mark")
    assert (await host.get("review/0", params={"match": 1})).status_code == 409

    before = host.room["ends_at"]
    assert (await ada.send("add_time", seconds=30))["code"] == "not_host"
    assert (await host.send("add_time", seconds=301))["code"] == "invalid"
    await host.do("add_time", id="twice", seconds=30)
    await host.do("add_time", id="twice", seconds=30)
    await ada.guess("crane", "trace")
    assert ada.room["ends_at"] == before + 30_000

    await bo.do("skip", round=0)
    recap = await host.until(lambda: host.room.get("recap"))
    assert recap == {"round": 0, "answer": "trace", "spelling": "Trace", "solved": 1, "players": 2}
    assert (host.room["ends_at"], host.me["hint"]) == (None, None)
    assert (await host.guest("Late")).room["recap"] == recap
    boards = (await host.get("review/0", params={"match": 1})).json()["boards"]
    assert [each["text"] for each in boards[0]["tries"]] == ["crane", "trace"]
    assert (await host.get("review/1", params={"match": 1})).status_code == 409

    await host.do("next")
    assert (await host.send("next"))["code"] == "wrong_phase"
    await ada.until(lambda: ada.me["open"])
    assert (ada.room["round"], "recap" in ada.room) == (1, False)


async def test_reactions_reach_everybody_once_a_second_and_are_not_stored(stack):
    host = await Player.host(stack.url, answers=["trace", "robot"])
    ada = await host.guest("Ada", playing=False)
    await host.start()
    with stack.redis() as redis:
        (key,) = redis.keys(f"*:room:{host.code}")
        stored = redis.hgetall(key)
        for sent in [await ada.post("react", emoji=emoji) for emoji in (5, 4, 3)]:
            assert (await ada.reply_to(sent))["type"] == "ok"
        await host.do("react", emoji=0)
        for member in (host, ada):
            await member.until(lambda member=member: (host.id, 0) in reactions(member))
            assert reactions(member) == [(ada.id, 5), (host.id, 0)]
        assert redis.hgetall(key) == stored
    assert (await ada.send("react", emoji=6))["code"] == "invalid"

    assert (await host.send("configure", settings={"hard": True}))["code"] == "wrong_phase"
    await host.do("configure", settings={"reactions": False})
    await ada.until(lambda: not ada.room["settings"]["reactions"])
    assert (await ada.send("react", emoji=1))["details"]["field"] == "reactions"
    assert (await host.guess("trace"))["me"]["round"] == 1
