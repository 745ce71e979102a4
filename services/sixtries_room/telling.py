"""Publishes stored changes, and then answers the jobs that made them."""

from typing import NamedTuple

from sixtries_protocol.room_out import Announcement, room_subject
from sixtries_protocol.scoring import TOTALS, RoomTotals, Totals
from sixtries_room.outbox import Outbox
from sixtries_rules import standings
from sixtries_runtime.bus import Bus


class Events(NamedTuple):
    outbox: Outbox
    announcement: Announcement | None
    totals: RoomTotals | None


def events_of(outbox: Outbox) -> Events:
    return Events(outbox, outbox.announcement(), outbox.totals())


async def tell(bus: Bus, changes: list[Events]) -> None:
    complete = []
    for outbox, announcement, totals in changes:
        subject = room_subject(outbox.draft.code)
        if announcement:
            await bus.publish(subject, announcement)
        if totals and totals.complete:
            complete.append(totals)
        elif totals:  # making a guess's row costs less than waking scoring for it
            await bus.publish(subject, standings.rows(totals))
    if complete:
        await bus.publish(TOTALS, Totals(rooms=complete))
    for outbox, _, _ in changes:
        outbox.reply()
        outbox.record()
