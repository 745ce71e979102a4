"""The backup file, and copying a store through it, with nothing running."""

import gzip
import json
from pathlib import Path

import pytest

from sixtries_cli import archive
from sixtries_cli.failure import Failure
from tests.support.command import refusal, sixtries
from tests.support.stack import Stack

SAMPLE = Path(__file__).with_name("backup-format-1.jsonl").read_bytes()
IN_2100 = 4102444800000


def backup_of(tmp_path, lines):
    (path := tmp_path / "backup.gz").write_bytes(gzip.compress(lines))
    return path


def test_format_1_goes_through_a_data_folder_into_another_redis_unchanged(tmp_path):
    folder, copy = ["--data-dir", tmp_path / "data"], tmp_path / "copy.gz"
    restored = sixtries("restore", backup_of(tmp_path, SAMPLE), *folder)
    assert restored.stdout == "Restored 6 keys as of 2026-12-01 18:30 UTC.\n"
    assert sixtries("backup", copy, *folder).stdout == f"Saved 5 keys to {copy}.\n"
    assert copy.stat().st_mode & 0o077 == 0

    with Stack(tmp_path / "other").start(services=()) as stack:
        store = stack.redis()
        store.mset({"sixtries:stale": 1, "another program's": 1})
        assert "--replace" in refusal("restore", copy, env=stack.env)
        assert store.dbsize() == 2
        assert sixtries("restore", copy, "--replace", env=stack.env).returncode == 0

        assert store.get("sixtries:{geo}:secret") == b"\xff\x00"
        assert store.hgetall("sixtries:{3}:room:K7QM2") == {b"head": b"{}"}
        assert store.zscore("sixtries:{3}:alarms", "K7QM2") == 1798000000123
        assert store.lrange("sixtries:list", 0, -1) == [b"b", b"a"]
        assert store.smembers("sixtries:set") == {b"a"}
        left = store.ttl("sixtries:{3}:room:K7QM2")
        assert store.time()[0] + left == pytest.approx(IN_2100 / 1000, abs=60)
        assert store.ttl("sixtries:{geo}:secret") == -1
        assert not store.exists("sixtries:stale", "sixtries:{4}:room:GONE2")
        assert store.exists("another program's")


def test_a_backup_cut_off_anywhere_is_refused(tmp_path):
    path = backup_of(tmp_path, SAMPLE)
    whole = path.read_bytes()
    for length in range(len(whole)):
        path.write_bytes(whole[:length])
        with pytest.raises(Failure, match="damaged"):
            archive.read(path)


@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        (SAMPLE.replace(b'"format":1', b'"format":2'), "upgrade"),
        (SAMPLE.replace(b"sixtries:list", b"someone:list"), "not a Six Tries backup"),
        (SAMPLE.replace(b'"aGVhZA==",', b""), "damaged"),
        (json.dumps({"name": "notes"}).encode(), "not a Six Tries backup"),
    ],
    ids=["newer", "foreign key", "half a pair", "other file"],
)
def test_a_file_that_cannot_be_restored_is_refused_whole(tmp_path, lines, advice):
    with pytest.raises(Failure, match=advice):
        archive.read(backup_of(tmp_path, lines))


def test_a_backup_that_fails_says_why_and_keeps_the_last_one(tmp_path):
    last = backup_of(tmp_path, SAMPLE)
    assert "holds no data" in refusal("backup", last, "--data-dir", tmp_path / "typo")
    no_store = ["--redis-url", f"unix://{tmp_path}/gone.sock"]
    assert refusal("backup", last, *no_store).startswith("Cannot use the store")
    assert "folder that exists" in refusal("backup", tmp_path / "no/file", *no_store)
    assert "No such file" in refusal("restore", tmp_path / "none.gz", *no_store)
    assert list(tmp_path.iterdir()) == [last]
    assert gzip.decompress(last.read_bytes()) == SAMPLE
