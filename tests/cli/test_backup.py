"""A backup taken in mid-game brings back the rooms and the daily orders."""

from datetime import UTC, datetime, timedelta

from tests.support.busy_room import BusyRoom
from tests.support.client import Player, call
from tests.support.command import Serve, is_alive, refusal, sixtries
from tests.support.stack import is_ready, until

TODAY = datetime.now(UTC).date()


async def dailies(url, days_ago):
    answers = [await call(url, "GET", f"/api/daily/{TODAY - timedelta(n)}") for n in days_ago]
    lost = {"guesses": ["goats", "lions", "ducks", "frogs", "bears", "mules"]}
    routes = [f"/api/words/daily/{TODAY - timedelta(n)}/guesses" for n in days_ago]
    words = [await call(url, "POST", route, json=lost) for route in routes]
    return [one.json()["shape"] for one in answers], [one.json()["answer"] for one in words]


async def test_a_backup_of_a_running_system_is_restored_into_another_running_one(tmp_path):
    backup = tmp_path / "backup.gz"
    with Serve(tmp_path / "old") as old:
        served_before = await dailies(old.url, range(3))
        room = await BusyRoom.start([old.url])
        for player in room.players[:3]:
            await room.guess(player)
        timed = await Player.host(old.url, mode="blitz", rounds=1, seconds=10)
        await timed.start()
        assert sixtries("backup", backup, "--data-dir", old.data).returncode == 0
        served_after = await dailies(old.url, range(10, 13))
        await room.leave()
        await timed.disconnect()

    with Serve(tmp_path / "new") as new:
        assert await dailies(new.url, range(3)) != served_before
        replaced, services = await Player.host(new.url), new.children("gateway")
        assert "--replace" in refusal("restore", backup, "--data-dir", new.data)
        assert sixtries("restore", backup, "--replace", "--data-dir", new.data).returncode == 0
        await until(lambda: not is_alive(services[0]) and is_ready(new.url), "the restart", 60)

        assert await dailies(new.url, range(3)) == served_before
        assert await dailies(new.url, range(10, 13)) == served_after
        assert (await replaced.twin().connect()).closed_with == 4404
        room.urls = [new.url]
        await room.guess(room.players[0])
        await room.check()
        await room.leave()
        timed = await timed.twin(new.url).connect()
        assert (await timed.results())["standings"]
        await timed.disconnect()
