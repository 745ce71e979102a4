"""A Redis user as hosted services give one: no INFO, KEYS, CONFIG or other dangerous command."""

import asyncio
from datetime import UTC, datetime

import pytest
import redis

from sixtries_protocol.calls import Nothing
from sixtries_protocol.room_in import Heartbeat
from sixtries_room.store import Store
from sixtries_runtime.redis_connection import connect_redis
from sixtries_runtime.settings import Settings
from tests.support.client import Player, call
from tests.support.command import sixtries
from tests.support.stack import wait_until

pytestmark = pytest.mark.faults

USER = "games on >secret ~sixtries:* +@all -@dangerous"
BEAT = Heartbeat(gateway="g", codes=[])


class Server:
    def __init__(self, stack):
        self.process = stack.start_redis(f"user {USER}\nrepl-diskless-sync-delay 0")
        self.url = f"redis://games:secret@127.0.0.1:{self.process.port}"
        self.admin = redis.Redis("127.0.0.1", self.process.port)

    def restart(self):
        self.process.kill()
        self.process.start().wait_listening()
        wait_until(lambda: not self.admin.info()["loading"], "the store to load")

    def follow(self, primary):
        self.admin.replicaof("127.0.0.1", primary.process.port)
        wait_until(lambda: self.admin.info()["master_link_status"] == "up", "the replica")

    async def store_id(self):
        """As a worker that has just started would report it."""
        async with connect_redis(Settings(redis_url=self.url)) as client:
            return (await Store(client).heartbeat("w", BEAT)).store


@pytest.fixture
def server(empty_stack):
    return Server(empty_stack)


async def test_play_heartbeats_and_every_command_work(server, empty_stack):
    empty_stack.env["SIXTRIES_REDIS_URL"] = server.url
    stack = empty_stack.start()
    host = await Player.host(stack.url, answers=["trace"])
    await host.start()
    await host.guess("crane")
    daily = await call(stack.url, "GET", f"/api/daily/{datetime.now(UTC).date()}")
    assert daily.status_code == 200

    async def succeeds(*command):
        done = await asyncio.to_thread(sixtries, *command, env=stack.env)
        assert done.returncode == 0, done.stderr

    await asyncio.gather(succeeds("status"), succeeds("backup", stack.folder / "backup.gz"))
    await succeeds("close-room", host.code)
    assert await host.closed() == 4404  # which a gateway learns only from its heartbeat
    await succeeds("restore", stack.folder / "backup.gz", "--replace")
    assert len((await host.connect()).me["tries"]) == 1

    # A restart that loses a guess takes the board back, and play goes on from there.
    server.admin.save()
    await host.guess("floor")
    await asyncio.to_thread(server.restart)
    await host.until(lambda: len(host.me["tries"]) == 1)
    await host.guess("trace")
    assert (await host.results())["standings"][0]["points"] == 5
    await host.disconnect()
    assert "cannot check that this Redis is durable" in stack.logs()


async def test_workers_agree_on_an_id_that_changes_with_each_restart_and_failover(empty_stack):
    first, second = Server(empty_stack), Server(empty_stack)
    second.follow(first)
    ids = []

    async def note_id(primary):
        ids.append(await primary.store_id())
        assert await primary.store_id() == ids[-1]

    for old, new in ((first, second), (second, first)):
        await note_id(old)
        key = "sixtries:store-id"
        wait_until(lambda new=new, key=key: new.admin.get(key) == ids[-1].encode(), "the copy")
        new.admin.replicaof("NO", "ONE")
        old.follow(new)
    await note_id(first)
    first.admin.save()
    first.restart()
    await note_id(first)
    assert len(set(ids)) == 4


async def test_with_info_the_id_is_the_one_that_the_first_release_reports(server):
    server.admin.execute_command("ACL", "SETUSER", "games", "+info")
    assert await server.store_id() == server.admin.info()["run_id"]
    assert server.admin.dbsize() == 0


async def test_a_backup_has_each_key_once_among_many(server, tmp_path):
    ours = {f"sixtries:{{{number % 2}}}:room:{number}": "x" for number in range(3000)}
    server.admin.mset(ours | {"another program's {1}": "x"})
    done = sixtries("backup", tmp_path / "backup.gz", "--redis-url", server.url)
    assert done.stdout.startswith("Saved 3000 keys"), done.stderr


@pytest.mark.parametrize(
    ("forbidden", "use"),
    [
        ("evalsha", lambda store: store.heartbeat("w", BEAT)),
        ("evalsha", lambda store: store.claim_alarms()),
        ("evalsha", lambda store: store.read({"22222": "*"})),
        ("get", lambda store: store.heartbeat("w", BEAT)),
        ("hmget", lambda store: store.fields("22222", ["header"])),
        ("del", lambda store: store.delete("22222")),
        ("ping", lambda store: store.ping(Nothing())),
    ],
)
async def test_whatever_the_store_refuses_is_logged_once_in_its_own_words(
    server, caplog, forbidden, use
):
    server.admin.execute_command("ACL", "SETUSER", "games", f"-{forbidden}")
    async with connect_redis(Settings(redis_url=server.url)) as client:
        store = Store(client)
        for _ in range(2):
            with pytest.raises(redis.exceptions.NoPermissionError):
                await use(store)
    [line] = caplog.records
    assert f"no permissions to run the '{forbidden}' command" in line.error
