"""Which rooms a released worker may touch, and what becomes of the others while it still runs."""

import asyncio

from tests.support.client import Player
from tests.support.stack import until
from tests.upgrade.losses import losses
from tests.upgrade.side_by_side import LEFT_ALONE, PROGRAMS, SideBySide
from tests.upgrade.stored_rooms import dropped_by_the_release, stored_room

ANSWERS = {"word": ["trace", "plant"], "geo": ["KE", "FJ"]}
WRONG = {"word": "crane", "geo": "EG"}
PLAIN = [("word", "marathon"), ("geo", "race"), ("word", "survival"), ("word", "blitz")]


async def pair(url, game="word", mode="marathon"):
    settings = {"game": game, "mode": mode, "seconds": 300, "answers": ANSWERS[game]}
    ada = await Player.host(url, "Ada", **settings)
    return ada, await ada.guest("Ben")


async def play_a_game(*players, note=None):
    """The first needs two tries for each puzzle, and the others one. Returns the results."""
    game = players[0].room["settings"]["game"]
    [host] = (player for player in players if player.id == player.room["host"])
    await host.do("configure", settings={"answers": ANSWERS[game]})
    await host.start()
    for number, answer in enumerate(ANSWERS[game]):
        for player in players:
            await player.until(lambda: player.me["round"] == number)  # noqa: B023
            await player.guess(*[WRONG[game]] * (player is players[0]), answer)
            if note:
                await note()
    results = await host.results()
    await host.do("rematch")
    for player in players:
        await player.until(lambda: player.room["phase"] == "lobby")  # noqa: B023
    return results


# Each gives a room something that a released worker would drop, and returns a check of it.


async def generated_names(ada, ben):
    await ada.do("configure", settings={"names": "generated"})

    async def check(ada, ben):
        assert ben.rows[ben.id]["name"] != "Ben"
        await ada.do("configure", settings={"names": "typed"})
        await ben.until(lambda: ben.rows[ben.id]["name"] == "Ben")

    return check


async def joining_after_a_rematch(ada, ben):
    await play_a_game(ada, ben)
    newcomer = await ada.guest("Cy", playing=False)
    await newcomer.disconnect()

    async def check(ada, _):
        assert (await newcomer.twin(ada.url).get("review/0?match=1")).status_code == 409
        assert (await ada.get("review/0?match=1")).status_code == 200

    return check


async def a_projector(ada, _):
    projector = await ada.guest(None, projector=True)
    await projector.disconnect()

    async def check(ada, _):
        assert ada.rows[projector.id]["projector"]

    return check


async def a_new_host(ada, ben):
    await ada.do("transfer_host", player=ben.id)

    async def check(ada, _):
        assert (ada.room["host"], ada.room["handover"]["former"]) == (ben.id, ada.id)

    return check


async def stepping_out(ada, ben):
    cy = await ada.guest("Cy")
    await ada.start()
    await cy.guess("trace")
    await cy.do("step_out")
    await cy.disconnect()

    async def check(ada, ben):
        await ada.guess(*ANSWERS["word"])
        await ben.guess(*ANSWERS["word"])
        last = (await ada.results())["standings"][-1]  # which did not wait for Cy
        assert (last["name"], last["solved"]) == ("Cy", 1)

    return check


NEWER = [generated_names, joining_after_a_rematch, a_projector, a_new_host, stepping_out]


async def seated(players, url):
    """As a page does, each comes back until the server has a seat for them."""
    twins = [player.twin(url) for player in players]
    for twin in twins:

        async def is_seated(twin=twin):
            return (await twin.connect()).room

        await until(is_seated, "a seat")
    return twins


async def test_the_release_can_play_plain_rooms_and_leaves_the_others_whole(tmp_path):
    with SideBySide.empty(tmp_path) as system:
        await system.start("new")
        plain = await asyncio.gather(*(use_every_plain_command(system, *kind) for kind in PLAIN))
        newer = [await pair(system.url("new")) for _ in NEWER]
        checks = [await add(*players) for add, players in zip(NEWER, newer, strict=True)]
        before = [await stored_room(system, ada.code) for ada, _ in newer]
        assert [room["format"] for room in before] == ["2"] * len(NEWER)
        renaming = await Player.host(system.url("new"))

        states = [state for _, states in plain for state in states]
        assert {state["format"] for state in states} == {"1"}
        assert await asyncio.to_thread(dropped_by_the_release, states) == set()
        # The same check does find what the others hold.
        dropped = await asyncio.to_thread(dropped_by_the_release, before)
        fields = {loss.split()[0].split(".")[1] for loss in dropped}
        assert fields >= {"typed_name", "first_match", "projector", "handover", "stepped_out"}

        await system.start("old", ["room", "gateway"])
        await system.stop("new", ["room"])
        before = [await stored_room(system, ada.code) for ada, _ in newer]
        waiting = {ben: await ben.post("show_grids") for _, ben in newer}
        # A released worker would drop every batch that had this command in it.
        waiting[renaming] = await renaming.post("rename", name="Flo")
        await asyncio.gather(*(go_on_with_the_release(system, players) for players, _ in plain))
        for player, command in waiting.items():
            assert (await player.reply_to(command))["code"] == "unavailable"
        assert LEFT_ALONE in system.stack.logs()
        assert [await stored_room(system, ada.code) for ada, _ in newer] == before

        await system.start("new", ["room"])
        for players, check in zip(newer, checks, strict=True):
            for player in await seated(players, system.url("old")):
                await player.disconnect()
            await check(*await seated(players, system.url("new")))
        for (ada, _), _ in plain:
            await both_versions_games_are_kept(ada.twin(system.url("new")))
            await both_gateways_give_the_same(*(ada.twin(system.url(age)) for age in PROGRAMS))


async def use_every_plain_command(system, game, mode):
    """Returns the players, and what was stored after each step."""
    ada, ben = await pair(system.url("new"), game, mode)
    states = []

    async def note():
        states.append(await stored_room(system, ada.code))

    cy, di, ed = [await ada.guest(name) for name in ("Cy", "Di", "Ed")]
    await ed.disconnect()
    await ada.until(lambda: ed.id in ada.rows and not ada.rows[ed.id]["connected"])
    for player, kind, fields in (
        (ben, "rename", {"name": "Benno"}),
        (cy, "set_playing", {"playing": False}),
        (cy, "show_grids", {}),
        (cy, "leave", {}),
        (ada, "remove", {"player": di.id}),
        (ada, "remove_away", {}),
        (ada, "lock", {"locked": True}),
    ):
        await player.do(kind, **fields)
        await note()
    await play_a_game(ada, ben, note=note)
    await note()
    return (ada, ben), states


async def go_on_with_the_release(system, players):
    [ada] = await seated(players[:1], system.url("old"))
    [ben] = await seated(players[1:], system.url("new"))
    results = await play_a_game(ada, ben)
    assert {row["name"]: row["guesses"] for row in results["standings"]} == {"Ada": 4, "Benno": 2}
    assert [row["games"] for row in results["series"]] == [2, 2]


async def both_versions_games_are_kept(ada):
    """This code finished the first, and the release the second."""
    first, second = [(await ada.get(f"results?match={match}")).json() for match in (1, 2)]
    assert first["ended"] == "done"
    assert losses(second["standings"], first["standings"]) == []


async def both_gateways_give_the_same(through_old, through_new):
    old, new = [await each.get("results.csv") for each in (through_old, through_new)]
    assert old.raise_for_status().content == new.content
    old, new = [await each.get("review/1") for each in (through_old, through_new)]
    assert losses(old.raise_for_status().json(), new.json()) == []
