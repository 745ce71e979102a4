"""The data folder and the backup of a released `sixtries serve`, opened by this code.

All playing, before and after, is done with the release's own protocol client.
"""

import asyncio
import shutil
from datetime import UTC, datetime, timedelta
from functools import partial
from types import SimpleNamespace

import httpx
import pytest

from tests.support.command import Serve, output_of, sixtries
from tests.upgrade import release
from tests.upgrade.losses import losses
from tests.upgrade.solo import PLACES, played_out

DAYS = [str(datetime.now(UTC).date() - timedelta(days=ago)) for ago in range(30)]


async def play_under_the_release(url):
    """Nobody is left done with a running round, or the absence of the others would end it."""
    host = release.module("tests/support/client.py").Player.host

    ada = await host(url, "Ada", answers=["trace"], minutes=60)
    ben, sum_ = await ada.guest("مريم"), await ada.guest("=1+1")
    for winner, answers in (ada, ["floor", "light"]), (ben, ["share", "plant", "robot"]):
        await ada.start()
        await winner.guess("crane", "trace" if winner is ada else "floor")
        await sum_.do("skip", round=0)
        await ada.do("end")
        await ada.results()
        await ada.do("rematch")
        await ada.do("configure", settings={"answers": answers, "hard": winner is ben})
    watcher = await ada.guest("Projector", playing=False)
    await watcher.do("show_grids")
    await ada.start()
    await ada.guess("crane", "share")
    await ada.do("guess", id="kept", round=1, text="slant")
    await ben.guess("shore")
    await ada.do("lock", locked=True)

    cy = await host(url, "Cy", game="geo", mode="blitz", seconds=300, answers=["KE", "FJ"])
    di = await cy.guest("Di")
    await cy.start()
    await cy.guess("EG", "KE")
    await di.guess("TD", "KE")
    await cy.until(lambda: cy.me["round"] == 1)
    await cy.guess("WS")

    ed = await host(url, "Ed", game="geo", mode="survival", reveal="end", answers=["NA", "CH"])
    flo = await ed.guest("Flo")
    await ed.start()
    await ed.guess("ZA", "NA", "CH")
    await flo.guess(*PLACES.values())
    await ed.results()

    gus = await host(url, "Gus", playing=False, names="generated", mode="race", answers=["qwxyz"])
    pupil = await gus.guest(None)
    return {
        "words": [ada, ben, sum_, watcher],
        "places": [cy, di],
        "finished": [ed, flo],
        "lobby": [gus, pupil],
    }


def sees_connected(member, count):
    return sum(row["connected"] for row in member.rows.values()) == count


async def look(members, url):
    """Seats the members anew. Returns them, and all that they can see and fetch."""
    members = [await member.twin(url).connect() for member in members]
    first = members[0]
    for each in members:
        await each.until(partial(sees_connected, each, len(members)))
    seen = {each.id: {"room": each.room, "me": each.me, "rows": each.rows} for each in members}
    for path in ("results.csv", "results.csv?separator=semicolon", "review/0", "review/1"):
        reply = await first.get(path)
        body = reply.content if "csv" in path else reply.json()
        seen[path] = body if reply.is_success else reply.json()["code"]
    return members, seen


def solo_round(http, path):
    """The puzzle, its answer and its bonus rounds, which all follow from the stored secret."""
    seen = {"puzzle": http.get(path).raise_for_status().json()}
    played, seen["round"] = played_out(f"{http.base_url}{path}")
    for kind in seen["round"]["answer"]["bonus"]:
        seen[kind] = http.post(f"{path}/bonus/{kind}", json=played).raise_for_status().json()
    return seen


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    """`rooms` has each room's members, and `seen` and `solo` what the release showed of it all."""
    folder = tmp_path_factory.mktemp("released")

    async def use(serve, http):
        stored = SimpleNamespace(data=serve.data, backup=folder / "backup")
        stored.rooms, stored.seen, stored.solo = {}, {}, {}
        for name, members in (await play_under_the_release(serve.url)).items():
            stored.rooms[name], stored.seen[name] = await look(members, serve.url)
        practice = [f"/api/practice/{http.post('/api/practice').json()['id']}" for _ in range(3)]
        dailies = [f"/api/daily/{day}" for day in DAYS]
        for path in (*practice, *dailies):
            stored.solo[path] = solo_round(http, path)
            # The backup lacks the older days, so this code has to draw them as the release did.
            if path == dailies[9]:
                output_of(*release.SIXTRIES, "backup", stored.backup, "--data-dir", serve.data)
        await asyncio.to_thread(serve.terminate, 60)
        return stored

    with (
        Serve(folder, program=release.SIXTRIES) as serve,
        httpx.Client(base_url=serve.url, timeout=20) as http,
    ):
        return asyncio.run(use(serve, http))


@pytest.mark.parametrize("source", ["data folder", "backup"])
async def test_all_of_it_opens_and_the_games_go_on(stored, source, tmp_path):
    data = tmp_path / stored.data.name
    if source == "backup":
        restored = sixtries("restore", stored.backup, "--data-dir", data)
        assert (restored.returncode, restored.stderr) == (0, "")
    else:
        shutil.copytree(stored.data, data)

    with Serve(tmp_path) as serve, httpx.Client(base_url=serve.url, timeout=20) as http:
        rooms, seen = {}, {}
        for name, members in stored.rooms.items():
            rooms[name], seen[name] = await look(members, serve.url)
        assert losses(stored.seen, seen) == []
        assert losses(stored.solo, {path: solo_round(http, path) for path in stored.solo}) == []

        await words_go_on(*rooms["words"])
        await earlier_games_stay(rooms["words"][0], stored.seen["words"])
        await places_go_on(*rooms["places"])
        await the_lobby_starts(*rooms["lobby"])

        assert sixtries("status", "--data-dir", data).returncode == 0
        assert sixtries("close-room", rooms["lobby"][0].code, "--data-dir", data).returncode == 0
        assert await rooms["lobby"][0].closed() == 4404
        await asyncio.gather(*(each.disconnect() for room in rooms.values() for each in room))
    assert "Traceback" not in serve.output


async def words_go_on(ada, ben, sum_, watcher):
    repeated = await ada.do("guess", id="kept", round=1, text="slant")
    assert repeated["me"]["tries"] == [repeated["try"]] == [{"text": "slant", "colours": "-gggg"}]
    assert (await ben.send("guess", round=0, text="light"))["code"] == "hard_mode"
    await ada.guess("plant", "robot")
    await ben.guess("share")
    await ada.do("end")
    results = await watcher.results()
    assert columns(results["standings"], "name", "points", "guesses") == [
        ("Ada", 16, 5),
        ("مريم", 5, 2),
        ("=1+1", 0, 0),
    ]
    assert columns(results["series"], "name", "wins", "games") == [
        ("Ada", 2, 3),
        ("مريم", 1, 3),
        ("=1+1", 0, 3),
    ]


async def earlier_games_stay(ada, before):
    """The release kept only its last game whole: the second."""
    await ada.do("rematch")
    await ada.start()
    await ada.do("end")
    await ada.results()
    assert columns((await ada.get("games")).json()["games"], "match") == [(4,), (3,), (2,)]
    assert (await ada.get("results.csv?match=2")).content == before["results.csv"]
    assert losses(before["review/0"], (await ada.get("review/0?match=2")).json()) == []
    assert (await ada.get("results?match=2")).json()["answers"] == ["floor", "light"]
    assert (await ada.get("report?match=2")).json()["puzzles"][0]["solved"] == 1
    assert (await ada.get("results?match=1")).status_code == 404


async def places_go_on(cy, di):
    await di.guess("FJ")
    await cy.guess("FJ")
    standings = (await cy.results())["standings"]
    assert columns(standings, "name", "points", "guesses") == [("Di", 16, 3), ("Cy", 15, 4)]


async def the_lobby_starts(gus, pupil):
    name = pupil.rows[pupil.id]["name"]
    await gus.start()
    await pupil.guess("qwxyz")
    assert columns((await gus.results())["standings"], "name", "solved") == [(name, 1)]


def columns(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]


def test_a_loss_would_be_noticed(stored):
    """What is compared has the marks in it, and tells one room or day from another."""
    words, finished = stored.seen["words"], stored.seen["finished"]
    assert "'=1+1" in words["results.csv"].decode()
    assert finished["p1"]["room"]["results"]["series"][0]["name"] == "Ed"
    assert losses(words["p1"], words["p2"])
    assert losses(words["results.csv"], words["results.csv"][1:])
    answers = {stored.solo[f"/api/daily/{day}"]["round"]["answer"]["code"] for day in DAYS}
    assert len(answers) == len(DAYS)
