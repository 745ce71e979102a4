"""Derives the dictionary service's data files: `python -m tools.words [LANGUAGE ...]`."""

import argparse
from collections import Counter

from sixtries_protocol.game_settings import DRAWN_LENGTHS
from tools.words import files
from tools.words.labels import LANGUAGES
from tools.words.lists import Lists, lexicon_of, make_lists, playable
from tools.words.profanity import suspects


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.words")
    parser.add_argument("languages", nargs="*", default=LANGUAGES, help=" ".join(LANGUAGES))
    parser.add_argument("--read", action="store_true", help="say that the new answers were read")
    arguments = parser.parse_args()
    if unknown := sorted(set(arguments.languages) - set(LANGUAGES)):
        parser.error(f"there is no recipe for {', '.join(unknown)}")
    for language in arguments.languages:
        derive(language, make_lists(language), read=arguments.read)


def derive(language: str, lists: Lists, *, read: bool) -> None:
    if not (read or files.were_read(language, lists.answers.values())):
        raise SystemExit(_to_read(language, lists))
    if lists.meanings and (lacking := sorted(lists.answers.keys() - lists.meanings.keys())):
        raise SystemExit(f"Add to {language}/written_meanings.tsv: {' '.join(lacking)}")
    files.record_as_read(language, lists.answers.values())
    files.write(language, lists)
    for name, words in vars(lists).items():
        counts = Counter(map(len, words))
        print(language, name, *(f"{length}: {counts[length]}" for length in DRAWN_LENGTHS))


def _to_read(language: str, lists: Lists) -> str:
    shipped = files.shipped_answers(language)
    rude = playable(suspects(language), lexicon_of(language))
    new = [
        f"{spelling}!" if word in rude else spelling
        for word, spelling in sorted(lists.answers.items(), key=lambda it: (len(it[0]), it[0]))
        if spelling not in shipped
    ]
    return (
        f"The answers in {language} have changed, so nothing was written. These {len(new)} are new "
        f"(! is on a profanity list):\n{' '.join(new)}\n"
        f"Put the unfit ones in {language}/excluded.toml, then run again with --read."
    )


if __name__ == "__main__":
    main()
