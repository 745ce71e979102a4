"""The word lists and definitions that ship with the package."""

from collections import defaultdict
from dataclasses import dataclass
from importlib.resources import files

from sixtries_protocol.client_out import Meaning
from sixtries_rules.lexicon import ENGLISH, Lexicon


@dataclass(frozen=True)
class Words:
    guesses: frozenset[str]
    answers: tuple[str, ...]
    meanings: dict[str, list[Meaning]]
    lexicon: Lexicon = ENGLISH


def load_words(blocked: frozenset[str] = frozenset()) -> Words:
    """A blocked word is no answer, but still a guess."""
    meanings = defaultdict(list)
    for line in _lines("definitions.tsv"):
        word, part_of_speech, text = line.split("\t")
        meanings[word].append(Meaning(part_of_speech=part_of_speech, text=text))
    return Words(
        guesses=frozenset(_lines("guesses.txt")),
        answers=tuple(word for word in _lines("answers.txt") if word not in blocked),
        meanings=dict(meanings),
    )


def _lines(name: str) -> list[str]:
    return (files(__package__) / "data" / name).read_text(encoding="utf-8").splitlines()
