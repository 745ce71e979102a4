"""Publishes stored changes, and answers the jobs that made them."""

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
    for outbox, announcement, _ in changes:
        if announcement:
            await bus.publish(room_subject(outbox.draft.code), announcement)
    # Queued before the rows are published, the replies leave in one write with them.
    for outbox, _, _ in changes:
        outbox.reply()
        outbox.record()
    totals = [each.totals for each in changes if each.totals]
    # Making a guess's row costs less than waking scoring for it.
    await bus.publish_all(
        [(room_subject(room.code), standings.rows(room)) for room in totals if not room.complete]
    )
    if complete := [room for room in totals if room.complete]:
        await bus.publish(TOTALS, Totals(rooms=complete))
