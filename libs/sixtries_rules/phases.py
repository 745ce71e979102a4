"""How a game moves on.

    lobby -> countdown -> playing -> finished -> lobby
                           |   ^
                           v   |  (in rounds)
                        intermission

The host starts, ends and rematches. Every other step comes from `settle`, which looks only at the
room and the time: calling it twice, or late, is safe.
"""

from msgspec.structs import replace

from sixtries_protocol.client_out import Ending
from sixtries_protocol.scoring import Finisher, GameTotals
from sixtries_rules.pacing import pacing_of
from sixtries_rules.policy import ABSENCE_MS as ABSENCE_MS
from sixtries_rules.policy import ROUND_ABSENCE_MS, policy_of
from sixtries_rules.progress import progress_of
from sixtries_rules.state import FinishedGame, Header, Limits, Room

BLITZ_ABSENCE_MS = ROUND_ABSENCE_MS
# A step later than this was delayed by an outage, so the next phase is timed from now.
PUNCTUAL_MS = 1000


def settle(room: Room, now: int, limits: Limits) -> Room:
    """Takes every step that is due, and notes when the next one will be."""
    if not room.whole and (room.header.wake_at is None or now < room.header.wake_at):
        return room
    room.require_whole()
    policy = policy_of(room.header)
    while True:
        room, early_end = policy.early_end(room)
        due = _earliest(room.header.ends_at, early_end)
        if due is None or now < due:
            break
        ended: Ending = "done" if due == early_end else "time"
        room = _next_phase(room, ended, due if now - due < PUNCTUAL_MS else now, limits)
    room, handover = policy.pass_on_host_role(room, now)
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


def _earliest(*times: int | None) -> int | None:
    return min((time for time in times if time is not None), default=None)


def _next_phase(room: Room, ended: Ending, at: int, limits: Limits) -> Room:
    header = room.header
    if header.phase != "playing":
        return room.with_header(_open_play(header, at))
    if pacing_of(header).has_next_round(header):
        ends_at = at + limits.intermission
        return room.with_header(
            replace(header, phase="intermission", ends_at=ends_at, waiting_for=None)
        )
    return finish(room, ended, at)


def _open_play(header: Header, at: int) -> Header:
    return replace(
        header,
        phase="playing",
        ends_at=at + pacing_of(header).seconds(header.settings) * 1000,
        round=header.round + (header.phase == "intermission"),
        round_began_at=at,
        first_solvers=(),
    )
