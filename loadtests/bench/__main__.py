"""`python -m loadtests.bench`. The figures are results, not tests: a missed target exits with 0."""

import argparse
import os
import platform
import resource
import shlex
import signal
import sys
from contextlib import suppress

import psutil
import uvloop

from loadtests.arguments import add_common_options, at_least, positive, program
from loadtests.bench import measures, report
from loadtests.bench.colyseus import Colyseus
from loadtests.bench.footprint import footprint
from loadtests.bench.frozen import frozen
from loadtests.bench.open_rooms import open_rooms
from loadtests.bench.overload import overload, surge
from loadtests.bench.results import Results
from loadtests.bench.sixtries import SixTries
from loadtests.bench.system import System
from loadtests.servers import RunError

COMMAND = "python -m loadtests.bench"
ON_BOTH = {"ladder": measures.ladder, "big-room": measures.big_room}
MEASURES = ON_BOTH | {
    "late-word": measures.late_word,
    "scale": measures.scale,
    "restart": measures.restart,
    "frozen": frozen,
    "overload": overload,
    "surge": surge,
    "open-rooms": open_rooms,
    "memory": footprint,
}
LADDER = [400, 2000, 5000, 8000, 10_000, 12_000, 16_000]
REFERENCE = 5000


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(COMMAND, description="Measures Six Tries beside Colyseus.")
    parser.add_argument("--only", nargs="+", choices=MEASURES, help="the measures to take")
    parser.add_argument("--system", choices=("ours", "peer", "both"), default="both")
    parser.add_argument(
        "--players",
        nargs="+",
        type=at_least(measures.ROOM),
        default=LADDER,
        help=f"the ladder's rungs; other measures use the one nearest to {REFERENCE}",
    )
    parser.add_argument("--seconds", type=positive, default=30, help="the length of a window")
    parser.add_argument("--period", type=positive, default=5, help="seconds between guesses")
    parser.add_argument(
        "--rooms", type=at_least(1), default=measures.Plan.rooms, help="how many for open-rooms"
    )
    parser.add_argument(
        "--against", type=program, help="for memory: the `sixtries` command of another version"
    )
    add_common_options(parser)
    return parser


def _plan(options: argparse.Namespace) -> measures.Plan:
    log = options.reports / "bench-servers.log"
    log.unlink(missing_ok=True)
    ours = SixTries(log, dict(options.set))
    both: dict[str, System] = {"ours": ours, "peer": Colyseus(log)}
    systems = [system for name, system in both.items() if options.system in (name, "both")]
    players = sorted(set(options.players))
    reference = min(players, key=lambda count: abs(count - REFERENCE))
    others = options.seconds, options.period, options.rooms, options.against
    return measures.Plan(ours, systems, players, reference, *others)


def _machine() -> str:
    return (
        f"{os.cpu_count()} {platform.machine()} cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, {platform.system()}, "
        f"Python {platform.python_version()}"
    )


def main() -> int:
    parser = _parser()
    options = parser.parse_args()
    possible = ON_BOTH if options.system == "peer" else MEASURES
    names = options.only or list(possible)
    if not set(names) <= set(possible):
        parser.error(f"the peer has only these measures: {', '.join(possible)}")
    with suppress(ValueError):  # macOS reports no limit, yet has one
        most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    # By way of SIGINT, which asyncio turns into a cancellation. Raised inside a socket's callback,
    # KeyboardInterrupt would only be logged.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))

    plan = _plan(options)
    results = Results(f"{COMMAND} {shlex.join(sys.argv[1:])}".strip(), _machine(), plan.reference)
    try:
        for name in names:
            print(name, flush=True)
            try:
                uvloop.run(MEASURES[name](plan, results))
            except RunError as error:
                results.troubles.append(f"{name}: {error}")
    except KeyboardInterrupt:
        results.troubles.append("the run was interrupted.")
    finally:
        report.write(results, options.reports)
    print(f"\n{report.summary(results)}\n\nThe report is {options.reports / 'bench.md'}")
    return 1 if results.troubles else 0


if __name__ == "__main__":
    sys.exit(main())
