"""One room on one gateway: takes the room's events and fans them out to its sockets.

Rows and `me` arrive as JSON and are only joined, so an update is encoded once for everybody.
"""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from time import monotonic

from sixtries_gateway.load import Load
from sixtries_gateway.metrics import RESYNCS
from sixtries_gateway.sockets.fanout import Fanout
from sixtries_gateway.sockets.leaderboard import Leaderboard
from sixtries_gateway.sockets.link import RoomLink
from sixtries_gateway.sockets.room_events import Event
from sixtries_gateway.sockets.shown_room import ShownRoom
from sixtries_gateway.sockets.viewer import Viewer
from sixtries_gateway.sockets.writer import frame
from sixtries_protocol.client_out import Close
from sixtries_protocol.room_in import Outcome, Presence, Resync
from sixtries_protocol.room_out import Announcement, EncodedScored, Rows

BIG_ROOM = 32
ROWS_EVERY_SECONDS, BIG_ROOM_ROWS_EVERY_SECONDS = 0.05, 0.1
# Rows are most of the socket writes, so under load they are sent less often, to keep replies quick.
OVERLOADED_ROWS_EVERY_SECONDS = 1
CATCH_UP_SECONDS = 1
BYTES_PER_ROW = 200
# Ending a session takes about as long as writing this much.
BYTES_PER_LEAVER = 32 * 1024


class Channel:
    def __init__(self, code: str, gateway: str, link: RoomLink, load: Load) -> None:
        self.code, self._gateway, self._link, self._load = code, gateway, link, load
        self.viewers: dict[int, Viewer] = {}
        self.leaderboard = Leaderboard()
        self.announced = 0
        self.wants_resync = False
        self._announcement: Announcement | None = None
        self._room = ShownRoom()
        self._fanout = Fanout()
        self._rows_sent_at = self._resynced_at = 0.0
        self._rows_timer: asyncio.TimerHandle | None = None
        self._heard: asyncio.Event | None = None
        self._closing: set[int] = set()

    @property
    def is_new(self) -> bool:
        return not (self.announced and self.leaderboard.seen_through)

    @property
    def allows_reactions(self) -> bool:
        return self._announcement is not None and self._announcement.room["settings"].reactions

    def lacks_scores(self, number: int) -> bool:
        return self.leaderboard.seen_through < number or self._room.awaits_results

    async def catch_up(self, viewer: Viewer, seated: Outcome, returning: bool) -> bool:
        """Waits a moment for what a first `state` needs. False if none can be made.

        Rows may follow later. So may results, except for a returning client: it may have had them.
        """
        if not await self._reaches(seated, CATCH_UP_SECONDS / 2):
            if monotonic() - self._resynced_at > CATCH_UP_SECONDS:
                self.resync()
            await self._reaches(seated, CATCH_UP_SECONDS)
        await self._fanout.turn(self._room.size_for(viewer) + len(self.leaderboard) * BYTES_PER_ROW)
        return self.announced >= seated.announced and not (returning and self._room.awaits_results)

    async def _reaches(self, seated: Outcome, seconds: float) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self.announced < seated.announced or self.lacks_scores(seated.number):
                    self._heard = self._heard or asyncio.Event()
                    await self._heard.wait()
                return True
        return False

    def greet(self, viewer: Viewer, now: int) -> None:
        if len(self.viewers) <= BIG_ROOM:  # in a big one, each arrival would write to everybody
            self._send_rows()  # or the newcomer would get these twice
        self._check_seat(viewer)
        if viewer.dismissal is None:
            viewer.send_pieces(
                b'{"type":"state","now":%d,"room":' % now,
                self._room.hand_to(viewer),
                f',"me":{viewer.me},"rows":['.encode(),
                self.leaderboard.all_rows(),
                b"]}",
            )
            viewer.live = True

    async def turn_to_leave(self) -> None:
        """A whole room can lose its network at once."""
        if len(self.viewers) > BIG_ROOM:
            await self._fanout.turn(BYTES_PER_LEAVER)

    def report_closed(self, connection: int) -> None:
        """Not while that report is on its way: each announcement until then would repeat it."""

        def reported(outcome: Outcome) -> None:
            self._closing.discard(connection)
            self._resync_if_failed(outcome)

        if connection not in self._closing:
            self._closing.add(connection)
            away = Presence(code=self.code, connection=connection, connected=False)
            self._link.submit(away, reported)

    def resync(self) -> None:
        RESYNCS.inc()
        self.wants_resync, self._resynced_at = False, monotonic()
        self._link.submit(Resync(code=self.code), self._resync_if_failed)

    def _resync_if_failed(self, outcome: Outcome) -> None:
        """The next heartbeat then fetches the whole room to compare with."""
        self.wants_resync |= outcome.problem is not None

    def rewind(self, number: int, announced: int) -> None:
        """Redis may have lost the changes after `number`, so accept those numbers again."""
        self.leaderboard.rewind(number)
        self.announced, self.wants_resync = min(self.announced, announced), True
        for viewer in self.viewers.values():
            viewer.me_at = min(viewer.me_at, number)
            if viewer.seated_at > number:
                viewer.dismiss(Close.RESTART)

    def take(self, event: Event) -> None:
        if isinstance(event, Rows):
            self._link.tick.count_change(monotonic())
            self.leaderboard.merge(event)
            self._send_rows_soon()
        elif isinstance(event, EncodedScored):
            if self._room.take_results(event):
                self._send_rows()
                self._send_room()
        elif event.number >= self.announced:
            self._announcement, self.announced = event, event.number
            self._room.take_view(event.room)
            self._send_room()
            self._report_closed_seats(event)
        if self._heard:
            self._heard.set()
            self._heard = None

    def _send_room(self) -> None:
        self._fanout.add(map(self._bring_up_to_date, [*self.viewers.values()]))

    def _bring_up_to_date(self, viewer: Viewer) -> int:
        """Sends what is the latest by the viewer's turn, and returns its size."""
        me_changed = viewer.live and self._check_seat(viewer)
        if viewer.live and self._room.is_news_to(viewer):
            room = self._room.hand_to(viewer)
            rest = f',"me":{viewer.me}}}' if me_changed or not viewer.lean else "}"
            return viewer.send_pieces(b'{"type":"update","room":', room, rest.encode())
        if me_changed:
            return viewer.send_pieces(f'{{"type":"update","me":{viewer.me}}}'.encode())
        return 0

    def _check_seat(self, viewer: Viewer) -> bool:
        """Dismisses a viewer that has lost its seat, or updates its `me`. True if `me` changed."""
        announcement = self._announcement
        if announcement is None or announcement.number < viewer.seated_at:
            return False
        seat = announcement.seats.get(viewer.player)
        if seat is None:
            viewer.dismiss(Close.REMOVED)
        elif seat.generation != viewer.generation:
            viewer.dismiss(
                Close.SEAT_TAKEN if seat.generation > viewer.generation else Close.RESTART
            )
        else:
            if not seat.connected:
                back = Presence(code=self.code, connection=viewer.connection, connected=True)
                self._link.submit(back, self._resync_if_failed)
            return viewer.take_me(announcement.me_of(seat), announcement.number)
        return False

    def _report_closed_seats(self, announcement: Announcement) -> None:
        for seat in announcement.seats.values():
            ours = seat.gateway == self._gateway and seat.connected
            if ours and seat.connection not in self.viewers:
                self.report_closed(seat.connection)

    def _send_rows_soon(self) -> None:
        if self._rows_timer or not self.leaderboard.has_unsent:
            return
        every = BIG_ROOM_ROWS_EVERY_SECONDS if len(self.viewers) > BIG_ROOM else ROWS_EVERY_SECONDS
        now = monotonic()
        every = max(every, self._load.strain(now) * OVERLOADED_ROWS_EVERY_SECONDS)
        wait = self._rows_sent_at + every - now
        if wait > 0:
            self._rows_timer = asyncio.get_running_loop().call_later(wait, self._send_rows)
        else:
            self._send_rows()

    def _send_rows(self) -> None:
        if self._rows_timer:
            self._rows_timer.cancel()
            self._rows_timer = None
        if self._fanout.is_busy:  # they gather meanwhile, and a newer row replaces an older one
            loop = asyncio.get_running_loop()
            self._rows_timer = loop.call_later(BIG_ROOM_ROWS_EVERY_SECONDS, self._send_rows)
        elif self.leaderboard.has_unsent:
            self._rows_sent_at = monotonic()
            self.broadcast(*map(frame, self.leaderboard.take_unsent()))

    def broadcast(self, plain: bytes, lean: bytes = b"") -> None:
        """Writes frames to every socket. Lean ones get `lean`, if that is given."""
        lean, viewers = lean or plain, self.viewers.values()
        if len(viewers) > BIG_ROOM or self._fanout.is_busy:
            self._fanout.add(_written(plain, lean, [viewer for viewer in viewers if viewer.live]))
            return
        seconds = self._link.tick.rows_seconds
        for viewer in viewers:
            if viewer.live:
                viewer.writer.write_within(seconds, lean if viewer.lean else plain)


def _written(plain: bytes, lean: bytes, viewers: list[Viewer]) -> Iterator[int]:
    for viewer in viewers:
        frames = lean if viewer.lean else plain
        viewer.writer.write(frames)
        yield len(frames)
