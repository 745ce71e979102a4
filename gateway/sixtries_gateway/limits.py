"""Rate limits. Each gateway counts for itself."""

from collections import Counter
from collections.abc import Callable
from ipaddress import IPv6Address, ip_address, ip_network
from time import monotonic

from starlette.types import Scope

from sixtries_protocol.errors import Refusal
from sixtries_runtime.settings import Settings

BURST_SECONDS = 5
# Enough for a hello and one command, or a client that reconnects could never resend.
LEAST_BURST = 2
Clock = Callable[[], float]


def rate_limited(what: str) -> Refusal:
    return Refusal("rate_limited", f"Too many {what}. Wait a moment and try again.")


def address_of(scope: Scope) -> str:
    """An IPv6 network counts as one address, since one machine can use all of it."""
    host: str = scope["client"][0] if scope.get("client") else ""
    if ":" not in host:
        return host
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address) and address.ipv4_mapped:
        return str(address.ipv4_mapped)
    return str(ip_network((int(address), 64), strict=False)) if int(address) >> 32 else host


class Allowance:
    """A token bucket for each key, of `amount` in each `period`."""

    def __init__(self, amount: float, period: float, enforced: bool, clock: Clock = monotonic):
        self._period, self._cost, self._clock = period, period / amount if enforced else 0, clock
        self._full_again_at: dict[object, float] = {}
        self._swept_at = clock()

    def is_spent(self, key: object) -> bool:
        owed = self._full_again_at.get(key, 0) - self._clock()
        return owed + self._cost > self._period + 1e-6

    def take(self, key: object) -> bool:
        if not self._cost:
            return True
        if self.is_spent(key):
            return False
        now = self._clock()
        if now - self._swept_at > self._period:
            self._full_again_at = {k: at for k, at in self._full_again_at.items() if at > now}
            self._swept_at = now
        self._full_again_at[key] = max(self._full_again_at.get(key, 0), now) + self._cost
        return True


class RateLimits:
    def __init__(self, settings: Settings) -> None:
        on = settings.rate_limits == "on"
        burst_seconds = max(BURST_SECONDS, LEAST_BURST / settings.commands_per_second)
        self.frames = Allowance(settings.commands_per_second * burst_seconds, burst_seconds, on)
        self.rooms = Allowance(settings.rooms_per_minute, 60, on)
        self.failed_joins = Allowance(settings.failed_joins_per_minute, 60, on)
        self.wrong_passphrases = Allowance(settings.wrong_passphrases_per_minute, 60, on)
        self.requests = Allowance(settings.requests_per_minute, 60, on)
        self._most_sockets = settings.sockets_per_address if on else float("inf")
        self._sockets_by_address: Counter[str] = Counter()
        self.sockets = 0

    def open_socket(self, address: str) -> bool:
        if self._sockets_by_address[address] >= self._most_sockets:
            return False
        self._sockets_by_address[address] += 1
        self.sockets += 1
        return True

    def close_socket(self, address: str) -> None:
        self.sockets -= 1
        self._sockets_by_address[address] -= 1
        if not self._sockets_by_address[address]:
            del self._sockets_by_address[address]
