"""How a game moves on.

    lobby -> countdown -> playing -> finished -> lobby
                           |   ^
                           v   |  (Blitz)
                        intermission

The host starts, ends and rematches. Every other step comes from `settle`, which looks only at the
room and the time: calling it twice, or late, is safe.
"""

from msgspec.structs import replace

from sixtries_protocol.client_out import Ending, Handover, HandoverReason
from sixtries_protocol.scoring import Finisher, GameTotals
from sixtries_rules.progress import is_done, progress_of
from sixtries_rules.state import FinishedGame, Header, Limits, Member, Room

ABSENCE_MS = 60_000
BLITZ_ABSENCE_MS = 10_000
# A step that comes later than this was held up by an outage, which must not eat playing time.
PUNCTUAL_MS = 1000


def settle(room: Room, now: int, limits: Limits) -> Room:
    """Takes every step that is due, and notes when the next one will be."""
    if not room.whole and (room.header.wake_at is None or now < room.header.wake_at):
        return room
    room.require_whole()
    while True:
        room, early_end = _watch_for_early_end(room)
        due = _earliest(room.header.ends_at, early_end)
        if due is None or now < due:
            break
        ended: Ending = "done" if due == early_end else "time"
        room = _next_phase(room, ended, due if now - due < PUNCTUAL_MS else now, limits)
    room, handover = _pass_on_host_role(room, now)
    return room.with_header(replace(room.header, wake_at=_earliest(due, handover)))


def finish(room: Room, ended: Ending = "host", at: int | None = None) -> Room:
    header = replace(room.header, phase="finished", ends_at=None, waiting_for=None)
    played = [(player, progress_of(header, player)) for player in room.players]
    finishers = tuple(
        Finisher(player.id, player.name, player.id == header.list_author, progress.tally)
        for player, progress in played
    )
    game = FinishedGame(
        header.settings.game,
        header.answers,
        GameTotals(header.match, header.settings.mode, finishers),
        {player.id: progress.boards for player, progress in played},
        ended,
        at,
        {member.id: member.name for member in room.everyone if not member.playing},
    )
    return replace(room.with_header(header), just_finished=game)


def hand_over(room: Room, heir: Member, reason: HandoverReason) -> Room:
    former = room.header.host
    if former == heir.id:
        return room
    handover = Handover(former=former, reason=reason) if former else None
    return room.with_header(replace(room.header, host=heir.id, handover=handover))


def _earliest(*times: int | None) -> int | None:
    return min((time for time in times if time is not None), default=None)


def _next_phase(room: Room, ended: Ending, at: int, limits: Limits) -> Room:
    header = room.header
    if header.phase != "playing":
        return room.with_header(_open_play(header, at))
    if header.settings.mode == "blitz" and header.round + 1 < header.settings.rounds:
        ends_at = at + limits.intermission
        return room.with_header(
            replace(header, phase="intermission", ends_at=ends_at, waiting_for=None)
        )
    return finish(room, ended, at)


def _open_play(header: Header, at: int) -> Header:
    settings = header.settings
    seconds = settings.seconds if settings.mode == "blitz" else settings.minutes * 60
    return replace(
        header,
        phase="playing",
        ends_at=at + seconds * 1000,
        round=header.round + (header.phase == "intermission"),
        round_began_at=at,
        first_solvers=(),
    )


def _watch_for_early_end(room: Room) -> tuple[Room, int | None]:
    """The time from which nobody is left to wait for, if there is one."""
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
    grace = BLITZ_ABSENCE_MS if header.settings.mode == "blitz" else ABSENCE_MS
    return room, max((_given_up_at(player, grace) for player in busy), default=0)


def _given_up_at(absent: Member, grace: int) -> int:
    return (absent.seat.away_since or 0) + (0 if absent.stepped_out else grace)


def _pass_on_host_role(room: Room, now: int) -> tuple[Room, int | None]:
    """Also returns when an absent host's time will be up."""
    host = room.members.get(room.header.host or "")
    if host is None:
        heir = min(
            (member for member in room.everyone if not member.projector),
            key=lambda member: (not member.playing, not member.connected, member.arrival),
            default=None,
        )
        if heir is None:
            return room.with_header(replace(room.header, host=None, handover=None)), None
        return _pass_on_host_role(hand_over(room, heir, "left"), now)
    if host.connected or not (host.playing or host.stepped_out):
        return room, None
    if now < (due := _given_up_at(host, ABSENCE_MS)):
        return room, due
    heir = next((player for player in room.players if player.connected), host)
    return hand_over(room, heir, "left" if host.stepped_out else "away"), None
