"""What depends on the kind of room: the clock, admission, early end, handover, lifetime."""

from typing import Protocol

from msgspec.structs import replace

from sixtries_protocol.client_out import Handover, HandoverReason
from sixtries_protocol.errors import Refusal
from sixtries_rules.bot_pace import bots_in, moves_due
from sixtries_rules.pacing import pacing_of
from sixtries_rules.progress import is_done, progress_of, sits_out_round
from sixtries_rules.state import Header, Limits, Member, Room

ABSENCE_MS = 60_000
ROUND_ABSENCE_MS = 10_000
DAYS_KEPT = 7


class RoomPolicy(Protocol):
    # Whether everybody plays at the same time, so that there is a countdown and time can rank.
    gathers_players: bool
    # Commands of the lobby that are also taken during the game.
    also_while_playing: tuple[str, ...]

    def with_clock(self, header: Header, at: int, limits: Limits) -> Header:
        """Sets the deadlines of play that opens at that time."""

    def has_left(self, member: Member) -> bool:
        """Whether the rematch removes them."""

    def check_admission(self, room: Room, limits: Limits) -> None:
        """Raises the refusal if a newcomer may not join."""

    def early_end(self, room: Room) -> tuple[Room, int | None]:
        """Also returns the time from which nobody is left to wait for, if there is one."""

    def pass_on_host_role(self, room: Room, now: int) -> tuple[Room, int | None]:
        """Also returns when to look again, if the host is away."""

    def lifetime(self, header: Header, now: int, idle_ms: int, limits: Limits) -> int:
        """How long to keep the room after a command. `idle_ms` is the operator's setting."""


class LiveRoom:
    """A room whose members play at the same time. Absent ones are waited for only briefly."""

    gathers_players = True
    also_while_playing: tuple[str, ...] = ()

    def with_clock(self, header: Header, at: int, limits: Limits) -> Header:
        return replace(header, ends_at=at + pacing_of(header).seconds(header.settings) * 1000)

    def has_left(self, member: Member) -> bool:
        return member.stepped_out and not member.connected

    def check_admission(self, room: Room, limits: Limits) -> None:
        _check_admission(room, len(room.members), limits)

    def early_end(self, room: Room) -> tuple[Room, int | None]:
        room, at = people_done_at(room)
        # Their alarm rings at that time, and makes every move that they have left.
        return room, None if at is not None and moves_due(room) else at

    def pass_on_host_role(self, room: Room, now: int) -> tuple[Room, int | None]:
        room = replace_departed_host(room)
        host = room.members.get(room.header.host or "")
        if host is None or host.connected or not (host.playing or host.stepped_out):
            return room, None
        if now < (due := _given_up_at(host, ABSENCE_MS)):
            return room, due
        heir = next((player for player in room.players if player.connected), host)
        return hand_over(room, heir, "left" if host.stepped_out else "away"), None

    def lifetime(self, header: Header, now: int, idle_ms: int, limits: Limits) -> int:
        return max(idle_ms, (header.keep_until or 0) - now)


class OpenRoom:
    """A room that stays open for days. Being away means nothing here."""

    gathers_players = False
    # Most players never see the lobby.
    also_while_playing: tuple[str, ...] = ("set_team",)

    def with_clock(self, header: Header, at: int, limits: Limits) -> Header:
        ends_at = at + header.settings.days * limits.day
        header = replace(header, ends_at=ends_at, keep_until=ends_at + DAYS_KEPT * limits.day)
        return replace(header, unlocked=0, opens_at=at) if header.settings.per_day else header

    def has_left(self, member: Member) -> bool:
        return not member.token_hash

    def check_admission(self, room: Room, limits: Limits) -> None:
        # Carried rows take no seat, or a full class could not be challenged.
        _check_admission(room, sum(bool(each.token_hash) for each in room.everyone), limits)

    def early_end(self, room: Room) -> tuple[Room, int | None]:
        return room, None

    def pass_on_host_role(self, room: Room, now: int) -> tuple[Room, int | None]:
        return replace_departed_host(room), None

    def lifetime(self, header: Header, now: int, idle_ms: int, limits: Limits) -> int:
        return max(idle_ms, DAYS_KEPT * limits.day, (header.keep_until or 0) - now)


_LIVE, _OPEN = LiveRoom(), OpenRoom()


def policy_of(header: Header) -> RoomPolicy:
    return _OPEN if header.settings.days else _LIVE


def entrants(room: Room) -> list[Member]:
    """The players, but for those who sit out the shared round that is being played."""
    header = room.header
    return [each for each in room.players if not sits_out_round(header, progress_of(header, each))]


def people_done_at(room: Room) -> tuple[Room, int | None]:
    """In a live room, the time from which no person is left to wait for, if there is one."""
    header = room.header
    if header.phase != "playing":
        return room, None
    awaited = room.members.get(header.waiting_for or "")
    if awaited and awaited.connected and not is_done(header, progress_of(header, awaited)):
        return room, None

    players = [player for player in entrants(room) if not player.bot]
    busy = [player for player in players if not is_done(header, progress_of(header, player))]
    present = [player.id for player in busy if player.connected]
    room = room.with_header(replace(header, waiting_for=present[-1] if present else None))
    bots = {bot.id for bot in bots_in(room)}
    somebody_finished = len(busy) < len(players) or not bots.issuperset(header.first_solvers)
    if present or (busy and not somebody_finished):
        return room, None
    grace = ABSENCE_MS if pacing_of(header).shared_round(header) is None else ROUND_ABSENCE_MS
    return room, max((_given_up_at(player, grace) for player in busy), default=0)


def can_host(member: Member) -> bool:
    return bool(member.token_hash) and not member.projector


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
        (member for member in room.everyone if can_host(member)),
        key=lambda member: (not member.playing, not member.connected, member.arrival),
        default=None,
    )
    if heir is None:
        return room.with_header(replace(room.header, host=None, handover=None))
    return hand_over(room, heir, "left")


def _check_admission(room: Room, seated: int, limits: Limits) -> None:
    if room.header.locked:
        raise Refusal("room_locked", "The host has locked this room.")
    if seated >= limits.max_members:
        raise Refusal("room_full", "This room is full.", limit=limits.max_members)


def _given_up_at(absent: Member, grace: int) -> int:
    return (absent.seat.away_since or 0) + (0 if absent.stepped_out else grace)
