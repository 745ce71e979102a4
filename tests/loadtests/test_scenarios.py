"""Scenarios at toy size. Locust patches the standard library, so it gets its own process."""

import csv
import json
import os
import subprocess
import sys

import pytest

from loadtests.servers import ROOT
from tests.operations.clusters import Certificates
from tests.support.stack import Stack, free_port

NO_HURRY = "--reply-ms 1e6 --leaderboard-ms 1e6 --reconnect-ms 1e6"
TOY = f"--spawn-rate 100 --room-size 3 --puzzles 2 --think 0.01 {NO_HURRY}"
GAMES = "game played and checked"
SITE = """server {{
    listen 127.0.0.1:{port} ssl; ssl_certificate {tls.cert}; ssl_certificate_key {tls.key};
    location /games/ {{
        proxy_pass {url}/; proxy_http_version 1.1;
        proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;
    }}
}}"""


def run(module, arguments, folder, env=None):
    """The finished process, and how many of each line Locust counted and saw fail."""
    command = [sys.executable, "-m", module, *arguments.split(), "--json-file", folder / "stats"]
    ran = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, check=False)
    lines = json.loads((folder / "stats.json").read_text())
    return ran, {line["name"]: (line["num_requests"], line["num_failures"]) for line in lines}


def locust(scenario, url, options, folder, env=None):
    aim = f"-f loadtests/scenarios/{scenario}.py --headless --only-summary --host {url}"
    return run("locust", f"{aim} {TOY} {options}", folder, env)


@pytest.fixture
def behind_tls(stack, tmp_path):
    with Stack(tmp_path) as proxy:
        port = free_port()
        proxy.start_nginx(port, SITE.format(port=port, tls=Certificates(tmp_path), url=stack.url))
        yield f"https://127.0.0.1:{port}/games/"


def test_all_modes_and_both_games_under_tls_and_a_sub_path(behind_tls, tmp_path):
    env = os.environ | {"SSL_CERT_FILE": str(tmp_path / "ca.pem")}
    ran, lines = locust("rooms", behind_tls, "--users 8", tmp_path, env)
    assert ran.returncode == 0, ran.stderr
    assert lines[GAMES] == (8, 0)
    assert lines["guess to reply"] == lines["guess to rival's leaderboard"]


def test_a_game_that_cannot_be_played_fails_the_run(stack, tmp_path):
    ran, lines = locust("rooms", f"{stack.url}/nowhere", "--users 1", tmp_path)
    assert ran.returncode == 1
    assert lines[GAMES] == (1, 1)


@pytest.mark.parametrize(
    ("scenario", "options", "games"),
    [
        ("blitz", "--users 2", 2),
        ("daily", "--users 5", 5),
        ("soak", "--users 1 --minutes 0.02", 1),
    ],
)
def test_a_scenario_plays_whole_games_and_stops(stack, tmp_path, scenario, options, games):
    ran, lines = locust(scenario, stack.url, options, tmp_path)
    assert ran.returncode == 0, ran.stderr
    assert lines[GAMES][0] >= games


def test_a_missed_limit_fails_a_run_on_its_own_stack_and_two_workers(tmp_path):
    # No bot reconnects within a millisecond: it pauses first.
    own = f"--workers 2 --set countdown_seconds=0 --set overload_ms=60000 --reports {tmp_path}"
    ran, lines = run("loadtests", f"reconnect {own} {TOY} --users 2 --reconnect-ms 1", tmp_path)
    assert ran.returncode == 1
    assert ran.stderr.count("Missed: ") == ran.stderr.count("Missed: reconnect: p99") == 1
    assert (lines[GAMES], lines["reconnect"]) == ((2, 0), (6, 0))
    assert GAMES in (tmp_path / "reconnect.html").read_text()
    with (tmp_path / "reconnect-memory.csv").open() as memory:
        assert float(next(csv.DictReader(memory))["gateway"]) > 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("loadtests --users 2 blitz", "blitz, must come before"),
        ("loadtests --set nope=1", "no setting nope"),
        ("loadtests --set port=1", "its own port"),
        ("loadtests --workers some", "not a whole number from 1"),
        ("locust -f loadtests/scenarios/rooms.py --headless --users 0", "--users must be"),
        ("locust -f loadtests/scenarios/rooms.py --headless --host 127.0.0.1:1", "begin with http"),
    ],
)
def test_a_wrong_option_is_named_in_the_last_line(arguments, cause):
    command = [sys.executable, "-m", *arguments.split()]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert ran.returncode != 0
    assert cause in ran.stderr.splitlines()[-1]
