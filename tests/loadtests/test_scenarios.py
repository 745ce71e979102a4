"""Scenarios at toy size. Locust patches the standard library, so it gets its own process."""

import csv
import json
import sys

import pytest

from loadtests.servers import ROOT
from tests.support.command import run
from tests.support.deploy import start_nginx_example
from tests.support.stack import free_port

pytestmark = pytest.mark.load

NO_HURRY = "--reply-ms 1e6 --leaderboard-ms 1e6 --reconnect-ms 1e6 --unlock-ms 1e6"
TOY = f"--spawn-rate 100 --room-size 3 --puzzles 2 --think 0.01 {NO_HURRY}"
GAMES = "game played and checked"


def load(module, arguments, folder, env=None):
    """The finished process, and how many of each line Locust counted and saw fail."""
    command = [sys.executable, "-m", module, *arguments.split(), "--json-file", folder / "stats"]
    ran = run(*command, cwd=ROOT, env=env)
    lines = json.loads((folder / "stats.json").read_text())
    return ran, {line["name"]: (line["num_requests"], line["num_failures"]) for line in lines}


def locust(scenario, url, options, folder, env=None):
    aim = f"-f loadtests/scenarios/{scenario}.py --headless --only-summary --host {url}"
    return load("locust", f"{aim} {TOY} {options}", folder, env)


def test_all_modes_and_both_games_under_tls_and_a_sub_path(stack, empty_stack, tmp_path):
    env = {"SSL_CERT_FILE": str(start_nginx_example(empty_stack, port := free_port(), stack.url))}
    ran, lines = locust("rooms", f"https://127.0.0.1:{port}/games/", "--users 8", tmp_path, env)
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
        ("knockout", "--users 1", 1),
        ("daily", "--users 5", 5),
        ("soak", "--users 1 --minutes 0.02", 1),
    ],
)
def test_a_scenario_plays_whole_games_and_stops(stack, tmp_path, scenario, options, games):
    ran, lines = locust(scenario, stack.url, options, tmp_path)
    assert ran.returncode == 0, ran.stderr
    assert lines[GAMES][0] >= games


def test_neighbours_are_timed_during_each_case_and_fail_the_run(stack, tmp_path):
    options = "--users 2 --members 3 --think 0.1 --reply-ms 0.001"
    ran, lines = locust("neighbours", stack.url, options, tmp_path)
    assert ran.returncode == 1
    assert lines[GAMES][0] > lines[GAMES][1] == 0, ran.stderr
    assert "Missed: guess to reply: reactions, 3 members: p99" in ran.stderr
    assert "Now: leave, 3 members" in ran.stderr


def test_leagues_play_each_day_as_it_unlocks(tmp_path):
    own = f"--set day_seconds=2 --set overload_ms=60000 --reports {tmp_path}"
    ran, lines = load("loadtests", f"leagues {own} {TOY} --users 4 --spread 0.1", tmp_path)
    assert ran.returncode == 0, ran.stderr
    assert (lines[GAMES], lines["unlock to open puzzle"]) == ((4, 0), (12, 0))


def test_leagues_do_not_wait_for_a_real_day(stack, tmp_path):
    ran, _ = locust("leagues", stack.url, f"--users 1 --spread 0.1 --csv {tmp_path}/run", tmp_path)
    assert ran.returncode == 1
    assert "a day lasts 86400 s: set SIXTRIES_DAY" in (tmp_path / "run_failures.csv").read_text()


def test_a_missed_limit_fails_a_run_on_its_own_stack_and_two_workers(tmp_path):
    # No bot reconnects within a millisecond: it pauses first.
    own = f"--workers 2 --set countdown_seconds=0 --set overload_ms=60000 --reports {tmp_path}"
    ran, lines = load("loadtests", f"reconnect {own} {TOY} --users 2 --reconnect-ms 1", tmp_path)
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
        ("locust -f loadtests/scenarios/neighbours.py --headless -H http://127.0.0.1:1/a", "only"),
        ("loadtests --set port=1", "its own port"),
        ("loadtests --workers some", "not a whole number from 1"),
        ("locust -f loadtests/scenarios/rooms.py --headless --users 0", "--users must be"),
        ("locust -f loadtests/scenarios/rooms.py --headless --host 127.0.0.1:1", "begin with http"),
    ],
)
def test_a_wrong_option_is_named_in_the_last_line(arguments, cause):
    ran = run(sys.executable, "-m", *arguments.split(), cwd=ROOT)
    assert ran.returncode != 0
    assert cause in ran.stderr.splitlines()[-1]
