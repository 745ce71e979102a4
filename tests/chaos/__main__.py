"""The long fault run: `python -m tests.chaos`. Unlike the short one, it enforces the times."""

import argparse
import asyncio
import shutil
import sys
import tempfile
from collections import defaultdict
from fnmatch import fnmatch
from pathlib import Path
from time import monotonic

from loadtests.table import table
from tests.chaos.expiry import expire_rooms, leaks
from tests.chaos.faults import FAULTS
from tests.chaos.run import Run

COVERED_PAUSE, LONE_PAUSE, AGREEMENT = 2, 5, 3
OUTAGE_SECONDS = 1, 3.5
# Past every timeout: the gateway's patience, a presence alarm and the bus's pings.
LONG_OUTAGE_SECONDS, LONG_OUTAGE_SHARE = 9, 0.15
EXPIRY, WAVES = "expiry", [1000] * 4
COUNTS = "guesses", "resends", "unavailable", "passes", "challenges", "deadlines", "unlocks"
WORST = "pause", "agreement", "load"


def arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.chaos", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=1, help="how often each fault is caused")
    parser.add_argument("--minutes", type=float, default=0, help="more rounds, for about so long")
    parser.add_argument("--rooms", type=int, default=16, help="besides ten of special kinds")
    parser.add_argument("--outage", type=float, help="seconds that each fault lasts")
    parser.add_argument(
        "--only", action="append", metavar="FAULT", help="such as pair/kill-room or 'freeze-*'"
    )
    parser.add_argument("--fsync", choices=("always", "everysec"), default="always")
    options = parser.parse_args()
    possible = [name for name, fault in FAULTS.items() if fault.is_possible]
    names, patterns = [*possible, EXPIRY], options.only or ["*"]
    options.chosen = [
        name for name in names if any(fnmatch(name, p) or fnmatch(name, f"*/{p}") for p in patterns)
    ]
    if not options.chosen:
        parser.error(f"--only matches none of: {', '.join(names)}")
    return options


def slowness(report):
    limit = COVERED_PAUSE if FAULTS[report.fault].covered else LONE_PAUSE
    load = f"(load average {report.load:.1f})"
    if report.pause > limit:
        yield f"play paused for {report.pause:.2f} s, over {limit} s {load}"
    if report.agreement > AGREEMENT:
        yield f"the screens took {report.agreement:.2f} s to come right, over {AGREEMENT} s {load}"


def outage_seconds(options, chance):
    is_long = chance.random() < LONG_OUTAGE_SHARE
    return options.outage or (LONG_OUTAGE_SECONDS if is_long else chance.uniform(*OUTAGE_SECONDS))


async def try_system(system, faults, options, folder, reports):
    """Adds to `reports`, and returns the misses."""
    misses, rounds, doing, run = [], 0, system, None
    stop_at = monotonic() + 60 * options.minutes * len(faults) / len(options.chosen)

    def collect(lines=()):
        for line in (*(run.ledger.misses if run else ()), *lines):
            misses.append(f"{doing}: {line}")
            print("MISS", misses[-1], flush=True)
        if run:
            run.ledger.misses.clear()

    env = {"SIXTRIES_REDIS_FSYNC": options.fsync}
    try:
        async with Run.on(system, folder / system, options.seed, options.rooms, env) as run:
            while rounds < options.rounds or monotonic() < stop_at:
                rounds += 1
                for fault in run.chance.sample(faults, len(faults)):
                    doing, seconds = fault.name, outage_seconds(options, run.chance)
                    print(f"{doing} for {seconds:.1f} s", file=sys.stderr, flush=True)
                    reports[doing].append(await run.inject(fault, seconds))
                    collect(slowness(reports[doing][-1]))
            doing = f"{system}, at the end"
    except (AssertionError, TimeoutError) as failure:
        collect([f"the run stopped: {failure!r}"])
    collect()
    if run:
        games = sum(match.checked for match in run.ledger.matches.values())
        print(f"{system}: {run.ledger.guesses} guesses, {games} games, {len(run.seats)} clients")
    return misses


async def try_expiry(folder):
    try:
        megabytes = await expire_rooms(folder, WAVES)
    except AssertionError as failure:
        misses = [repr(failure)]
    else:
        print(f"MB in memory after each of {len(WAVES)} waves of {WAVES[0]} rooms that expire:")
        print(table(megabytes, zip(*megabytes.values(), strict=True)))
        misses = [f"{name} keeps growing" for name in leaks(megabytes)]
    for miss in misses:
        print(f"MISS {EXPIRY}: {miss}")
    return misses


def table_row(name, reports):
    counts = (sum(getattr(report, field) for report in reports) for field in COUNTS)
    worst = (max(getattr(report, field) for report in reports) for field in WORST)
    return name, len(reports), *counts, *(f"{figure:.2f}" for figure in worst)


async def main():
    options, reports, misses = arguments(), defaultdict(list), []
    folder = Path(tempfile.mkdtemp(prefix="sixtries-chaos-"))
    faults = [FAULTS[name] for name in options.chosen if name != EXPIRY]
    for system in dict.fromkeys(fault.system for fault in faults):
        aimed = [fault for fault in faults if fault.system == system]
        misses += await try_system(system, aimed, options, folder, reports)
    if reports:
        rows = (table_row(name, reports[name]) for name in FAULTS if reports.get(name))
        print(table(("fault", "times", *COUNTS, *WORST), rows))
    if EXPIRY in options.chosen:
        misses += await try_expiry(folder / EXPIRY)
    if misses:
        print(f"{len(misses)} misses with seed {options.seed}. Logs and data are in {folder}.")
    else:
        print(f"No miss with seed {options.seed}.")
        shutil.rmtree(folder)
    return bool(misses)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
