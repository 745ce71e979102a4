"""The short fault run. It asserts that everything comes right, and nothing about how soon."""

import pytest

from tests.chaos.faults import FAULTS
from tests.chaos.party import KINDS
from tests.chaos.run import Run

SEED, OUTAGE_SECONDS = 1, 0.6
SHORT_RUN = {
    "lone": [
        *("kill-dictionary", "kill-geo", "kill-scoring", "kill-gateway", "kill-nats"),
        *("kill-redis-at-deadline", "kill-after-storing-guess", "kill-after-storing-phase"),
        *("freeze-redis", "cut-clients", "delay-nats", "redis-full", "redis-cannot-write"),
    ],
    "pair": [
        *("kill-room", "kill-gateway", "kill-after-storing-guess"),
        *("freeze-room", "freeze-scoring", "freeze-gateway", "cut-one-gateway-from-nats"),
    ],
    "serve": ["kill-supervisor", "restart"],
}


@pytest.mark.timeout(400)
@pytest.mark.parametrize("system", SHORT_RUN)
async def test_nothing_is_lost_doubled_or_taken_back(system, tmp_path):
    faults = filter(None, (FAULTS.get(f"{system}/{name}") for name in SHORT_RUN[system]))
    async with Run.on(system, tmp_path, SEED, rooms=len(KINDS)) as run:
        for fault in faults:
            print(await run.suffer(fault, OUTAGE_SECONDS))
            assert run.ledger.misses == [], fault.name
    assert run.ledger.misses == []
    assert all(run.ledger.matches[party.code, 1].judged for party in run.parties)
