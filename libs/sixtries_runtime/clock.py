"""The server's clock is Redis's. Other processes follow it through the replies that they get."""

from time import monotonic, time


class StoreClock:
    def __init__(self) -> None:
        self._offset = (time() - monotonic()) * 1000

    def now(self) -> int:
        return int(monotonic() * 1000 + self._offset)

    def observe(self, store_time: int, asked_at: float, answered_at: float) -> None:
        """Redis read `store_time` between the two moments. Resets an offset that disagrees."""
        earliest, latest = store_time - answered_at * 1000, store_time + 1 - asked_at * 1000
        if not earliest <= self._offset <= latest:
            self._offset = earliest
