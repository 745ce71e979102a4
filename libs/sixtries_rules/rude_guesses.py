"""The guesses that a projector must not show to a class."""

from sixtries_protocol.room_in import PlayedPuzzle
from sixtries_rules.name_filter import plain
from sixtries_rules.state import Limits


def rude_guesses(puzzle: PlayedPuzzle, limits: Limits) -> list[str]:
    """Those that the name filter or the operator lists. A place's code is never one."""
    if puzzle.game != "word":
        return []
    blocked, listed = {*map(plain, limits.blocked_words)}, limits.name_filter
    guesses = {guess for board in puzzle.boards for guess in board.guesses} - {puzzle.answer}
    return sorted(
        guess for guess in guesses if plain(guess) in blocked or (listed and listed.is_rude(guess))
    )
