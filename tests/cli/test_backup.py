"""A backup taken in mid-game brings back the rooms, open ones too, and the daily orders."""

from datetime import UTC, datetime, timedelta
from time import time

import pytest
from redis import Redis

from loadtests.harness.days import DAY_MS, move_back, stored_header
from sixtries_cli.data_folder import DataFolder
from sixtries_room import keys
from tests.chaos.seat import with_request_id
from tests.support.busy_room import BusyRoom
from tests.support.client import Player, admitted, call
from tests.support.command import Serve, is_alive, refusal, sixtries
from tests.support.stack import is_ready, until

TODAY = datetime.now(UTC).date()
SOON_SECONDS = 10
WORDS = ["trace", "robot", "floor"]


async def dailies(url, days_ago):
    answers = [await call(url, "GET", f"/api/daily/{TODAY - timedelta(n)}") for n in days_ago]
    lost = {"guesses": ["goats", "lions", "ducks", "frogs", "bears", "mules"]}
    routes = [f"/api/words/daily/{TODAY - timedelta(n)}/guesses" for n in days_ago]
    words = [await call(url, "POST", route, json=lost) for route in routes]
    return [one.json()["shape"] for one in answers], [one.json()["answer"] for one in words]


def store_of(serve):
    return Redis.from_url(DataFolder(serve.data).running().redis_url)


def clocks(redis, code):
    """In seconds: the room's deadline, its next unlock, its alarm and its expiry."""
    header, alarm = stored_header(redis, code), redis.zscore(keys.alarm_set(code), code)
    (seconds, micros), left = redis.pipeline().time().pttl(keys.room_key(code)).execute()
    times = header["ends_at"], header["opens_at"], alarm, seconds * 1000 + micros / 1000 + left
    return [(ms or 0) / 1000 for ms in times]


class OpenRooms:
    """A league with a used and an unused pass, a challenge, and two rooms that are soon due."""

    async def play(self, serve):
        url, self.requests = serve.url, []
        self.ada = ada = await Player.host(url, days=3, per_day=1, answers=WORDS)
        ben, solo = await ada.guest("Ben"), await Player.host(url, answers=WORDS[:1])
        unlocking = await Player.host(url, days=3, per_day=1)
        ending = await Player.host(url, days=1)
        for host in (ada, solo, unlocking, ending):
            await host.start()
        for player in (ada, solo):
            await player.guess("crane", "trace")
        await ben.guess("sheep")
        await solo.results()
        self.passes = f"/api/rooms/{ada.code}/passes"
        self.unused, self.used = [{"pass": (await p.do("pass"))["pass"]} for p in (ada, ben)]
        self.ben = await self._ask(url, self.passes, self.used, ben)
        self.challenger = await self._ask(
            url, f"/api/rooms/{solo.code}/challenges", {"days": 2}, solo
        )
        for player in (ada, ben, solo, unlocking, ending):
            await player.disconnect()
        self.unlocking, self.ending = unlocking.code, ending.code
        with store_of(serve) as redis:
            self.clocks = {
                code: clocks(redis, code) for code in (ada.code, self.challenger["code"])
            }
            for code in (self.unlocking, self.ending):
                move_back(redis, code, DAY_MS - SOON_SECONDS * 1000)
            self.deadline = stored_header(redis, self.unlocking)["ends_at"]
        assert all(expiry > time() + 8 * 86_400 for *_, expiry in self.clocks.values())

    async def _ask(self, url, path, body, member):
        request = {
            "json": with_request_id(body),
            "headers": {"Authorization": f"Bearer {member.token}"},
        }
        admission = admitted(await call(url, "POST", path, **request))
        self.requests.append((path, request, admission))
        return admission

    async def check(self, serve):
        url = serve.url
        with store_of(serve) as redis:
            for code, before in self.clocks.items():
                assert clocks(redis, code) == pytest.approx(before, abs=0.5)
            # Nobody is connected to these two, so only their alarms can move them on.
            await until(lambda: stored_header(redis, self.ending)["phase"] == "finished", "the end")
            await until(lambda: stored_header(redis, self.unlocking)["unlocked"] > 1, "the unlock")
            header = stored_header(redis, self.unlocking)
            assert (header["unlocked"], header["opens_at"]) == (2, self.deadline - DAY_MS)

        for path, request, admission in self.requests:
            assert admitted(await call(url, "POST", path, **request)) == admission
        assert "pass_used" in (await call(url, "POST", self.passes, json=self.used)).text
        moved = admitted(await call(url, "POST", self.passes, json=self.unused))
        assert (await self.ada.twin(url).connect()).closed_with == 4401
        ada, ben, challenger = players = [
            await Player(url, each).connect() for each in (moved, self.ben, self.challenger)
        ]
        for solver in (ada, challenger):
            assert [(one["outcome"], one["guesses"]) for one in solver.me["history"]] == [
                ("solved", 2)
            ]
        assert [one["text"] for one in (await ben.guess("crane"))["me"]["tries"]] == [
            "sheep",
            "crane",
        ]
        for player in players:
            await player.disconnect()


async def test_a_backup_of_a_running_system_is_restored_into_another_running_one(tmp_path):
    backup = tmp_path / "backup.gz"
    with Serve(tmp_path / "old") as old:
        served_before = await dailies(old.url, range(3))
        room = await BusyRoom.start([old.url])
        for player in room.players[:3]:
            await room.guess(player)
        await (open_rooms := OpenRooms()).play(old)
        timed = await Player.host(old.url, mode="blitz", rounds=1, seconds=SOON_SECONDS)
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
        await open_rooms.check(new)
        timed = await timed.twin(new.url).connect()
        assert (await timed.results())["standings"]
        await timed.disconnect()
