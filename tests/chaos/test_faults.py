"""The short fault run. It asserts that everything comes right, and nothing about how soon."""

import sys

import pytest

from tests.chaos.faults import FAULTS
from tests.chaos.run import Run
from tests.chaos.scripted_room import KINDS

pytestmark = pytest.mark.faults

SEED, OUTAGE_SECONDS = 1, 0.6
SHORT_RUN = {
    "lone": [
        *("kill-dictionary", "kill-geo", "kill-scoring", "kill-gateway", "kill-nats"),
        *("kill-redis-at-deadline", "kill-after-storing-guess", "kill-after-storing-phase"),
        *("freeze-redis", "cut-clients", "delay-nats", "redis-full", "redis-cannot-write"),
        *("kill-after-storing-pass", "kill-after-storing-challenge", "kill-room-over-days"),
    ],
    "pair": [
        *("kill-room", "kill-gateway", "kill-after-storing-guess"),
        *("freeze-room", "freeze-scoring", "freeze-gateway", "cut-one-gateway-from-nats"),
    ],
    "serve": ["restart", "kill-supervisor"],
}


def faults_for(system, names):
    """An unknown name raises, so a renamed fault cannot drop out of the run."""
    faults = [FAULTS[f"{system}/{name}"] for name in names]
    return [fault for fault in faults if fault.is_possible]


def test_a_name_that_is_no_fault_stops_the_run():
    with pytest.raises(KeyError, match="lone/kill-the-geo"):
        faults_for("lone", ["kill-geo", "kill-the-geo"])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can cause every fault")
def test_every_system_is_run_with_all_of_its_listed_faults():
    assert set(SHORT_RUN) == {fault.system for fault in FAULTS.values()}
    assert set(SHORT_RUN) == {run.system for run in ShortRun.__subclasses__()}
    for system, names in SHORT_RUN.items():
        assert len(faults_for(system, names)) == len(names)


class ShortRun:
    """A class for each system, since pytest's workers share out whole classes and modules."""

    @pytest.mark.timeout(400)
    async def test_nothing_is_lost_doubled_or_taken_back(self, tmp_path):
        faults = faults_for(self.system, SHORT_RUN[self.system])
        async with Run.on(self.system, tmp_path, SEED, rooms=len(KINDS)) as run:
            for fault in faults:
                print(await run.inject(fault, OUTAGE_SECONDS))
                assert run.ledger.misses == [], fault.name
        assert run.ledger.misses == []
        assert all(run.ledger.matches[room.code, 1].checked for room in run.rooms)


class TestLone(ShortRun):
    system = "lone"


class TestPair(ShortRun):
    system = "pair"


class TestServe(ShortRun):
    system = "serve"
