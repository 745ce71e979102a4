"""A guess and a skip."""

from msgspec.structs import replace

from sixtries_modes import MODES
from sixtries_protocol.client_in import Guess, Skip
from sixtries_protocol.errors import Refusal
from sixtries_protocol.scoring import Tally
from sixtries_rules.games import Game
from sixtries_rules.pacing import pacing_of
from sixtries_rules.policy import policy_of
from sixtries_rules.progress import awaits_unlock, close_board, is_done, progress_of, round_of
from sixtries_rules.state import Header, Judged, Member, Moment, Progress, Room

TRIES = 6


def guess(
    room: Room, member: Member, command: Guess, game: Game, moment: Moment
) -> tuple[Room, Judged]:
    header = room.header
    progress = _open_progress(header, member, command)
    answer = header.answers[command.round]
    verdict = game.judge(command.text, answer, progress.tries)
    progress = replace(
        progress,
        guesses=(*progress.guesses, verdict.guess),
        tries=(*progress.tries, verdict.tried),
        grid=(*(progress.grid if progress.tries else ()), verdict.glimpse),
        tally=replace(progress.tally, guesses=progress.tally.guesses + 1),
    )
    if verdict.guess == answer:
        room, tally = _credit_solve(room, member, progress, moment)
        progress = close_board(replace(progress, tally=tally), "solved")
    elif len(progress.tries) == TRIES:
        progress = close_board(progress, "missed")
    return _with_progress(room, member, progress), verdict.tried


def skip(room: Room, member: Member, command: Skip) -> Room:
    progress = _open_progress(room.header, member, command)
    return _with_progress(room, member, close_board(progress, "skipped"))


def stale_round() -> Refusal:
    return Refusal("stale_round", "That puzzle is not the one that you have open.")


def _open_progress(header: Header, member: Member, command: Guess | Skip) -> Progress:
    if not member.playing:
        raise Refusal("not_playing", "You are watching this game, not playing it.")
    progress = progress_of(header, member)
    if progress.tally.knocked_out and command.round > progress.tally.survived:
        raise Refusal("not_playing", "You are out, and watch the rest of this game.")
    has_puzzle = not (is_done(header, progress) or awaits_unlock(header, progress))
    if not has_puzzle or command.round != round_of(header, progress):
        raise stale_round()
    return progress


def _credit_solve(
    room: Room, member: Member, progress: Progress, moment: Moment
) -> tuple[Room, Tally]:
    header, before = room.header, progress.tally
    tally = replace(
        before,
        solved=before.solved + 1,
        guesses_on_solved=before.guesses_on_solved + len(progress.tries),
        last_solve=moment.order if policy_of(header).gathers_players else before.last_solve,
    )
    if pacing_of(header).shared_round(header) is None:
        return room, tally

    if MODES[header.settings.mode].knocks_out:
        tally = replace(tally, round_solved_in=len(progress.tries))
    ahead = len(header.first_solvers)
    if ahead < len(before.finishes):
        room = room.with_header(replace(header, first_solvers=(*header.first_solvers, member.id)))
    first, second, third = (count + (rank == ahead) for rank, count in enumerate(before.finishes))
    solve_ms = before.solve_ms + moment.now - header.round_began_at
    return room, replace(tally, solve_ms=solve_ms, finishes=(first, second, third))


def _with_progress(room: Room, member: Member, progress: Progress) -> Room:
    if room.header.waiting_for in (None, member.id) and is_done(room.header, progress):
        room.require_whole()
    return room.with_member(replace(member, progress=progress))
