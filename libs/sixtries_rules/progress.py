"""Where a player stands.

A new round, the end and a rematch change the header alone. Each player's record catches up when
it is next read, so those changes cost the same in a room of any size.
"""

from msgspec.structs import replace

from sixtries_protocol.client_out import Outcome
from sixtries_rules.state import Board, FinishedGame, Header, Member, Progress


def close_board(progress: Progress, outcome: Outcome) -> Progress:
    board = Board(outcome, len(progress.guesses), " ".join(progress.guesses))
    return Progress(
        progress.match,
        boards=(*progress.boards, board),
        previous=progress.tries,
        grid=progress.grid,
        tally=progress.tally,
    )


def progress_of(header: Header, member: Member) -> Progress:
    progress = member.progress
    if progress.match != header.match:
        progress = Progress(header.match)
    if not member.playing:
        return progress
    if header.settings.mode != "blitz":
        out_of_time = header.phase == "finished" and progress.tries
        return close_board(progress, "unfinished") if out_of_time else progress

    rounds_over = header.round + (header.phase in ("intermission", "finished"))
    while len(progress.boards) < rounds_over:
        progress = close_board(progress, "unfinished" if progress.tries else "unplayed")
    on_this_round = progress.previous if len(progress.boards) > header.round else progress.tries
    return replace(progress, grid=()) if progress.grid and not on_this_round else progress


def round_of(header: Header, progress: Progress) -> int:
    return header.round if header.settings.mode == "blitz" else len(progress.boards)


def is_done(header: Header, progress: Progress) -> bool:
    """With the game; in Blitz, with this round."""
    settings, boards = header.settings, progress.boards
    if header.phase == "finished":
        return True
    if settings.mode == "blitz":
        return len(boards) > header.round
    return len(boards) >= settings.puzzles or is_out(header, progress)


def is_out(header: Header, progress: Progress) -> bool:
    if header.settings.mode != "survival" or not progress.boards:
        return False
    return progress.boards[-1].outcome in ("missed", "skipped")


def every_board(game: FinishedGame, player: str) -> tuple[Board, ...]:
    """One for each puzzle, those that the player never reached included."""
    played = game.boards[player]
    return played + (Board("unplayed", 0, ""),) * (len(game.answers) - len(played))
