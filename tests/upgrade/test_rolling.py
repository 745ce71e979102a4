"""A rolling upgrade under the fault suite's players, whose ledger notices a lost guess."""

import asyncio
import sys
from contextlib import asynccontextmanager

import pytest

from sixtries_protocol.calls import SERVICES
from tests.chaos.faults import Fault
from tests.chaos.party import KINDS
from tests.chaos.run import Run
from tests.chaos.systems import PAUSES
from tests.support.client import call
from tests.support.stack import until
from tests.upgrade import release
from tests.upgrade.side_by_side import SideBySide
from tests.upgrade.stored_rooms import dropped_by_the_release, stored_room

pytestmark = pytest.mark.upgrade

SEED, STEP_SECONDS = 1, 1
BEHIND = [service for service in SERVICES if service != "gateway"]
# The manual has gateways go last. Kubernetes keeps no order, so here they also come first.
STEPS = [
    ("start", "new", ["gateway"]),
    ("start", "new", BEHIND),
    ("stop", "old", BEHIND),
    ("stop", "old", ["gateway"]),
]


def new_fields():
    def names(python):
        schemas = release.ask(python, "describe_messages.py")["received"]["$defs"].values()
        return {name for schema in schemas for name in schema.get("properties", ())}

    return names(sys.executable) - names(release.PYTHON)


async def counter(system, age, service, name):
    reply = await call(system.running[age, service].probe_url, "GET", "/metrics")
    lines = (line for line in reply.text.splitlines() if line.startswith(f"sixtries_{name}"))
    return float(next(lines).split()[-1])


async def until_every_instance_has_worked(system):
    """Or a version could pass by never having been asked."""
    work = {"gateway": "reply_seconds_count", "room": "guesses", "scoring": "rows_scored"}
    before = {
        (age, service): await counter(system, age, service, work[service])
        for age, service in system.running
        if service in work
    }
    for (age, service), count in before.items():

        async def has_worked(age=age, service=service, count=count):
            return await counter(system, age, service, work[service]) > count

        await until(has_worked, f"the {age} {service} to do some of the work")


@pytest.mark.timeout(600)
async def test_no_guess_and_no_field_is_lost(tmp_path):
    rooms = []

    def step(action, age, services):
        @asynccontextmanager
        async def strike(run):
            await getattr(system, action)(age, services)
            if (action, services) == ("start", ["gateway"]):
                for party in run.parties:
                    party.seats[-1].move_to(system.url("new"))
            await until_every_instance_has_worked(system)
            yield
            rooms.extend([await stored_room(system, party.code) for party in run.parties])

        return Fault(f"{action} the {age} {', '.join(services)}", "upgrade", strike)

    optional = await asyncio.to_thread(new_fields)
    with SideBySide.empty(tmp_path, PAUSES) as system:
        await system.start("old")
        async with Run(system, SEED, optional).playing(len(KINDS)) as run:
            for each in STEPS:
                print(blow := await run.suffer(step(*each), STEP_SECONDS))
                assert run.ledger.misses == [], blow.fault
        assert run.ledger.misses == []
        assert {age for age, _ in system.running} == {"new"}

    print(f"{run.ledger.guesses} guesses in {len(run.ledger.matches)} games")
    assert dropped_by_the_release(room for room in rooms if room["format"] == "1") == set()
