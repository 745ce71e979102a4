"""How a finished game's puzzles went, for whoever set them."""

from collections import Counter
from collections.abc import Sequence

from sixtries_protocol.results_out import PuzzleReport
from sixtries_rules.state import Board, FinishedGame

CONFUSIONS_NAMED = 3


def puzzle_report(game: FinishedGame, round: int, boards: Sequence[Board]) -> PuzzleReport:
    answer = game.answers[round]
    solves = [board.used for board in boards if board.outcome == "solved"]
    wrong = ([guess for guess in board.guesses.split() if guess != answer] for board in boards)
    last_wrong = Counter(sorted(guesses[-1] for guesses in wrong if guesses))
    return {
        "round": round,
        "answer": answer,
        "spelling": (game.spellings or game.answers)[round],
        "hint": game.hints[round] if game.hints else None,
        "played": sum(board.outcome != "unplayed" for board in boards),
        "solved": len(solves),
        "mean_tries": sum(solves) / len(solves) if solves else None,
        "confused_with": [
            {"guess": guess, "count": count}
            for guess, count in last_wrong.most_common(CONFUSIONS_NAMED)
        ],
    }
