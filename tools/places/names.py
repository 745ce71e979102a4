"""What each place is called, in the five languages and in its own."""

import gettext
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import pycountry
from babel import Locale, UnknownLocaleError
from babel.languages import get_official_languages

from sixtries_geo.folding import fold
from sixtries_geo.place import Translated
from tools.places.rulings import LANGUAGES, rows, translations

Aliases = dict[str, list[str]]
Candidates = Iterator[tuple[str, str]]

LOCALES = {
    "en": ("en", "en_GB"),
    "fr": ("fr", "fr_CA"),
    "es": ("es", "es_419", "es_MX"),
    "de": ("de", "de_CH"),
    "pt": ("pt", "pt_PT"),
}
ISO_LOCALES = {"en": "en", "fr": "fr", "es": "es", "de": "de", "pt": "pt", "pt_BR": "pt"}
_SHOWN = translations("names")
_WRITTEN = rows("aliases")


def shown_names(code: str) -> Translated:
    names = {language: Locale(language).territories[code] for language in LANGUAGES}
    names["en"] = names["en"].replace("&", "and").replace("St. ", "Saint ")
    return names | _SHOWN.get(code, {})


def written_aliases(code: str) -> Candidates:
    for cell in _WRITTEN.get(code, ()):
        language, names = cell.split(":")
        yield from ((language.strip(), name.strip()) for name in names.split(";"))


def sourced_aliases(code: str, facts: dict[str, Any], plain_name: str | None) -> Candidates:
    """From CLDR, Natural Earth and the list of centres, whose names old saves hold."""
    for language, locales in LOCALES.items():
        yield from ((language, Locale.parse(locale).territories[code]) for locale in locales)
        if facts:
            yield language, facts[f"NAME_{language.upper()}"]
    if plain_name:
        yield "en", plain_name
    for language in get_official_languages(code, de_facto=True):
        with suppress(UnknownLocaleError, KeyError):
            yield "native", Locale.parse(language).territories[code]


def iso_aliases(code: str) -> Candidates:
    """ISO 3166's short and official names, as the iso-codes project translates them.

    Those like "Korea, Republic of" are found in pasted lists, but nobody wants them suggested.
    """
    country = pycountry.countries.get(alpha_2=code)
    names = [getattr(country, field, "") for field in ("name", "official_name")]
    for locale, language in ISO_LOCALES.items():
        catalogue = gettext.translation("iso3166-1", pycountry.LOCALES_DIR, [locale], fallback=True)
        for name in map(catalogue.gettext, filter(None, names)):
            yield "inverted" if "," in name else language, name


class Register:
    """Takes names in order of trust, so that a source never takes a name from another place."""

    def __init__(self, codes: list[str]) -> None:
        self._owners: dict[str, set[str]] = {}
        self._known: set[tuple[str, str, str]] = set()
        for code in codes:
            self.add(code, iter(shown_names(code).items()), may_share=True)

    def add(self, code: str, candidates: Candidates, may_share: bool = False) -> Aliases:
        """Returns the candidates that say something new."""
        aliases: Aliases = {}
        for language, name in candidates:
            key = fold(name)
            owners = self._owners.setdefault(key, set())
            known = any((code, held, key) in self._known for held in (language, "en", "native"))
            if not known and (may_share or owners <= {code}):
                owners.add(code)
                self._known.add((code, language, key))
                aliases.setdefault(language, []).append(name)
        return aliases
