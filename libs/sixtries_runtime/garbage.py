"""When to collect garbage.

A full collection stops the process for as long as it takes to walk every live object, which at
thousands of sockets is most of a second. Python starts one whenever the heap has grown by a
quarter, so just when players pour in. Never collecting leaks the cycles of each closed socket.

So young objects are collected often, and the whole heap only when that is quick, when the
process is idle, or when so much has piled up that memory matters more than one pause.
"""

import asyncio
import gc
import sys
from collections import deque
from time import monotonic, process_time

from sixtries_runtime.metrics import GC_SECONDS

# Above what a worker holds for one pass, nearly all of which is freed without a collection.
YOUNG_THRESHOLDS = (20_000, 2)
# Python counts objects made less objects freed. A cache whose entries are being replaced keeps that
# near zero while its young objects pile up, and the next collection would walk them all at once.
YOUNG_COLLECTIONS_A_SECOND = 2
NEVER = 2**31 - 1

# Sizes are in the allocator's blocks, of about 100 bytes, beyond those held at start-up.
WORTH_A_LOOK = 30_000
QUICK_TO_WALK = 110_000
TOO_MUCH = 4_000_000
IDLE_CPU_SHARE = 0.03
IDLE_SECONDS = 5


def full_collection_due(heap: int, heap_after_last: int, cpu_share: float) -> bool:
    # A heap that shrank has lost sockets, whose cycles are still there.
    if abs(heap - heap_after_last) < WORTH_A_LOOK:
        return False
    overgrown = heap - heap_after_last > max(TOO_MUCH, heap_after_last)
    return heap < QUICK_TO_WALK or cpu_share < IDLE_CPU_SHARE or overgrown


async def collect_deliberately() -> None:
    """Takes over from Python's own schedule. To be started once the service has loaded its data."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(*YOUNG_THRESHOLDS, NEVER)
    pauses = _Pauses()
    gc.callbacks.append(pauses.time)
    at_start, heap_after_last = sys.getallocatedblocks(), 0
    cpu_times = deque([(monotonic(), process_time())], maxlen=IDLE_SECONDS)
    while True:
        for _ in range(YOUNG_COLLECTIONS_A_SECOND):
            await asyncio.sleep(1 / YOUNG_COLLECTIONS_A_SECOND)
            gc.collect(1)
        then, cpu_then = cpu_times[0]
        cpu_share = (process_time() - cpu_then) / (monotonic() - then)
        if full_collection_due(sys.getallocatedblocks() - at_start, heap_after_last, cpu_share):
            gc.collect()
            heap_after_last = sys.getallocatedblocks() - at_start
        cpu_times.append((monotonic(), process_time()))
        pauses.report()


class _Pauses:
    """A collection may start while a metric's lock is held, so pauses are reported later."""

    def __init__(self) -> None:
        self._began = 0.0
        self._unreported: list[tuple[int, float]] = []

    def time(self, phase: str, info: dict[str, int]) -> None:
        if phase == "start":
            self._began = monotonic()
        else:
            self._unreported.append((info["generation"], monotonic() - self._began))

    def report(self) -> None:
        while self._unreported:
            generation, seconds = self._unreported.pop()
            GC_SECONDS.labels(generation).observe(seconds)
