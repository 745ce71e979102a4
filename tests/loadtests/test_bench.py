"""The benchmark at toy size on real servers. No speed is asserted."""

import asyncio
import json
import signal
import sys
from contextlib import nullcontext
from xml.etree import ElementTree

import pytest
from redis import Redis

from loadtests.bench import footprint, frozen, measures, overload, population
from loadtests.bench.__main__ import main
from loadtests.bench.player import Player
from loadtests.bench.results import Results
from loadtests.bench.sixtries import SixTries
from loadtests.bench.system import Refused
from loadtests.servers import RunError
from sixtries_protocol.calls import SERVICES

pytestmark = pytest.mark.load


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    log = tmp_path_factory.mktemp("bench") / "log"
    settings = {"countdown_seconds": "0", "max_sockets": "16", "overload_ms": "60000"}
    with SixTries(log, settings).serve() as running:
        yield running
    assert "Traceback" not in log.read_text()


@pytest.fixture
def ours(server, monkeypatch):
    """Every measure gets the same server, since starting one takes longer than measuring."""
    monkeypatch.setattr(SixTries, "serve", lambda _: nullcontext(server))
    return SixTries(log=None, settings={})


@pytest.fixture
def bench(monkeypatch, tmp_path):
    def run(arguments):
        monkeypatch.setattr(sys, "argv", ["bench", "--reports", str(tmp_path), *arguments.split()])
        return main()

    before = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    yield run
    for number, handler in before.items():
        signal.signal(number, handler)


def test_every_process_of_the_stack_is_counted(server):
    used = server.cpu_seconds()
    assert used.keys() == {*SERVICES, "nats", "redis", "supervisor"}
    assert all(used[service] > 0 for service in SERVICES)


def test_a_run_measures_both_systems_and_writes_its_reports(ours, bench, tmp_path):
    assert bench("--only ladder restart overload --players 8 --seconds 0.4 --period 0.25") == 0

    results = json.loads((tmp_path / "bench.json").read_text())
    (rung,), (peer,) = results["ladder"]["Six Tries"], results["ladder"]["Colyseus"]
    for window in (rung, peer, results["overload"]["running_games"]):
        assert window["guesses"] > 0
        assert window["unanswered"] == window["dropped_sockets"] == 0
        assert window["leaderboard"]["worst"] is not None
    assert results["restart"]["back"] == 8
    assert list(results["overload"]["creates"]) == list(results["overload"]["joins"])
    assert list(results["overload"]["joins"]) == ["overloaded"]
    assert results["overload"]["admits_again"]
    assert "| CPU per guess at 8 players, against Colyseus " in (tmp_path / "bench.md").read_text()
    assert len(ElementTree.parse(tmp_path / "bench.svg").findall("{*}polyline")) == 4


def test_a_server_that_is_full_ends_its_ladder_and_that_is_a_result(
    ours, bench, tmp_path, monkeypatch
):
    admit, refused = SixTries.admit, set()

    async def until_refused_twice(system, state, code, name, script):
        """The time for seating runs out on a condition, not by the clock."""
        try:
            return await admit(system, state, code, name, script)
        except Refused:
            if (task := asyncio.current_task()) in refused:
                raise TimeoutError from None
            refused.add(task)
            raise

    monkeypatch.setattr(SixTries, "admit", until_refused_twice)
    assert bench("--only ladder --system ours --players 200 --seconds 0.4 --period 0.25") == 0
    assert "Six Tries refused newcomers from" in (tmp_path / "bench.md").read_text()


def test_a_signal_that_falls_in_a_socket_callback_ends_the_run(ours, bench, tmp_path, monkeypatch):
    signals = [signal.SIGTERM]
    monkeypatch.setattr(
        Player, "see_rows", lambda *_: signals and signal.raise_signal(signals.pop())
    )
    assert bench("--only ladder --system ours --players 8 --seconds 5 --period 0.25") == 1
    assert "interrupted" in (tmp_path / "bench.md").read_text()


def test_open_rooms_are_left_alone_at_rest_and_changed_once_by_a_day(ours, server, bench, tmp_path):
    with Redis.from_url(server.redis_url()) as redis:
        redis.flushall()  # the other tests' rooms still have alarms
    assert bench("--only open-rooms --rooms 100 --seconds 0.3") == 0

    rooms = json.loads((tmp_path / "bench.json").read_text())["open_rooms"]
    touched = [stretch["room_commands"] >= 100 for stretch in rooms["stretches"].values()]
    assert touched == [False, False, True, True, False]
    assert rooms["kb_per_room"] > 5
    assert "100 open rooms, each with 8 members, 32 boards" in (tmp_path / "bench.md").read_text()


def test_memory_is_compared_with_another_version(server, bench, tmp_path, monkeypatch):
    started = []
    monkeypatch.setattr(footprint, "STARTS", 1)
    monkeypatch.setattr(footprint, "PUZZLES", 1)
    monkeypatch.setattr(
        footprint, "own_stack", lambda *given: started.append(given[-1]) or nullcontext(server)
    )
    assert bench(f"--only memory --against {sys.executable}") == 0

    assert started == [footprint.SIXTRIES, [sys.executable]]
    held = json.loads((tmp_path / "bench.json").read_text())["footprint"]
    assert all(held[version][service] > 10 for version in held for service in SERVICES)
    assert "| Most extra memory in a process" in (tmp_path / "bench.md").read_text()


async def test_the_last_word_is_reached_with_every_guess_accepted(ours):
    results = Results("", "", 8)
    await measures.late_word(measures.Plan(ours, [ours], [8], 8, seconds=0.5, period=1), results)
    assert results.first_word.unanswered == results.last_word.unanswered == 0
    assert results.last_word.guesses > 0


async def test_two_of_each_service_are_compared_with_a_fresh_baseline(ours):
    results, plan = Results("", "", 8), measures.Plan(ours, [ours], [8], 8, 0.4, period=0.25)
    await measures.ladder(plan, results)
    await measures.scale(plan, results)
    assert results.single is not results.at_reference(ours.name)
    assert results.single.guesses > 0


async def test_a_surge_doubles_the_pace_of_those_who_are_seated(ours):
    results = Results("", "", 8)
    await overload.surge(measures.Plan(ours, [ours], [8], 8, seconds=0.5, period=0.5), results)
    assert (results.surge.players, results.surge.unanswered) == (8, 0)


@pytest.mark.faults
async def test_players_of_a_frozen_gateway_are_answered_by_the_other(tmp_path, monkeypatch):
    monkeypatch.setattr(population, "GRACE_SECONDS", 60)
    pair, results = SixTries(tmp_path / "log", {"countdown_seconds": "0"}), Results("", "", 24)
    await frozen.frozen(measures.Plan(pair, [pair], [24], 24, seconds=1, period=1), results)
    assert results.frozen.unanswered == 0
    assert results.frozen.reply.worst > frozen.REPLY_SECONDS * 1000  # some were on the frozen one


async def test_a_population_that_was_never_all_seated_is_not_hurried(ours, monkeypatch):
    monkeypatch.setattr(overload, "GROWTH_SECONDS", 0)
    async with population.population_on(ours, 2, period=1) as players:
        await overload._push_past_capacity(players, most=8, settle=0)
        assert players.pacer.period == 1


async def test_players_who_run_out_of_game_spoil_the_window(ours, monkeypatch):
    monkeypatch.setattr(population, "GRACE_SECONDS", 0)
    async with population.population_on(ours, 2, period=0.0001) as players:
        await players.grow(2)
        with pytest.raises(RunError, match="end of their game"):
            await players.measure(0.1)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--seconds nan", "not a number above 0"),
        ("--against nowhere/sixtries", "not a program"),
        ("--set colour", "is not like"),
        ("--set colour=red", "no setting colour"),
        ("--system peer --only scale", "the peer has only"),
    ],
)
def test_a_wrong_option_is_named(bench, capsys, arguments, complaint):
    with pytest.raises(SystemExit, match="2"):
        bench(arguments)
    assert complaint in capsys.readouterr().err
