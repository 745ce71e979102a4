"""How near the system is to its capacity, judged by the time that replies take.

A burst or an outage slows the replies of one second, so only several slow seconds in a row count.
Strain, from 0 to 1, then rises at once. It falls slowly, so that newcomers are not let in again
before the backlog has cleared.
"""

from collections import deque

SECONDS_WATCHED = 3
ENOUGH_REPLIES = 50
# Strain begins at this share of the reply time that counts as overload.
ONSET = 0.3
KEPT_EACH_SECOND = 0.85
ADMITS_AGAIN_BELOW = 0.5


class Load:
    def __init__(self, slow_seconds: float) -> None:
        self._slow_seconds = slow_seconds
        self._second, self._total, self._replies = 0, 0.0, 0
        self._means = deque([0.0] * SECONDS_WATCHED, maxlen=SECONDS_WATCHED)
        self._strain, self._refusing = 0.0, False

    def observe(self, took: float, now: float) -> None:
        if int(now) != self._second:
            self._close_second(now)
        self._total += took
        self._replies += 1

    def strain(self, now: float) -> float:
        """From 0, at ease, to 1, overloaded."""
        return self._strain * KEPT_EACH_SECOND ** (int(now) - self._second)

    def is_overloaded(self, now: float) -> bool:
        return self._refusing and self.strain(now) >= ADMITS_AGAIN_BELOW

    def _close_second(self, now: float) -> None:
        telling = self._replies >= ENOUGH_REPLIES and int(now) == self._second + 1
        self._means.append(self._total / self._replies if telling else 0)
        rising = (min(self._means) / self._slow_seconds - ONSET) / (1 - ONSET)
        self._strain = min(1, max(rising, self.strain(now)))
        self._second, self._total, self._replies = int(now), 0, 0
        self._refusing = rising >= 1 or self.is_overloaded(now)
