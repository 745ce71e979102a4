"""How a game moves on.

    lobby -> countdown -> playing -> finished -> lobby
                           |   ^
                           v   |  (in rounds)
                        intermission

An open game has no countdown.

The host starts, ends and rematches, and can end an intermission. Every other step comes from
`settle`, which looks only at the room and the time: calling it twice, or late, is safe.
"""

from msgspec.structs import replace

from sixtries_protocol.results_out import Ending
from sixtries_protocol.scoring import Finisher, GameTotals
from sixtries_rules import intermissions
from sixtries_rules.elimination import is_decided, knock_out
from sixtries_rules.pacing import pacing_of
from sixtries_rules.policy import ABSENCE_MS as ABSENCE_MS
from sixtries_rules.policy import ROUND_ABSENCE_MS, entrants, policy_of, replace_departed_host
from sixtries_rules.progress import progress_of
from sixtries_rules.state import FinishedGame, Header, Limits, Room

BLITZ_ABSENCE_MS = ROUND_ABSENCE_MS  # its name in the first release
# A step later than this was delayed by an outage, so the next phase is timed from now.
PUNCTUAL_MS = 1000


def settle(room: Room, now: int, limits: Limits) -> Room:
    """Takes every step that is due, and notes when the next one will be."""
    if not room.whole and (room.header.wake_at is None or now < room.header.wake_at):
        return room
    room.require_whole()
    room, policy = replace_departed_host(room), policy_of(room.header)
    if room.header.phase == "intermission" and is_decided(room):  # the others have left
        room = finish(room, "done", now)
    while True:
        room, early_end = policy.early_end(room)
        due = _earliest(room.header.ends_at, early_end, intermissions.gives_up_on_host_at(room))
        if due is None or now < due:
            break
        ended: Ending = "done" if due == early_end else "time"
        room = next_phase(room, ended, due if now - due < PUNCTUAL_MS else now, limits)
    room = room.with_header(_unlock(room.header, now, limits))
    room, handover = policy.pass_on_host_role(room, now)
    wake_at = _earliest(due, handover, room.header.opens_at)
    return room.with_header(replace(room.header, wake_at=wake_at))


def finish(room: Room, ended: Ending = "host", at: int | None = None) -> Room:
    header = replace(
        room.header,
        phase="finished",
        ends_at=None,
        waiting_for=None,
        unlocked=None,
        opens_at=None,
        round_counts=None,
        earliest_round_at=None,
    )
    played = [(player, progress_of(header, player)) for player in room.players]
    finishers = tuple(
        Finisher(
            player.id,
            player.name,
            player.id == header.list_author,
            progress.tally,
            player.team,
            bot=player.bot,
        )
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
        header.spellings,
        header.hints,
        header.settings,
        challenge=header.challenger is not None,
        catch_up=header.catch_up,
    )
    return replace(room.with_header(header), just_finished=game)


def _earliest(*times: int | None) -> int | None:
    return min((time for time in times if time is not None), default=None)


def next_phase(room: Room, ended: Ending, at: int, limits: Limits) -> Room:
    header = room.header
    if header.phase != "playing":
        return room.with_header(open_play(header, at, limits))
    played, room = entrants(room), knock_out(room)
    if pacing_of(header).has_next_round(header) and not is_decided(room):
        return intermissions.begin(room, played, at, limits)
    # After an outage `at` is late, but no move was taken past the deadline.
    return finish(room, ended, header.ends_at if ended == "time" else at)


def _unlock(header: Header, now: int, limits: Limits) -> Header:
    """Days count from the start, so an outage puts off no later one."""
    while header.opens_at is not None and header.opens_at <= now:
        puzzles = header.settings.puzzles
        unlocked = min((header.unlocked or 0) + header.settings.per_day, puzzles)
        opens_at = header.opens_at + limits.day if unlocked < puzzles else None
        header = replace(header, unlocked=unlocked, opens_at=opens_at)
    return header


def open_play(header: Header, at: int, limits: Limits) -> Header:
    return replace(
        policy_of(header).with_clock(header, at, limits),
        phase="playing",
        round=header.round + (header.phase == "intermission"),
        round_began_at=at,
        first_solvers=(),
        round_counts=None,
        earliest_round_at=None,
    )
