"""Small rooms keep guessing while one big room does the heaviest things that a room can."""

import subprocess
import sys
from argparse import ArgumentParser
from dataclasses import dataclass
from time import monotonic
from typing import Any
from urllib.parse import urlsplit

from locust import events
from locust.runners import LocalRunner

from loadtests.arguments import at_least
from loadtests.coordinator import log, scenario, wait_for_everybody
from loadtests.crowd.cases import CASES
from loadtests.harness.launcher import LOOPBACK
from loadtests.players.room_user import RoomUser
from loadtests.players.timings import REPLY, Failed, record
from loadtests.servers import ROOT


@dataclass
class _BigRoom:
    has_driver: bool = False
    case: str = ""
    is_over: bool = False


_big = _BigRoom()


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--members", type=at_least(2), nargs="+", default=[200, 2000], help="The big room's sizes")
    add("--cases", choices=CASES, nargs="*", default=[*CASES], help="What it does")


def check_aim(environment: Any, runner: object, **_: object) -> None:
    options = environment.parsed_options
    site = urlsplit(options.host)
    if (site.scheme, site.hostname, site.path.strip("/")) != ("http", LOOPBACK, ""):
        sys.exit(f"neighbours runs only against http://{LOOPBACK}:PORT.")
    if not isinstance(runner, LocalRunner) or options.num_users < 2:
        sys.exit("neighbours needs at least two users, and runs in one Locust process.")


def count_for_case(name: str, response_time: float, **_: object) -> None:
    if name == REPLY and _big.case:
        record(f"{REPLY}: {_big.case}", monotonic() - response_time / 1000)


def tell_worst_waits(environment: Any, **_: object) -> None:
    for (name, _method), line in environment.stats.entries.items():
        if name.startswith(f"{REPLY}: "):
            log.info("Worst wait: %5.0f ms, %s", line.max_response_time, name.partition(": ")[2])


for hook, listener in (
    (events.init_command_line_parser, add_options),
    (events.init, check_aim),
    (events.request, count_for_case),
    (events.quitting, tell_worst_waits),
):
    hook.add_listener(listener)  # type: ignore[no-untyped-call]
# One user drives the big room. Each of the others is a room that guesses every 0.2 s.
scenario(users=5, per_second=5, room_size=2, think=0.4, puzzles=5)


class Neighbour(RoomUser):
    def visit(self) -> None:
        if not _big.has_driver:
            _big.has_driver = True
            return self._drive_big_room()
        with self.room("marathon", "word"):
            wait_for_everybody(self)
            while True:
                self.start_game()
                self.play_out()
                if _big.is_over:
                    return None
                self.rematch()

    def _drive_big_room(self) -> None:
        wait_for_everybody(self)
        try:
            for size in self.options.members:
                self._run_crowd(size)
        finally:
            _big.case, _big.is_over = "", True

    def _run_crowd(self, size: int) -> None:
        arguments = [str(urlsplit(self.site).port or 80), str(size), *self.options.cases]
        command = [sys.executable, "-m", "loadtests.crowd", *arguments]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as crowd:
            try:
                for line in crowd.stdout or ():
                    _big.case = f"{line.strip()}, {size} members"
                    log.info("Now: %s", _big.case)
                if crowd.wait():
                    raise Failed(f"the big room failed in {_big.case}")
            finally:
                crowd.kill()
