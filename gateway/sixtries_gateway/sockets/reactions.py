"""Reactions go from gateway to gateway, and are never stored.

Those of a short while leave in one bus message and reach each socket in one write.
"""

import asyncio
from collections import defaultdict

import msgspec
from nats.aio.msg import Msg

from sixtries_gateway.limits import Allowance
from sixtries_gateway.sockets.channel import Channel
from sixtries_gateway.sockets.hub import Hub
from sixtries_gateway.sockets.writer import frame
from sixtries_protocol.client_out import Reaction
from sixtries_protocol.errors import Refusal
from sixtries_protocol.room_out import REACTIONS, Reactions
from sixtries_runtime import payloads
from sixtries_runtime.bus import Bus

SEND_EVERY_SECONDS = 0.2


class ReactionRelay:
    def __init__(self, bus: Bus, hub: Hub) -> None:
        self._bus, self._hub = bus, hub
        self._allowance = Allowance(1, period=1, enforced=True)
        self._unsent: dict[str, list[tuple[str, int]]] = defaultdict(list)
        self._woken = asyncio.Event()

    def take(self, channel: Channel, player: str, emoji: int) -> None:
        """Drops all but one a second from each member."""
        if not channel.allows_reactions:
            message = "reactions: the host has turned them off."
            raise Refusal("invalid", message, field="reactions")
        if self._allowance.take((channel.code, player)):
            self._unsent[channel.code].append((player, emoji))
            self._woken.set()

    async def listen(self) -> None:
        await self._bus.listen(REACTIONS, self._receive)

    async def run(self) -> None:
        while await self._woken.wait():
            self._woken.clear()
            rooms, self._unsent = self._unsent, defaultdict(list)
            await self._bus.publish(REACTIONS, Reactions(rooms))
            await asyncio.sleep(SEND_EVERY_SECONDS)

    async def _receive(self, message: Msg) -> None:
        for code, reactions in payloads.decode(Reactions, message.data).rooms.items():
            if channel := self._hub.channels.get(code):
                channel.broadcast(b"".join(_framed(player, emoji) for player, emoji in reactions))


def _framed(player: str, emoji: int) -> bytes:
    reaction = Reaction(type="reaction", player=player, emoji=emoji)
    return frame(msgspec.json.encode(reaction).decode())
