"""The resident memory of each process of a server on which only English words are played."""

from collections import Counter
from datetime import UTC, datetime
from statistics import median

from loadtests.bench.measures import ROOM, Plan
from loadtests.bench.member import answer, ask, started_room
from loadtests.bench.results import Footprint, Results
from loadtests.harness.launcher import SIXTRIES
from loadtests.servers import own_stack

# The first start may have to compile the sources, which takes memory.
STARTS = 3
PUZZLES = 3
# No drawn answer is a plural, so every board takes all of these.
GUESSES = ("goats", "lions", "ducks", "frogs", "bears", "mules")


def megabytes(held: Counter[str]) -> dict[str, float]:
    return {role: round(size / 1e6, 1) for role, size in sorted(held.items())}


async def footprint(plan: Plan, results: Results) -> None:
    ours = _typical(plan, SIXTRIES)
    results.footprint = Footprint(ours, _typical(plan, [str(plan.against)]) if plan.against else {})


def _typical(plan: Plan, program: list[str]) -> dict[str, float]:
    readings = []
    for _ in range(STARTS):
        with own_stack(plan.ours.log, plan.ours.settings, program) as server:
            play_english(server.url)
            readings.append(megabytes(server.resident_bytes()))
    return {role: median(reading[role] for reading in readings) for role in readings[0]}


def play_english(site: str) -> None:
    """A default game with its review and marks, a host's list, and the daily word."""
    answer(f"{site}/")
    answer(f"{site}/api/lists", {"game": "word", "answers": "trace, robot, floor"})
    with started_room(site, ROOM, puzzles=PUZZLES) as members:
        for member in members:
            member.guess(*GUESSES * PUZZLES)
        host = members[0]
        host.until(lambda: host.room["results"])
    for path in ("results.csv", *(f"review/{number}" for number in range(PUZZLES))):
        answer(f"{site}/api/rooms/{host.code}/{path}", token=host.token)
    daily = f"{site}/api/words/daily/{datetime.now(UTC).date()}"
    if ask(daily).status_code != 404:  # the first release has none
        answer(f"{daily}/review", {"guesses": GUESSES})
