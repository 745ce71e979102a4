"""Where a player stands.

A new round, the end and a rematch change the header alone. Each player's record catches up when
it is next read, so those changes cost the same in a room of any size.
"""

from sixtries_modes import MODES
from sixtries_rules.pacing import close_board as close_board
from sixtries_rules.pacing import pacing_of
from sixtries_rules.state import Board, FinishedGame, Header, Member, Progress


def progress_of(header: Header, member: Member) -> Progress:
    progress = member.progress
    if progress.match != header.match:
        progress = Progress(header.match)
    return pacing_of(header).caught_up(header, progress) if member.playing else progress


def round_of(header: Header, progress: Progress) -> int:
    shared = pacing_of(header).shared_round(header)
    return len(progress.boards) if shared is None else shared


def is_done(header: Header, progress: Progress) -> bool:
    """With the game or, where all play together, with this round."""
    if header.phase == "finished":
        return True
    return pacing_of(header).has_played_all(header, progress) or is_out(header, progress)


def awaits_unlock(header: Header, progress: Progress) -> bool:
    """Whether the player has closed every puzzle that is unlocked."""
    return header.unlocked is not None and len(progress.boards) >= header.unlocked


def is_out(header: Header, progress: Progress) -> bool:
    out_on = MODES[header.settings.mode].out_on
    if progress.tally.knocked_out or not out_on:
        return progress.tally.knocked_out
    # Shared rounds go on without those who are out, and add unplayed boards to their records.
    played = (board.outcome for board in reversed(progress.boards) if board.outcome != "unplayed")
    return next(played, None) in out_on


def sits_out_round(header: Header, progress: Progress) -> bool:
    """Whether the player went out before the shared round that is being played."""
    shared = pacing_of(header).shared_round(header)
    return shared is not None and len(progress.boards) <= shared and is_out(header, progress)


def every_board(game: FinishedGame, player: str) -> tuple[Board, ...]:
    """One for each puzzle, those that the player never reached included."""
    played = game.boards[player]
    return played + (Board("unplayed", 0, ""),) * (len(game.answers) - len(played))
