"""A rolling upgrade under the fault suite's players, whose ledger notices a lost guess."""

import asyncio
import sys
from contextlib import asynccontextmanager
from operator import gt

import pytest

from tests.chaos.faults import Fault
from tests.chaos.run import Run
from tests.chaos.scripted_room import KINDS
from tests.chaos.systems import PAUSES
from tests.support.metrics import value
from tests.support.stack import BEHIND_GATEWAY, until
from tests.upgrade import release
from tests.upgrade.side_by_side import SideBySide
from tests.upgrade.stored_rooms import dropped_by_the_release, stored_room

SEED, STEP_SECONDS = 1, 1
WORK_DONE = {
    "gateway": "sixtries_reply_seconds_count",
    "room": "sixtries_guesses_total",
    "scoring": "sixtries_rows_scored_total",
}
# The manual has gateways go last. Kubernetes keeps no order, so here they also come first.
STEPS = [
    ("start", "new", ["gateway"]),
    ("start", "new", BEHIND_GATEWAY),
    ("stop", "old", BEHIND_GATEWAY),
    ("stop", "old", ["gateway"]),
]


def new_fields():
    def names(python):
        schemas = release.ask(python, "describe_messages.py")["received"]["$defs"].values()
        return {name for schema in schemas for name in schema.get("properties", ())}

    return names(sys.executable) - names(release.PYTHON)


async def until_every_instance_has_worked(system):
    """Or a version could pass by never having been asked."""
    counted = [each for each in system.running.values() if each.name in WORK_DONE]

    def counts():
        return [value(each.probe_url, WORK_DONE[each.name]) for each in counted]

    before = counts()
    await until(lambda: all(map(gt, counts(), before)), "every instance to do some of the work")


@pytest.mark.timeout(600)
async def test_no_guess_and_no_field_is_lost(tmp_path):
    stored = []

    def step(action, age, services):
        @asynccontextmanager
        async def cause(run):
            await getattr(system, action)(age, services)
            if (action, services) == ("start", ["gateway"]):
                for room in run.rooms:
                    room.seats[-1].move_to(system.url("new"))
            await until_every_instance_has_worked(system)
            yield
            stored.extend([await stored_room(system, room.code) for room in run.rooms])

        return Fault(f"{action} the {age} {', '.join(services)}", "upgrade", cause)

    optional = await asyncio.to_thread(new_fields)
    with SideBySide.empty(tmp_path, PAUSES) as system:
        await system.start("old")
        async with Run(system, SEED, optional).playing(len(KINDS)) as run:
            for each in STEPS:
                print(report := await run.inject(step(*each), STEP_SECONDS))
                assert run.ledger.misses == [], report.fault
        assert run.ledger.misses == []
        assert {age for age, _ in system.running} == {"new"}

    print(f"{run.ledger.guesses} guesses in {len(run.ledger.matches)} games")
    assert dropped_by_the_release(room for room in stored if room["format"] == "1") == set()
