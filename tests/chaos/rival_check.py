"""Computer players send nothing, so their moves are held against their plans, not the ledger."""

from math import inf

from loadtests.harness.scorer import Board
from sixtries_rules.bot_pace import plan_of
from sixtries_rules.bot_play import wake_at
from sixtries_rules.progress import progress_of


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


def misreported(header, bot, results):
    """The results show the boards that are stored."""
    progress = progress_of(header, bot)
    stored = [*(board.guesses.split() for board in progress.boards), progress.guesses]
    [line] = (line for line in results["standings"] if line["player"] == bot.id)
    for puzzle, answer, board in zip(line["puzzles"], results["answers"], stored, strict=False):
        if (puzzle["guesses"], puzzle["outcome"] == "solved") != (len(board), answer in board):
            yield f"{header.code} {bot.id}: {board} is stored, but {puzzle} is shown"


def boards_shown(results):
    """For the scorer: boards with the outcomes that the results show, solved at any time."""

    def board(puzzle, answer):
        texts = [""] * puzzle["guesses"]
        if puzzle["outcome"] == "solved":
            texts[-1] = answer
        return Board([{"text": text} for text in texts], puzzle["outcome"] == "skipped", (0, inf))

    return {
        line["player"]: dict(enumerate(map(board, line["puzzles"], results["answers"])))
        for line in results["standings"]
        if "bot" in line
    }


def unsettled(match):
    if match.results["ended"] == "done" and match.settings["mode"] == "marathon":
        for line in match.results["standings"]:
            if "bot" in line and not line["guesses"]:
                yield f"a computer player was never settled: {line}"
