"""Computer players send nothing, so their moves are held against their plans, not the ledger."""

from sixtries_rules.bot_pace import plan_of
from sixtries_rules.bot_play import wake_at
from sixtries_rules.progress import progress_of
from tests.chaos.ledger import guesses_in


def overdue(stored, now):
    at = wake_at(stored, now)
    return "a computer player has not moved" if at is not None and at <= now else None


def miscounts(header, bot):
    """A move that was lost or made twice would leave a board that its plan does not begin with."""
    progress, planned = progress_of(header, bot), plan_of(header, bot).boards
    boards = [*(board.guesses for board in progress.boards), " ".join(progress.guesses)]
    for number, board in enumerate(boards):
        if board and not planned[number].startswith(board):
            yield f"{header.code} {bot.id}: {board} was played, but {planned[number]} planned"
    if sum(len(board.split()) for board in boards) != progress.tally.guesses:
        yield f"{header.code} {bot.id}: {boards} are counted as {progress.tally}"


def mismatches(match):
    """The scorer needs every player's moves, so here only the counts are checked."""
    for line in match.results["standings"]:
        shown = [puzzle["guesses"] for puzzle in line["puzzles"]]
        boards = match.boards(line["player"])
        sent = [len(guesses_in(boards[number])) for number in range(len(shown))]
        if sum(shown) != line["guesses"] or ("bot" not in line and shown != sent):
            yield f"wrong count of guesses: {line}, and the ledger says {sent}"
        ended_in_time = match.results["ended"] == "done" and match.settings["mode"] == "marathon"
        if "bot" in line and ended_in_time and not line["guesses"]:
            yield f"a computer player was never settled: {line}"
