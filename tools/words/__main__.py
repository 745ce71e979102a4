"""Derives the dictionary service's data files: `python -m tools.words`."""

from collections.abc import Iterable

from tools.sources import ROOT, unpacked
from tools.words import vocabulary
from tools.words.labels import read_labels
from tools.words.meanings import Meanings
from tools.words.packages import WORDNET
from tools.words.wordnet import WordNet

DATA = ROOT / "services/sixtries_dictionary/data"


def main() -> None:
    labels = read_labels()
    guesses = sorted(vocabulary.guesses())
    everyday = vocabulary.everyday_words()
    answers = sorted(everyday - vocabulary.regular_inflections(everyday) - labels.excluded)
    meanings = Meanings(WordNet(unpacked(WORDNET) / "usr/share/wordnet"), labels)
    defined = {word: found for word in guesses if (found := meanings.of(word))}

    _write("guesses.txt", guesses)
    _write("answers.txt", answers)
    _write(
        "definitions.tsv",
        (f"{word}\t{part}\t{text}" for word, found in defined.items() for part, text in found),
    )
    print(f"{len(guesses)} guesses, {len(defined)} of them defined; {len(answers)} answers")
    if lacking := [word for word in answers if word not in defined]:
        raise SystemExit(f"Add to written_meanings.tsv: {' '.join(lacking)}")


def _write(name: str, lines: Iterable[str]) -> None:
    (DATA / name).write_bytes("".join(f"{line}\n" for line in lines).encode())


if __name__ == "__main__":
    main()
