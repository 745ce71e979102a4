"""The release's own tests, with its own protocol client, against this code."""

import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tests.upgrade import release

# Those that use only what is promised: the names under libs/, the stored format and the protocol.
PROMISED = [
    "tests/rules",
    "tests/formats",
    "tests/rooms/test_getting_in.py",
    "tests/rooms/test_playing.py",
    "tests/gateway/test_bad_input.py",
]
TOO_SLOW = "two_hundred_blitz_players or any_run_of_commands"
# A message may gain fields. These files compare a whole entry of `history`, which has `spelling`.
GAINED_A_FIELD = ["tests/rules/test_guesses.py", "tests/formats/test_room_format.py"]
ENTRY_END = '"answer": "trace"}]'


def copy_with_the_field(folder):
    shutil.copytree(release.SOURCE / "tests", folder / "tests")
    shutil.copy(release.SOURCE / "pyproject.toml", folder)
    for name in GAINED_A_FIELD:
        text = (folder / name).read_text()
        assert text.count(ENTRY_END) == 1
        (folder / name).write_text(text.replace(ENTRY_END, '"spelling": "trace", ' + ENTRY_END))


@pytest.mark.timeout(600)
def test_the_released_tests_pass(tmp_path):
    copy_with_the_field(tmp_path)
    report = tmp_path / "report.xml"
    command = [sys.executable, "-m", "pytest", "-q", *PROMISED, "-k", f"not ({TOO_SLOW})"]
    command += ["--tb=short", f"--junit-xml={report}", f"--basetemp={tmp_path / 'run'}"]
    subprocess.run([*command, "-p", "no:cacheprovider"], cwd=tmp_path)

    cases = list(ElementTree.parse(report).iter("testcase"))
    assert [case.get("name") for case in cases if len(case)] == []
    assert len(cases) > 300
