"""What depends on the kind of room: admission, early end, handover of the host role, lifetime."""

from typing import Protocol

from msgspec.structs import replace

from sixtries_protocol.client_out import Handover, HandoverReason
from sixtries_protocol.errors import Refusal
from sixtries_rules.pacing import pacing_of
from sixtries_rules.progress import is_done, progress_of
from sixtries_rules.state import Header, Limits, Member, Room

ABSENCE_MS = 60_000
ROUND_ABSENCE_MS = 10_000


class RoomPolicy(Protocol):
    def check_admission(self, room: Room, limits: Limits) -> None:
        """Raises the refusal if a newcomer may not join."""

    def early_end(self, room: Room) -> tuple[Room, int | None]:
        """Also returns the time from which nobody is left to wait for, if there is one."""

    def pass_on_host_role(self, room: Room, now: int) -> tuple[Room, int | None]:
        """Also returns when to look again, if the host is away."""

    def lifetime(self, header: Header, now: int, idle_ms: int) -> int:
        """How long to keep the room after a command. `idle_ms` is the operator's setting."""


class LiveRoom:
    """A room whose members play at the same time. Absent ones are waited for only briefly."""

    def check_admission(self, room: Room, limits: Limits) -> None:
        if room.header.locked:
            raise Refusal("room_locked", "The host has locked this room.")
        if len(room.members) >= limits.max_members:
            raise Refusal("room_full", "This room is full.", limit=limits.max_members)

    def early_end(self, room: Room) -> tuple[Room, int | None]:
        header = room.header
        if header.phase != "playing":
            return room, None
        awaited = room.members.get(header.waiting_for or "")
        if awaited and awaited.connected and not is_done(header, progress_of(header, awaited)):
            return room, None

        players = room.players
        busy = [player for player in players if not is_done(header, progress_of(header, player))]
        present = [player.id for player in busy if player.connected]
        room = room.with_header(replace(header, waiting_for=present[-1] if present else None))
        somebody_finished = len(busy) < len(players) or header.first_solvers
        if present or (busy and not somebody_finished):
            return room, None
        grace = ABSENCE_MS if pacing_of(header).shared_round(header) is None else ROUND_ABSENCE_MS
        return room, max((_given_up_at(player, grace) for player in busy), default=0)

    def pass_on_host_role(self, room: Room, now: int) -> tuple[Room, int | None]:
        room = replace_departed_host(room)
        host = room.members.get(room.header.host or "")
        if host is None or host.connected or not (host.playing or host.stepped_out):
            return room, None
        if now < (due := _given_up_at(host, ABSENCE_MS)):
            return room, due
        heir = next((player for player in room.players if player.connected), host)
        return hand_over(room, heir, "left" if host.stepped_out else "away"), None

    def lifetime(self, header: Header, now: int, idle_ms: int) -> int:
        return idle_ms


_LIVE = LiveRoom()


def policy_of(header: Header) -> RoomPolicy:
    """Every room is live. Another kind is chosen here, from the room's settings."""
    return _LIVE


def hand_over(room: Room, heir: Member, reason: HandoverReason) -> Room:
    former = room.header.host
    if former == heir.id:
        return room
    handover = Handover(former=former, reason=reason) if former else None
    return room.with_header(replace(room.header, host=heir.id, handover=handover))


def replace_departed_host(room: Room) -> Room:
    if room.header.host in room.members:
        return room
    heir = min(
        (member for member in room.everyone if not member.projector),
        key=lambda member: (not member.playing, not member.connected, member.arrival),
        default=None,
    )
    if heir is None:
        return room.with_header(replace(room.header, host=None, handover=None))
    return hand_over(room, heir, "left")


def _given_up_at(absent: Member, grace: int) -> int:
    return (absent.seat.away_since or 0) + (0 if absent.stepped_out else grace)
