"""Finds the place that an item of a host's list means."""

from collections.abc import Iterable
from difflib import get_close_matches

from sixtries_geo.folding import fold
from sixtries_geo.place import Place
from sixtries_rules.lists import Match, Vocabulary

SUGGESTIONS = 3
LIKENESS = 0.75
LONGEST_NAME = 80
SHORTEST_PART = 4
HEADINGS = """
country countries place places nation nations state territory territories capital capitals code iso
pays lieu lieux capitale capitales país países pais paises lugar lugares capitais
land länder staat ort orte hauptstadt hauptstädte continent continente kontinent region région
"""


class Recogniser:
    def __init__(self, places: Iterable[Place]) -> None:
        self._names: dict[str, list[str]] = {}
        self._codes: dict[str, list[str]] = {}
        for place in places:
            self._codes |= {fold(code): [place.code] for code in (place.code, place.alpha3)}
            for key in dict.fromkeys(map(fold, place.every_name())):
                self._names.setdefault(key, []).append(place.code)

    def vocabulary(self) -> Vocabulary:
        headings = frozenset(HEADINGS.split())
        return Vocabulary(self.recognise, headings=headings, suggest=self.suggest)

    def recognise(self, text: str) -> Match:
        key = fold(text)
        codes = self._names.get(key) or self._codes.get(key, [])
        if len(codes) == 1:
            return Match(answer=codes[0])
        return Match(ambiguous=bool(codes), suggestions=tuple(codes))

    def suggest(self, text: str) -> list[str]:
        """Near spellings first, then names that hold the text."""
        key = fold(text)[:LONGEST_NAME]
        names = get_close_matches(key, self._names, 2 * SUGGESTIONS, LIKENESS)
        if len(key) >= SHORTEST_PART:
            names += sorted((name for name in self._names if key in name), key=len)
        codes = dict.fromkeys(code for name in names for code in self._names[name])
        return list(codes)[:SUGGESTIONS]
