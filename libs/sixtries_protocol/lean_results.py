"""Results in the lean stream: sent once, and with a character for each puzzle of a standing."""

from typing import Any, get_args

from sixtries_protocol.results_out import Outcome, PuzzleResult, Results

# In place of results that the client was sent with its last `room`.
SAME = "same"
# A puzzle is the character "0", moved on by its guesses and by this for each earlier outcome.
PER_OUTCOME = 7
_OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
_FIRST = {outcome: ord("0") + PER_OUTCOME * at for at, outcome in enumerate(_OUTCOMES)}


def packed(results: Results) -> dict[str, Any]:
    standings = [{**line, "puzzles": _pack(line["puzzles"])} for line in results["standings"]]
    return {**results, "standings": standings}


def unpacked(results: dict[str, Any]) -> dict[str, Any]:
    standings = [{**line, "puzzles": _unpack(line["puzzles"])} for line in results["standings"]]
    return {**results, "standings": standings}


def _pack(puzzles: list[PuzzleResult]) -> str:
    return bytes([_FIRST[each["outcome"]] + each["guesses"] for each in puzzles]).decode()


def _unpack(text: str) -> list[PuzzleResult]:
    numbers = (divmod(ord(character) - ord("0"), PER_OUTCOME) for character in text)
    return [{"outcome": _OUTCOMES[at], "guesses": guesses} for at, guesses in numbers]
