"""Writes a language's files, and keeps the record of which answers have been read."""

import hashlib
from collections.abc import Iterable

from sixtries_protocol.game_settings import DRAWN_LENGTHS
from tools.sources import ROOT
from tools.words.labels import HERE
from tools.words.lists import Lists, rude_guesses

DATA = ROOT / "services/sixtries_dictionary/data"


def write(language: str, lists: Lists) -> None:
    (DATA / language).mkdir(exist_ok=True)
    rude = rude_guesses(language, lists.guesses, lists.answers)
    (DATA / language / "rude.txt").write_bytes(_bytes(sorted(rude)))
    for length in DRAWN_LENGTHS:
        files = {
            f"guesses-{length}.txt": sorted(word for word in lists.guesses if len(word) == length),
            f"answers-{length}.txt": sorted(
                spelling for word, spelling in lists.answers.items() if len(word) == length
            ),
            f"meanings-{length}.tsv": [
                f"{word}\t{part}\t{text}"
                for word in sorted(lists.meanings)
                if len(word) == length
                for part, text in lists.meanings[word]
            ],
        }
        for name, lines in files.items():
            if lines:
                (DATA / language / name).write_bytes(_bytes(lines))


def shipped_answers(language: str) -> set[str]:
    paths = (DATA / language).glob("answers-*.txt")
    return {word for path in paths for word in path.read_text(encoding="utf-8").split()}


def were_read(language: str, answers: Iterable[str]) -> bool:
    record = HERE / language / "read.sha256"
    return record.exists() and record.read_bytes() == _digest(answers)


def record_as_read(language: str, answers: Iterable[str]) -> None:
    (HERE / language / "read.sha256").write_bytes(_digest(answers))


def _digest(answers: Iterable[str]) -> bytes:
    return _bytes([hashlib.sha256(_bytes(sorted(answers))).hexdigest()])


def _bytes(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()
