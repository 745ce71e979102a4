"""The parts that one gateway process shares among its requests and sockets."""

from itertools import count
from time import monotonic

from sixtries_gateway.limits import RateLimits
from sixtries_gateway.load import Load
from sixtries_gateway.open_files import FileBudget
from sixtries_gateway.sockets.heartbeat import Heartbeats
from sixtries_gateway.sockets.hub import Hub
from sixtries_gateway.sockets.link import RoomLink
from sixtries_gateway.sockets.reactions import ReactionRelay
from sixtries_gateway.turns import Turns
from sixtries_protocol.room_out import gateway_name
from sixtries_runtime.clock import StoreClock
from sixtries_runtime.service import Context

# A socket takes one for its handshake and one for its hello.
ARRIVALS_PER_TURN = 32


class Gateway:
    def __init__(self, context: Context) -> None:
        self.settings, self.bus = context.settings, context.bus
        name = gateway_name(context.instance)
        self.clock = StoreClock()
        self.limits = RateLimits(self.settings)
        self.files = FileBudget.of_this_process()
        self._max_sockets = min(self.settings.max_sockets, self.files.sockets_for_newcomers)
        self.connection_numbers = count(1)
        self.arrivals = Turns(ARRIVALS_PER_TURN)
        self._load = Load(self.settings.overload_ms / 1000)
        self.link = RoomLink(self.bus, name, self.clock, self._load)
        self.hub = Hub(self.bus, name, self.link, self._load)
        self.reactions = ReactionRelay(self.bus, self.hub)
        self.heartbeats = Heartbeats(self.bus, name, self.hub, self.link, self.clock)

    def is_full(self) -> bool:
        at_most_sockets = self.limits.sockets >= self._max_sockets
        return at_most_sockets or self._load.is_overloaded(monotonic())
