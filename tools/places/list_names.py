"""The forms of names that official lists use. Only hosts' lists are read with them."""

import csv
import json
from collections.abc import Iterable, Iterator
from typing import Any

from sixtries_geo.place import Place
from tools.places import packages
from tools.places.rulings import LANGUAGES, rows
from tools.sources import unpacked

Names = dict[str, list[str]]

UN_COLUMNS = (
    "Preferred Term",
    "ISO Alt Term",
    "DGACM Alt Term",
    "English Formal",
    *(f"{language} Short" for language in ("English", "French", "Spanish")),
    *(f"M49 {language}" for language in ("English", "French", "Spanish")),
)


def official(places: dict[str, Place], facts: dict[str, dict[str, Any]]) -> Names:
    """The UN's terms, and the World Bank's, which Natural Earth has as its sorting names."""
    world_bank = ((code, row["NAME_SORT"]) for code, row in facts.items())
    written = ((code, name.strip()) for code, names in rows("list_names").items() for name in names)
    return _new(places, [*_united_nations(), *world_bank, *written])


def from_wikipedia(places: dict[str, Place]) -> Names:
    """ISO 3166-1 as each language's Wikipedia lists it."""
    folder = unpacked(packages.ISO_LISTS) / "package" / "data" / "countries"
    lists = (json.loads((folder / language / "world.json").read_bytes()) for language in LANGUAGES)
    return _new(places, [(row["alpha2"].upper(), row["name"]) for each in lists for row in each])


def _united_nations() -> Iterator[tuple[str, str]]:
    table = next(unpacked(packages.UN_NAMES).rglob("Countries*.csv"))
    with table.open(encoding="utf-8-sig", newline="") as lines:
        for row in csv.DictReader(lines):
            yield from ((row["ISO 3166-1 Alpha 2-Codes"], row[name].strip()) for name in UN_COLUMNS)


def _new(places: dict[str, Place], candidates: Iterable[tuple[str, str]]) -> Names:
    names: Names = {}
    for code, name in dict.fromkeys(candidates):
        if name and code in places and name not in places[code].every_name():
            names.setdefault(code, []).append(name)
    return names
