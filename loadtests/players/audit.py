"""Holds a game's clues and results against what its bots did."""

from collections.abc import Iterator

from loadtests.harness import scorer
from loadtests.players.guessers import Guesser
from sixtries_protocol.client_out import Results


def mistakes(mode: str, guesser: Guesser, played: scorer.Played, results: Results) -> Iterator[str]:
    yield from (kind for kind, _ in scorer.mistakes(mode, played, results, guesser.guess_in))
    for boards in played.values():
        for number, board in boards.items():
            if not all(guesser.is_true(each, results["answers"][number]) for each in board.tries):
                yield "a clue does not fit the answer"
