"""The benchmark at toy size on real servers. No speed is asserted."""

import json
import subprocess
import sys
from contextlib import nullcontext
from xml.etree import ElementTree

import psutil
import pytest

from loadtests.bench import crowd, measures
from loadtests.bench.results import Results
from loadtests.bench.sixtries import SixTries
from loadtests.servers import ROOT, Server, Trouble


def bench(*arguments):
    command = [sys.executable, "-m", "loadtests.bench", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)


def test_a_run_measures_both_systems_and_writes_its_reports(tmp_path):
    options = "--only ladder restart overload --players 8 --seconds 0.5 --period 0.25"
    settings = "--set countdown_seconds=0 --set max_sockets=16 --set overload_ms=60000"
    ran = bench(*options.split(), *settings.split(), "--reports", str(tmp_path))
    assert ran.returncode == 0, ran.stdout + ran.stderr

    results = json.loads((tmp_path / "bench.json").read_text())
    (ours,), (peer,) = results["ladder"]["Six Tries"], results["ladder"]["Colyseus"]
    for window in (ours, peer, results["overload"]["running_games"]):
        assert window["guesses"] > 0
        assert window["unanswered"] == window["dropped_sockets"] == 0
        assert window["leaderboard"]["worst"] is not None
    assert results["restart"]["back"] == 8
    assert list(results["overload"]["creates"]) == list(results["overload"]["joins"])
    assert list(results["overload"]["joins"]) == ["overloaded"]
    assert results["overload"]["admits_again"]
    assert "| CPU per guess at 8 players, against Colyseus |" in (tmp_path / "bench.md").read_text()
    assert len(ElementTree.parse(tmp_path / "bench.svg").findall("{*}polyline")) == 4

    for role in ("nats", "redis", "room", "scoring", "gateway", "node"):
        assert f" {role}=" in ran.stdout
    assert "Traceback" not in (tmp_path / "bench-servers.log").read_text()


@pytest.fixture
def shared(stack):
    class Shared(SixTries):
        def serve(self):
            return nullcontext(Server(stack.one("gateway").port, psutil.Process()))

    return Shared(log=None, settings={})


async def test_the_last_word_is_reached_with_every_guess_accepted(shared):
    results = Results("", "", 8)
    await measures.late_word(
        measures.Plan(shared, [shared], [8], 8, seconds=0.5, period=1), results
    )
    assert results.first_word.unanswered == results.last_word.unanswered == 0
    assert results.last_word.guesses > 0


async def test_players_who_run_out_of_game_spoil_the_window(shared, monkeypatch):
    monkeypatch.setattr(crowd, "GRACE_SECONDS", 0)
    async with crowd.crowd_on(shared, 2, period=0.0001) as players:
        await players.grow(2)
        with pytest.raises(Trouble, match="end of their game"):
            await players.measure(0.1)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--seconds nan", "not a number above 0"),
        ("--set colour=red", "is not like"),
        ("--system peer --only scale", "the peer has only"),
    ],
)
def test_a_wrong_option_is_named(arguments, complaint):
    ran = bench(*arguments.split())
    assert ran.returncode == 2
    assert complaint in ran.stderr
