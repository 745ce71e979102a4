"""A data folder that has lost its manifest, or whose disk is full."""

import asyncio
import json
import re
import sys
from contextlib import suppress
from pathlib import Path

import pytest
import redis

from loadtests.servers import ROOT
from sixtries_cli.append_only import check_manifest
from sixtries_cli.data_folder import DataFolder
from sixtries_cli.failure import Failure
from tests.support.busy_room import BusyRoom
from tests.support.client import Player, call
from tests.support.command import SIXTRIES, Serve, output_of, refusal, run, sixtries
from tests.support.stack import until

pytestmark = pytest.mark.faults

OPERATIONS = ROOT / "docs/operations.md"
MANIFEST = "appendonly.aof.manifest"
OWN_MOUNTS = ["unshare", "--map-root-user", "--mount"]


async def test_without_its_manifest_nothing_starts_and_the_documented_repair_works(tmp_path):
    with Serve(tmp_path) as serve:
        folder = serve.data / "redis/appendonlydir"
        store = redis.Redis.from_url(DataFolder(serve.data).running().redis_url)
        early = await Player.host(serve.url)
        store.bgrewriteaof()
        await until(lambda: not (folder / "appendonly.aof.1.incr.aof").exists(), "the rewrite")
        late = await Player.host(serve.url)
        (folder / MANIFEST).unlink()
        serve.children("redis-server")[0].kill()
        assert await asyncio.to_thread(serve.popen.wait, 60) == 1
        assert f"{folder / MANIFEST} is missing" in serve.output.splitlines()[-1]

    files = {file: file.read_bytes() for file in folder.iterdir()}
    for command in (["serve", "--port", 0], ["backup", tmp_path / "backup.gz"]):
        assert f"{folder / MANIFEST} is missing" in refusal(*command, "--data-dir", serve.data)
    assert {file: file.read_bytes() for file in folder.iterdir()} == files

    [repair] = re.findall(rf"```sh\n([^`]*> {MANIFEST}\n)```", OPERATIONS.read_text())
    output_of("sh", "-ec", repair, cwd=folder)
    assert sixtries("backup", tmp_path / "backup.gz", "--data-dir", serve.data).returncode == 0
    saved = output_of("gzip", "-dc", tmp_path / "backup.gz")
    assert all(f"room:{host.code}" in saved for host in (early, late))


@pytest.mark.parametrize(
    ("files", "named", "problem"),
    [
        ({}, None, None),
        ({"1.base.rdb": "header", "1.incr.aof": ""}, None, None),  # killed in its first start
        ({"1.base.rdb": "header", "1.incr.aof": "data"}, None, "is missing"),
        ({"2.base.rdb": "data", "2.incr.aof": ""}, None, "is missing"),
        ({"1.base.rdb": "header", "1.incr.aof": "data"}, ["1.base.rdb"], "newest"),
        ({"9.incr.aof": "data", "10.incr.aof": "data"}, ["9.incr.aof"], "newest"),
        ({"2.base.rdb": "data", "2.incr.aof": "data"}, ["2.incr.aof"], "no base"),
        ({"9.incr.aof": "data", "10.incr.aof": ""}, ["9.incr.aof"], None),  # a rewrite begins
        ({"9.incr.aof": "data", "10.incr.aof": "data"}, ["10.incr.aof"], None),  # one has ended
    ],
)
def test_only_a_folder_in_which_redis_would_overlook_data_is_refused(
    tmp_path, files, named, problem
):
    (folder := tmp_path / "appendonlydir").mkdir()
    for name, text in files.items():
        (folder / f"appendonly.aof.{name}").write_text(text)
    if named:
        (folder / MANIFEST).write_text("".join(f"file appendonly.aof.{one}\n" for one in named))
    if problem:
        with pytest.raises(Failure, match=problem):
            check_manifest(tmp_path)
    else:
        check_manifest(tmp_path)


@pytest.fixture
def on_small_disk(tmp_path):
    """A command's prefix that gives it, and nobody else, a 4 MB disk as its data folder."""
    (data := tmp_path / "the data").mkdir()
    prefix = [*OWN_MOUNTS, "sh", "-ec", 'mount -t tmpfs -o size=4m disk "$0"; exec "$@"', str(data)]
    if sys.platform != "linux" or run(*prefix, "true").returncode:
        pytest.skip("needs Linux's user namespaces, to mount a small disk")
    return prefix


async def test_a_full_disk_is_logged_with_its_path_and_play_resumes_with_space(
    tmp_path, on_small_disk
):
    with Serve(tmp_path, program=[*on_small_disk, *SIXTRIES]) as serve:

        async def logged(words):
            await until(lambda: words in serve.output, words, 60)
            return next(json.loads(line) for line in serve.output.splitlines() if words in line)

        room = await BusyRoom.start([serve.url])
        await logged("disk is nearly full")
        filler = Path(f"/proc/{serve.popen.pid}/root{serve.data}/filler")
        with suppress(OSError):
            await asyncio.to_thread(filler.write_bytes, bytes(5 * 1024**2))
        line = await logged("disk is full")
        assert (line["level"], line["path"]) == ("error", str(serve.data / "redis"))
        while (await call(serve.url, "POST", "/api/rooms", json={"name": "A"})).status_code == 201:
            pass  # the file's last block still has room for a few
        assert (await logged('"child": "redis-server"'))["log"].endswith("run/redis.log")

        await asyncio.to_thread(filler.unlink)
        await room.guess(room.players[0])
        await room.check()
        await room.leave()


def test_a_start_on_a_full_disk_names_the_file(tmp_path, on_small_disk):
    data = tmp_path / "the data"
    filling = ["sh", "-c", 'head -c 5000000 /dev/zero 2>&- > "$0/filler"; exec "$@"', data]
    done = run(*on_small_disk, *filling, *SIXTRIES, "serve", "--port=0", "--data-dir", data)
    assert done.stderr == f"Cannot use {data}/run/nats.conf: No space left on device.\n"
