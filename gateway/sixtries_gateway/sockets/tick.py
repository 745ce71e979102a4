"""The least time between two batches, and how long rivals' rows wait.

A batch wakes four processes and syncs a file, whatever it holds. Waiting for a fuller one is worth
its while only as CPU gets short, so the tick grows with the rate of operations. Once batches are
full it shrinks again: a larger one saves little, and each reply in it waits for all the others.

Gateways share the workers, so the changes that others make in this one's rooms count as well.
"""

from math import exp

# At 100 operations a second nearly all leave at once. The tick is longest, 33 ms, at 1,200.
SECONDS_PER_RATE = 28e-6
FULL_BATCH = 40
RATE_OVER_SECONDS = 1
# Rows are seven of a guess's eight socket writes. Those that wait often leave together.
ROWS_WAIT_FROM_RATE, ROWS_SECONDS = 600, 0.11


class _Rate:
    def __init__(self) -> None:
        self._rate, self._counted_at = 0.0, 0.0

    def add(self, events: int, now: float) -> float:
        kept = exp((self._counted_at - now) / RATE_OVER_SECONDS)
        self._rate, self._counted_at = self._rate * kept + events / RATE_OVER_SECONDS, now
        return self._rate


class Tick:
    def __init__(self) -> None:
        self._operations, self._changes = _Rate(), _Rate()
        self.seconds = self.rows_seconds = 0.0

    def count_change(self, now: float) -> None:
        self._changes.add(1, now)

    def count(self, operations: int, now: float) -> None:
        rate = max(self._operations.add(operations, now), self._changes.add(0, now))
        self.seconds = min(rate * SECONDS_PER_RATE, FULL_BATCH / rate)
        self.rows_seconds = ROWS_SECONDS if rate > ROWS_WAIT_FROM_RATE else 0
