"""Writes the name filter's lists, and prints how it does: `python -m tools.names`."""

import random

from sixtries_room.rude_names import LISTS
from sixtries_rules.name_filter import NameFilter
from sixtries_rules.names import as_it_reads
from tools.names import people
from tools.names.disguises import DISGUISES
from tools.names.lists import RULINGS, exceptions, rude_words
from tools.sources import ROOT

DATA = ROOT / "services/sixtries_room/data"
FULL_NAMES = 20_000


def refused(name_filter: NameFilter, names: set[str]) -> set[str]:
    return {name for name in names if name_filter.refuses(as_it_reads(name))}


def report_people(what: str, name_filter: NameFilter, names: set[str]) -> None:
    wrong = refused(name_filter, names)
    print(f"{what}: {len(wrong)} of {len(names)} refused: {', '.join(sorted(wrong))}")


def report_disguises(name_filter: NameFilter, words: set[str]) -> None:
    caught = tried = 0
    for what, disguise in DISGUISES.items():
        names = {disguise(word) for word in words} - words
        found = len(refused(name_filter, names))
        print(f"  {what}: {found} of {len(names)} caught")
        caught, tried = caught + found, tried + len(names)
    print(f"Disguises of {len(words)} words: {caught} of {tried} caught")


def full_names() -> set[str]:
    """Pairs from the five languages, half of them with the surname cut to its initial."""
    chance, names = random.Random(0), set()
    for language in ("en", "es", "fr", "de", "pt"):
        firsts = sorted(people.faker("first_name", f"{language}_*"))
        lasts = sorted(people.faker("last_name", f"{language}_*"))
        for _ in range(FULL_NAMES // 10):
            first, last = chance.choice(firsts), chance.choice(lasts)
            names |= {f"{first} {last}", f"{first} {last[0]}."}
    return names


def main() -> None:
    words, stems = rude_words(), RULINGS["stems"]
    known = people.census() | people.mimesis()
    held_out = people.faker("first_name") | people.faker("last_name")
    real_names = exceptions(words, known)

    # Faker's names are tried before they add their own exceptions.
    trial = NameFilter(words, stems, real_names)
    report_people("Held out", trial, held_out)
    seen = {name.lower() for name in known} | RULINGS["names"]
    report_people("In no other list", trial, {one for one in held_out if one.lower() not in seen})
    report_people("Full names", trial, full_names())

    real_names |= exceptions(words, held_out)
    DATA.mkdir(exist_ok=True)
    for name, entries in zip(LISTS, (words - stems, stems, real_names), strict=True):
        (DATA / f"{name}.txt").write_text("\n".join(sorted(entries)) + "\n", encoding="utf-8")
    shipped = NameFilter(words, stems, real_names)
    report_people("As shipped, all three lists", shipped, known | held_out)
    report_disguises(shipped, (words | stems) - real_names)


if __name__ == "__main__":
    main()
