"""Whether the system is past its capacity.

A burst or an outage makes some replies slow. Only a standing queue makes even the quickest reply
slow, second after second.
"""

from math import inf

SECONDS_WATCHED = 2
ENOUGH_REPLIES = 50


class Load:
    def __init__(self, slow_seconds: float) -> None:
        self._slow_seconds = slow_seconds
        self._second, self._quickest, self._replies = 0, inf, 0
        self._slow_run = 0

    def observe(self, took: float, now: float) -> None:
        if int(now) != self._second:
            was_slow = self._replies >= ENOUGH_REPLIES and self._quickest > self._slow_seconds
            self._slow_run = self._slow_run + 1 if was_slow else 0
            self._second, self._quickest, self._replies = int(now), inf, 0
        self._quickest = min(self._quickest, took)
        self._replies += 1

    def is_overloaded(self, now: float) -> bool:
        return self._slow_run >= SECONDS_WATCHED and now < self._second + 1 + SECONDS_WATCHED
