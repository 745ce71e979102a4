"""What a try left, and which guess would have left clearly fewer."""

from dataclasses import dataclass
from functools import lru_cache
from heapq import nlargest

from sixtries_dictionary.candidates import Candidates
from sixtries_protocol.client_out import WordTry
from sixtries_rules.colours import colours
from sixtries_rules.turns import TRIES

MOST_NAMED = 10
# A better guess leaves at most this share of what the player's does, and at least one word fewer.
CLEARLY = 0.6
# How many words are tried in full: of all that may be guessed, and of those that still fit.
SHORTLIST, FITTING_SHORTLIST = 40, 20
# After the first try they are tried on at most this many words, which bounds a board's cost.
SAMPLE = 160
# A class opens the same review many times, and many of its boards begin alike.
CACHED_TRIES = 4096
_HEAVIEST = 4095

# Each try's text and colours, in a form that can be a cache's key.
_Board = tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Advice:
    """`possible` counts the words that fitted after a try, and `remaining` names some."""

    possible: int
    remaining: list[str]
    better: str | None


@lru_cache(CACHED_TRIES)
def advise(answers: Candidates, answer: str, guesses: tuple[str, ...], hard: bool) -> Advice:
    """On the last of `guesses`. A host's own answer counts as possible, listed or not."""
    board = tuple((guess, colours(guess, answer)) for guess in guesses)
    after = _left(answers, answer, board)
    better = None if guesses[-1] == answer else _better(answers, answer, board, hard)
    return Advice(len(after), _evenly(after, MOST_NAMED), better)


def forget() -> None:
    """Empties the caches, so that a board's full cost can be measured."""
    advise.cache_clear()
    _best.cache_clear()


def _left(answers: Candidates, answer: str, board: _Board) -> list[str]:
    listed = answers.fitting(_tries(board))
    return listed if answer in listed else sorted([*listed, answer])


def _better(answers: Candidates, answer: str, board: _Board, hard: bool) -> str | None:
    earlier, (guess, _) = board[:-1], board[-1]
    words = _left(answers, answer, earlier)
    # On the last try, every word that fits has the same chance.
    if len(board) == TRIES and guess in words:
        return None
    left = _left_by(answers, answer, earlier, guess)
    enough = min(left * CLEARLY, left - len(words))
    # No guess leaves less than one word, so a good one needs no search.
    if enough < len(words):
        return None
    best = _best(answers, earlier, hard)
    return best if best and _left_by(answers, answer, earlier, best) <= enough else None


def _left_by(answers: Candidates, answer: str, earlier: _Board, guess: str) -> int:
    listed = answers.left_by(guess, _tries(earlier))
    alike = answers.fitting(_tries((*earlier, (guess, colours(guess, answer)))))
    # An unlisted answer makes its group one larger.
    return listed if answer in alike else listed + 2 * len(alike) + 1


@lru_cache(CACHED_TRIES)
def _best(answers: Candidates, board: _Board, hard: bool) -> str | None:
    """The next guess, from the colours alone. Only the most promising words are tried in full.

    A word is promising if its traits each divide the fitting words about in half.
    """
    fitting = answers.fitting(_tries(board))
    if not fitting:
        return None
    left = Candidates(_evenly(fitting, SAMPLE)) if board else answers
    size = len(left.words)
    weights = {
        trait: _HEAVIEST * 4 * count * (size - count) // size**2
        for trait, count in left.trait_counts().items()
    }
    promise = answers.scores(weights).__getitem__
    shortlist = nlargest(FITTING_SHORTLIST, fitting, key=promise)
    if len(board) < TRIES - 1:
        allowed = answers.allowed_in_hard_mode(_tries(board)) if hard else answers.words
        shortlist += nlargest(SHORTLIST, allowed, key=promise)
    # Of equal words the first is taken, which is one that could be the answer.
    return min(dict.fromkeys(shortlist), key=left.left_by)


def _evenly(words: list[str], most: int) -> list[str]:
    count = min(most, len(words))
    return [words[at * len(words) // count] for at in range(count)]


def _tries(board: _Board) -> list[WordTry]:
    return [WordTry(text=text, colours=marks) for text, marks in board]
