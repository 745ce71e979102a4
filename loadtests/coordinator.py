"""Runs a scenario from start to verdict, alike in one process and over Locust workers."""

import logging
import sys
from argparse import ArgumentParser
from dataclasses import dataclass, field
from typing import Any

import gevent
from gevent.event import Event
from locust import User, events
from locust.env import Environment
from locust.runners import WORKER_REPORT_INTERVAL, MasterRunner, WorkerRunner

from loadtests.arguments import at_least, positive
from loadtests.players.timings import GAME, LEADERBOARD, RECONNECT, REPLY, UNLOCK

log = logging.getLogger("loadtests")

LOCAL_SITE = "http://127.0.0.1:8000"
SPARE_MINUTES = 10
# Each line's option, and the 99th percentile that it may reach unless the scenario says otherwise.
LIMITS = {
    REPLY: ("reply_ms", 250),
    LEADERBOARD: ("leaderboard_ms", 500),
    RECONNECT: ("reconnect_ms", 8000),
    UNLOCK: ("unlock_ms", 2000),
}


@dataclass
class _Progress:
    released: Event = field(default_factory=Event)
    waiting_here: set[User] = field(default_factory=set)
    ready: int = 0
    done: int = 0
    all_done: bool = False


_run = _Progress()


def scenario(*, users: int, per_second: float, **defaults: object) -> None:
    """Called once by a locustfile. The arguments are defaults, which Locust's options override."""

    def add_options(parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--room-size", type=at_least(2), default=8, help="Players in a room")
        add("--puzzles", type=at_least(1), default=3, help="Puzzles in a game")
        add("--think", type=positive, default=3, help="Mean seconds before a guess")
        for name, (option, limit) in LIMITS.items():
            flag = "--" + option.replace("_", "-")
            add(flag, type=positive, default=limit, help=f"The limit on p99 of: {name}")
        parser.set_defaults(host=LOCAL_SITE, num_users=users, spawn_rate=per_second, **defaults)

    for hook, listener in (
        (events.init_command_line_parser, add_options),
        (events.init, _set_up),
        (events.test_start, _begin),
        (events.quitting, _set_exit_code),
    ):
        hook.add_listener(listener)  # type: ignore[no-untyped-call]


def wait_for_everybody(user: User) -> None:
    """Returns in all users at the same moment."""
    _report_ready(user)
    _run.released.wait()


def report_done(user: User) -> None:
    _report_ready(user)  # one that failed early must not hold up the others
    user.environment.runner.send_message("done")


def _report_ready(user: User) -> None:
    if user not in _run.waiting_here:
        _run.waiting_here.add(user)
        user.environment.runner.send_message("ready")


def _set_up(environment: Environment, runner: Any, **_: object) -> None:
    options: Any = environment.parsed_options
    if not isinstance(runner, MasterRunner):
        runner.register_message("release", lambda **_: _run.released.set())
    if isinstance(runner, WorkerRunner):
        return
    if options.num_users < 1:
        sys.exit("--users must be at least 1.")
    if not options.host.startswith(("http://", "https://")):
        sys.exit("--host must begin with http:// or https://.")
    if options.headless and not options.run_time:
        options.run_time = round(60 * (getattr(options, "minutes", 0) + SPARE_MINUTES))

    def count_ready(**_: object) -> None:
        _run.ready += 1
        if _run.ready == runner.target_user_count:
            runner.send_message("release")

    def count_done(**_: object) -> None:
        _run.done += 1
        if _run.done == runner.target_user_count:
            _run.all_done = True
            last_reports = WORKER_REPORT_INTERVAL + 1 if isinstance(runner, MasterRunner) else 0
            gevent.spawn_later(last_reports, runner.quit if options.headless else runner.stop)

    runner.register_message("ready", count_ready)
    runner.register_message("done", count_done)


def _begin(**_: object) -> None:
    global _run
    _run = _Progress()


def _set_exit_code(environment: Environment, **_: object) -> None:
    if isinstance(environment.runner, WorkerRunner):
        return
    misses, stats = [], environment.stats
    if not _run.all_done:
        misses.append(f"the run ended when only {_run.done} users had finished")
    if stats.total.num_failures:
        misses.append(f"{stats.total.num_failures} failures")
    if not any(name == GAME for name, _ in stats.entries):
        misses.append("no game was played to its end")
    for (name, _method), entry in stats.entries.items():
        if (line := name.partition(": ")[0]) in LIMITS:  # a scenario may count a line in parts
            limit = getattr(environment.parsed_options, LIMITS[line][0])
            if (p99 := entry.get_response_time_percentile(0.99)) > limit:
                misses.append(f"{name}: p99 is {p99:.0f} ms, over the limit of {limit:g} ms")
    for miss in misses:
        log.error("Missed: %s", miss)
    if misses:
        environment.process_exit_code = 1
