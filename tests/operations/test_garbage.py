import sys

import pytest

from sixtries_runtime.garbage import TOO_MUCH, full_collection_due
from tests.support.command import output_of

BUSY, IDLE = 0.6, 0.01
TEN_THOUSAND_SOCKETS = 2_500_000


@pytest.mark.parametrize(
    ("heap", "heap_after_last", "cpu", "due"),
    [
        pytest.param(100_000, 99_000, IDLE, False, id="nothing has changed"),
        pytest.param(100_000, 20_000, BUSY, True, id="a small heap is quick to walk"),
        pytest.param(TEN_THOUSAND_SOCKETS, 150_000, BUSY, False, id="players pour in"),
        pytest.param(TEN_THOUSAND_SOCKETS, 150_000, IDLE, True, id="nobody would notice"),
        pytest.param(600_000, TEN_THOUSAND_SOCKETS, IDLE, True, id="players have left"),
        pytest.param(TOO_MUCH + 200_000, 150_000, BUSY, True, id="never idle, and leaking"),
    ],
)
def test_when_the_whole_heap_is_collected(heap, heap_after_last, cpu, due):
    assert full_collection_due(heap, heap_after_last, cpu) is due


# In a process of its own, because the policy changes the collector for good.
SCRIPT = """
import asyncio, gc, weakref
from sixtries_runtime.garbage import collect_deliberately
from tests.support.command import output_of

class Socket:
    def __init__(self):
        self.cycle = [self]

async def main():
    policy = asyncio.create_task(collect_deliberately())
    await asyncio.sleep(0)
    full = gc.get_stats()[2]["collections"]
    sockets = [Socket() for _ in range(200_000)]
    assert gc.get_stats()[2]["collections"] == full, "growth alone caused a full collection"
    first = weakref.ref(sockets[0])
    del sockets
    while first():
        await asyncio.sleep(0.2)

asyncio.run(main())
"""


def test_growth_causes_no_full_collection_and_old_cycles_are_freed_all_the_same():
    output_of(sys.executable, "-c", SCRIPT, timeout=60)
