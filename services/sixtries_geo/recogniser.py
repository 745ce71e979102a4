"""Finds the place that an item of a host's list means."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from sixtries_geo.folding import fold, telling_words
from sixtries_geo.place import Place
from sixtries_lists.reading import Match, Vocabulary

SUGGESTIONS = 3
LIKENESS = 0.75
LONGEST_NAME = 80
SHORTEST_PART = 4
HEADINGS = """
country countries place places nation nations state states territory territories capital capitals
code iso pays lieu lieux capitale capitales país países pais paises lugar lugares capitais land
länder staat staaten ort orte hauptstadt hauptstädte continent continente kontinent region région
"""
_WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Recogniser:
    """A place's own names outrank the `list_names`, which only hosts' lists may use."""

    def __init__(
        self, places: Iterable[Place], list_names: Mapping[str, list[str]] | None = None
    ) -> None:
        self._codes: dict[str, str] = {}
        self._own: dict[str, list[str]] = {}
        self._names: dict[str, list[str]] = {}
        self._any_order: dict[str, list[str]] = {}
        self._pairs: list[str] = []
        for place in places:
            self._codes |= {fold(code): place.code for code in (place.code, place.alpha3)}
            own = place.every_name()
            names = [*own, *(list_names or {}).get(place.code, ())]
            names += [name.lower().translate(_WITHOUT_UMLAUTS) for name in names]
            for index, keys in (
                (self._own, map(fold, own)),
                (self._names, map(fold, names)),
                (self._any_order, map(telling_words, names)),
            ):
                for key in dict.fromkeys(keys):
                    index.setdefault(key, []).append(place.code)
            self._pairs += [name for name in own if " and " in name]

    def vocabulary(self) -> Vocabulary:
        headings = frozenset(HEADINGS.split())
        return Vocabulary(self.recognise, headings, self.suggest, nearly_one=self._nearly_one)

    def recognise(self, text: str) -> Match:
        if "\N{REPLACEMENT CHARACTER}" in text:  # with a letter lost, it may match another place
            return Match()
        key = fold(text)
        named = self._names.get(key, [])
        if not named and key in self._codes:
            return Match(answer=self._codes[key], by_code=True)
        codes = self._own.get(key) or named or self._reordered(text)
        if len(codes) == 1:
            return Match(answer=codes[0], suggestions=tuple(c for c in named if c not in codes))
        return Match(ambiguous=bool(codes), suggestions=tuple(codes))

    def _reordered(self, text: str) -> list[str]:
        """Matches a name's words in any order, but not two items such as "China, Taiwan"."""
        parts = [fold(part) for part in re.split("[,;/]", text)]
        apart = all(part in self._names for part in parts) or any(
            len(part) == 1 or (part in self._codes and part not in self._names) for part in parts
        )
        return [] if apart else self._any_order.get(telling_words(text), [])

    def _nearly_one(self, text: str) -> bool:
        """Whether it is likelier one name with a slip than two, as "Antigua and Barbados" is."""
        first = text.casefold().partition(" ")[0] + " "
        alike = [fold(name) for name in self._pairs if name.casefold().startswith(first)]
        return bool(get_close_matches(fold(text)[:LONGEST_NAME], alike, 1, LIKENESS))

    def suggest(self, text: str) -> list[str]:
        """Near spellings first, then names that hold the text."""
        key = fold(text)[:LONGEST_NAME]
        names = get_close_matches(key, self._names, 2 * SUGGESTIONS, LIKENESS)
        if len(key) >= SHORTEST_PART:
            names += sorted((name for name in self._names if key in name), key=len)
        codes = dict.fromkeys(code for name in names for code in self._names[name])
        return list(codes)[:SUGGESTIONS]
