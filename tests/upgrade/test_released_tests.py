"""The release's own tests, with its own protocol client, against this code."""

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
# Tests that assert a result which has since been corrected, each with what is right.
CORRECTED = {}


@pytest.mark.timeout(600)
def test_only_those_fail_that_assert_a_wrong_result(tmp_path):
    report = tmp_path / "report.xml"
    command = [sys.executable, "-m", "pytest", "-q", *PROMISED, "-k", f"not ({TOO_SLOW})"]
    command += ["--tb=short", f"--junit-xml={report}", f"--basetemp={tmp_path / 'run'}"]
    subprocess.run([*command, "-p", "no:cacheprovider"], cwd=release.SOURCE)

    cases = list(ElementTree.parse(report).iter("testcase"))
    assert {case.get("name") for case in cases if len(case)} == set(CORRECTED)
    assert len(cases) > 300
