"""`sixtries serve`, as a host starts and stops it."""

import asyncio
import json
import os
import signal
import socket
import sys
from urllib.parse import urlsplit

import pytest
import redis

from sixtries_cli import programs
from sixtries_cli.main import main
from tests.support.busy_room import BusyRoom
from tests.support.client import Player, call
from tests.support.command import Serve, is_alive, refusal, sixtries
from tests.support.stack import Stack, is_ready, wait_until


@pytest.fixture(scope="module")
def serve(tmp_path_factory):
    folder = tmp_path_factory.mktemp("serve")
    (folder / "blocked.txt").write_text("Wombat\n")
    flags = ["--scale", "room=2,gateway=2", "--blocked-words-file", "blocked.txt"]
    with Serve(folder, *flags) as running:
        yield running
        assert "Traceback" not in running.output


def test_status_lists_every_instance(serve):
    def instances():
        return [
            row.split() for row in sixtries("status", "--data-dir", serve.data).stdout.splitlines()
        ]

    rows = wait_until(lambda: len(rows := instances()[1:]) == 7 and rows, "all to answer")
    assert [row[0] for row in rows] == [
        "dictionary", "gateway", "gateway", "geo", "room", "room", "scoring",
    ]  # fmt: skip
    assert {int(row[4]) for row in rows if row[0] == "room"} == {
        child.pid for child in serve.children("room")
    }
    assert "sockets=0" in rows[1]


def test_the_servers_are_on_loopback_with_passwords_that_only_the_owner_can_read(serve):
    note = json.loads((serve.data / "run/serve.json").read_text())
    bus, store = urlsplit(note["nats_url"][0]), urlsplit(note["redis_url"])
    for name, address in (("nats-server", bus), ("redis-server", store)):
        [server] = serve.children(name)
        listening = [one.laddr for one in server.net_connections() if one.status == "LISTEN"]
        assert listening == [("127.0.0.1", address.port)]
        assert len(address.password) >= 32
        assert address.password not in str([child.cmdline() for child in serve.children()])
        assert address.password not in serve.output
    assert {folder.stat().st_mode & 0o777 for folder in serve.data.iterdir()} == {0o700}

    with pytest.raises(redis.AuthenticationError):
        redis.Redis("127.0.0.1", store.port).ping()
    with socket.create_connection(("127.0.0.1", bus.port)) as client:
        client.sendall(b"CONNECT {}\r\n")
        assert b"Authorization Violation" in client.makefile("rb").read()
    config = redis.Redis.from_url(note["redis_url"]).config_get("*")
    wanted = {"appendonly": "yes", "appendfsync": "always", "maxmemory-policy": "noeviction"}
    assert config.items() >= wanted.items()


def test_a_second_serve_is_refused_the_folder_and_the_port(serve, tmp_path):
    assert "Another Six Tries is using" in refusal("serve", "--port", 0, "--data-dir", serve.data)
    assert "is in use" in refusal("serve", "--port", serve.port, "--data-dir", tmp_path)
    assert "Nothing is running" in refusal("status", "--data-dir", tmp_path)
    assert is_ready(serve.url)


async def test_an_operators_blocked_word_is_no_name(serve):
    for name, status in (("wombat", 422), ("Koala", 201)):
        made = await call(serve.url, "POST", "/api/rooms", json={"name": name})
        assert made.status_code == status


async def test_an_operator_closes_one_room(serve):
    abused, other = await Player.host(serve.url), await Player.host(serve.url)
    closed = sixtries("close-room", abused.code.lower(), "--data-dir", serve.data)
    assert closed.stdout == f"Room {abused.code} is closed.\n"
    assert await abused.closed() == 4404
    joining = await call(serve.url, "POST", f"/api/rooms/{abused.code}/players", json={"name": "A"})
    assert joining.status_code == 404
    assert "no room with that code" in refusal("close-room", abused.code, "--data-dir", serve.data)
    await other.start()
    await other.disconnect()


async def test_children_that_die_are_restarted_and_the_game_goes_on(serve):
    room = await BusyRoom.start([serve.url])
    count = len(serve.children())
    async with room.playing():
        for child in serve.children():
            child.kill()
    assert len(serve.children()) == count
    await room.leave()


async def test_ctrl_c_and_a_kill_leave_nothing_and_the_next_start_finds_the_game(tmp_path):
    with Serve(tmp_path) as first:
        room, children = await BusyRoom.start([first.url]), first.children()
        await room.guess(room.players[0])
        os.killpg(first.popen.pid, signal.SIGINT)
        assert await asyncio.to_thread(first.popen.wait, 30) == 0
        assert not any(map(is_alive, children))
        since_ready = first.output.partition("Ctrl-C stops it.\n")[2]
        assert {json.loads(line)["level"] for line in since_ready.splitlines()} == {"info"}

    with Serve(tmp_path, port=first.port) as second:
        await room.guess(room.players[1])
        children = second.children()
        second.children("redis-server")[0].suspend()
        second.popen.kill()
        wait_until(lambda: not any(map(is_alive, children)), "the orphans to go")
    assert "Nothing is running" in refusal("status", "--data-dir", second.data)

    [log] = second.data.glob("redis/**/*.incr.aof")
    with log.open("ab") as file:
        file.write(b"*1\r\n$5\r\nMULTI\r\n*4\r\n$4\r\nHSET\r\n$25\r\nsixtries:{0}:ro")
    with Serve(tmp_path, port=first.port):
        await room.guess(room.players[2])
        await room.check()
        await room.leave()


def test_with_both_addresses_it_starts_no_server_and_needs_no_folder(tmp_path):
    with Stack(tmp_path / "theirs").start(()) as theirs, Serve(tmp_path, env=theirs.env) as serve:
        assert is_ready(serve.url)
        assert serve.children("nats-server") == serve.children("redis-server") == []
        assert not serve.data.exists()


def test_a_server_that_cannot_start_ends_serve_with_its_own_words(tmp_path):
    (tmp_path / "redis/appendonlydir").mkdir(parents=True)
    (tmp_path / "redis/appendonlydir/appendonly.aof.manifest").write_text("rubbish\n")
    done = sixtries("serve", "--port", 0, "--data-dir", tmp_path)
    assert done.returncode == 1
    assert done.stderr.splitlines()[-1].startswith("redis-server could not start")
    assert "manifest" in done.stderr


def test_a_missing_server_gets_one_line_that_says_what_to_do(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(programs, "ALSO_LOOK_IN", str(tmp_path))
    monkeypatch.setattr("sixtries_cli.commands.serve.configure_logs", lambda *_: None)
    monkeypatch.setattr(sys, "argv", ["sixtries", "serve", "--port=0", f"--data-dir={tmp_path}"])
    assert main() == 1
    assert capsys.readouterr().err == "nats-server is not installed: run `sixtries setup`.\n"
