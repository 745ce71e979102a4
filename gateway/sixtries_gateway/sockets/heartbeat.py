"""One request a second keeps this gateway's players present and finds events that it has missed.

Core NATS can lose a message, and a worker can die between storing and publishing.
"""

import asyncio
from contextlib import suppress
from time import monotonic

from sixtries_gateway.sockets.channel import Channel
from sixtries_gateway.sockets.hub import Hub
from sixtries_gateway.sockets.link import RoomLink
from sixtries_protocol.calls import Nothing, readiness
from sixtries_protocol.client_out import Close
from sixtries_protocol.errors import Refusal
from sixtries_protocol.room_in import HEARTBEAT, Heartbeat
from sixtries_runtime.bus import Bus
from sixtries_runtime.clock import StoreClock

EVERY_SECONDS = 1
IN_FLIGHT_SECONDS = 0.25
RESYNCS_PER_BEAT = 700


class Heartbeats:
    def __init__(self, bus: Bus, gateway: str, hub: Hub, link: RoomLink, clock: StoreClock) -> None:
        self._bus, self._gateway = bus, gateway
        self._hub, self._link, self._clock = hub, link, clock
        self._store = ""

    async def run(self) -> None:
        while True:
            try:
                await self._beat()
                await asyncio.sleep(EVERY_SECONDS - IN_FLIGHT_SECONDS)
            except Refusal:
                await asyncio.sleep(IN_FLIGHT_SECONDS)

    async def _beat(self) -> None:
        channels = [channel for channel in self._hub.channels.values() if channel.announced]
        seen = [max(channel.announced, channel.leaderboard.seen_through) for channel in channels]
        beat = Heartbeat(gateway=self._gateway, codes=[channel.code for channel in channels])
        asked_at = monotonic()
        versions = await self._bus.request(HEARTBEAT, beat)
        self._clock.observe(versions.now, asked_at, monotonic())
        self._link.heard_heartbeat(versions.worker, versions.format)
        store_changed, self._store = self._store not in ("", versions.store), versions.store

        for channel, had, (number, announced) in zip(channels, seen, versions.rooms, strict=True):
            if number == 0:
                for viewer in channel.viewers.values():
                    viewer.dismiss(Close.NO_SUCH_ROOM)
            elif store_changed or number < had:
                channel.rewind(number, announced)

        await asyncio.sleep(IN_FLIGHT_SECONDS)
        await self._resync_those_behind(list(zip(channels, versions.rooms, strict=True)))

    async def _resync_those_behind(self, rooms: list[tuple[Channel, tuple[int, int]]]) -> None:
        any_unscored = any(channel.lacks_scores(number) for channel, (number, _) in rooms)
        can_score = any_unscored and await self._scoring_answers()
        behind = [
            channel
            for channel, (number, announced) in rooms
            if channel.wants_resync
            or channel.announced < announced
            or (can_score and channel.lacks_scores(number))
        ]
        for channel in behind[:RESYNCS_PER_BEAT]:
            channel.resync()

    async def _scoring_answers(self) -> bool:
        """While scoring is down, a resync would add load and bring no rows."""
        with suppress(Refusal):
            await self._bus.request(readiness("scoring"), Nothing(), timeout=EVERY_SECONDS)
            return True
        return False
