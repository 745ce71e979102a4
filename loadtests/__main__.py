"""`python -m loadtests [SCENARIO]`: a stack of its own on loopback, and Locust aimed at it."""

import argparse
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from loadtests.arguments import add_common_options, at_least
from loadtests.harness.launcher import LOOPBACK, free_port
from loadtests.memory import MemoryLog
from loadtests.servers import ROOT, STOP_SECONDS, RunError, own_stack

SCENARIOS = {
    path.stem.replace("_", "-"): path
    for path in sorted((Path(__file__).parent / "scenarios").glob("[a-z]*.py"))
}
SERVER_SETTINGS = {
    "leagues": {"day_seconds": "60"},
    "neighbours": {"max_members": "2000", "countdown_seconds": "0", "intermission_seconds": "1"},
}
MEMORY_EVERY_SECONDS = 10


def _read_arguments() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(
        "python -m loadtests",
        description="Plays a scenario against a stack of its own.",
        epilog="Other options go to Locust, such as --users 20 --think 1 --reply-ms 100.",
        allow_abbrev=False,
    )
    parser.add_argument("scenario", choices=SCENARIOS, nargs="?", help="rooms, if none is named")
    parser.add_argument("--workers", type=at_least(1), help="Locust workers on this machine")
    add_common_options(parser)
    arguments = sys.argv[1:]
    if any(word.startswith(("--host", "-H")) for word in arguments):
        parser.error("this starts its own stack; for another host, see docs/load-testing.md")
    # Or the value of one of Locust's options would be taken for the scenario.
    if not arguments or arguments[0].startswith("-"):
        arguments.insert(0, "rooms")
    options, for_locust = parser.parse_known_args(arguments)
    if late := SCENARIOS.keys() & for_locust:
        parser.error(f"the scenario, {late.pop()}, must come before the options")
    return options, for_locust


def _spread_over(workers: int | None) -> list[str]:
    if not workers:
        return []
    port = str(free_port())
    master = ["--master-bind-host", LOOPBACK, "--master-bind-port", port]
    return ["--processes", str(workers), *master, "--master-host", LOOPBACK, "--master-port", port]


def _run_locust(arguments: list[str], memory: MemoryLog) -> int:
    command = [sys.executable, "-m", "locust", "--headless", "--only-summary", *arguments]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.DEVNULL, process_group=0) as locust:
        try:
            while True:
                memory.read()
                with suppress(subprocess.TimeoutExpired):
                    return locust.wait(MEMORY_EVERY_SECONDS)
        except KeyboardInterrupt:
            locust.send_signal(signal.SIGINT)  # it still writes its report
            with suppress(subprocess.TimeoutExpired):
                locust.wait(STOP_SECONDS)
            return 1
        finally:
            locust.kill()


def main() -> int:
    options, for_locust = _read_arguments()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    stem = options.reports.resolve() / options.scenario
    report, log = Path(f"{stem}.html"), Path(f"{stem}-servers.log")
    for stale in (report, log):
        stale.unlink(missing_ok=True)
    settings = SERVER_SETTINGS.get(options.scenario, {}) | dict(options.set)
    try:
        with own_stack(log, settings) as server:
            memory = MemoryLog(server)
            arguments = ["-f", str(SCENARIOS[options.scenario]), "--html", str(report)]
            arguments += ["--host", server.url, *_spread_over(options.workers), *for_locust]
            status = _run_locust(arguments, memory)
            memory.read()
    except RunError as error:
        sys.exit(str(error))
    if not report.exists():  # Locust did not start, and has said why
        return status or 1
    memory.write(Path(f"{stem}-memory.csv"))
    print(f"Resident memory, MB:\n{memory.summary()}\n")
    verdict = 'Failed: see "Missed" above.' if status else "Passed."
    print(verdict, f"The report is {report}")
    return status


if __name__ == "__main__":
    sys.exit(main())
