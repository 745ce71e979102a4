"""The rooms that this gateway holds sockets of. It listens to a room only while it holds one."""

import asyncio

from nats.aio.subscription import Subscription

from sixtries_gateway.load import Load
from sixtries_gateway.sockets.channel import Channel
from sixtries_gateway.sockets.link import RoomLink
from sixtries_gateway.sockets.room_events import RoomEvents
from sixtries_gateway.sockets.viewer import Viewer
from sixtries_protocol.client_out import Close
from sixtries_protocol.room_out import room_subject
from sixtries_runtime.bus import Bus

DRAIN_STEP_SECONDS = 0.05


class Hub:
    def __init__(self, bus: Bus, gateway: str, link: RoomLink, load: Load) -> None:
        self._bus, self._gateway, self._link, self._load = bus, gateway, link, load
        self.channels: dict[str, Channel] = {}
        self._subscriptions: dict[Channel, Subscription] = {}
        self.draining = False
        link.size_of_room = self._size_of_room

    def _size_of_room(self, code: str) -> int:
        channel = self.channels.get(code)
        return 0 if channel is None else max(len(channel.viewers), len(channel.leaderboard))

    async def enter(self, code: str, viewer: Viewer) -> Channel:
        is_first = code not in self.channels
        if is_first:
            self.channels[code] = Channel(code, self._gateway, self._link, self._load)
        channel = self.channels[code]
        channel.viewers[viewer.connection] = viewer
        if is_first:
            events = RoomEvents(channel.take)
            listening = await self._bus.listen_at_once(room_subject(code), events.receive)
            self._subscriptions[channel] = listening
        return channel

    async def leave(self, channel: Channel, viewer: Viewer) -> None:
        del channel.viewers[viewer.connection]
        if not channel.viewers:
            del self.channels[channel.code]
            await self._bus.stop_listening(self._subscriptions.pop(channel))

    async def drain(self, seconds: float) -> None:
        """Sends the clients elsewhere, a few at a time so that they do not arrive at once."""
        self.draining = True
        viewers = [v for channel in self.channels.values() for v in channel.viewers.values()]
        steps = max(1, min(len(viewers), round(seconds / DRAIN_STEP_SECONDS)))
        for step in range(steps):
            for viewer in viewers[step::steps]:
                viewer.dismiss(Close.RESTART)
            await asyncio.sleep(seconds / steps if viewers else 0)
