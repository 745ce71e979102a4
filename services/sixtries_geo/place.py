"""What is known of a place: a record of data/places.json, and one of data/clues.json."""

from pydantic import BaseModel, ConfigDict

from sixtries_protocol.game_settings import ClueKind, Region
from sixtries_protocol.geo_out import Description, Language

Translated = dict[Language, str]


class Place(BaseModel):
    """`aliases` are keyed by language, "native" or "inverted". `wikipedia` has irregular titles.

    `flag_rivals` and `capital_rivals` are the wrong options that a bonus round may offer, and are
    empty where the place has no such round. A twin is too alike to be offered beside this place.
    """

    model_config = ConfigDict(frozen=True)

    code: str
    alpha3: str
    lat: float
    lon: float
    names: Translated
    aliases: dict[str, list[str]]
    wikipedia: Translated
    capital: Translated | None
    regions: list[Region]
    description: Description
    neighbours: list[str]
    drawable: bool
    sovereign: bool
    well_known: bool
    flag_rivals: list[str]
    flag_twins: list[str]
    capital_rivals: list[str]
    capital_twins: list[str]

    def every_name(self) -> list[str]:
        aliases = (alias for names in self.aliases.values() for alias in names)
        return list(dict.fromkeys([*self.names.values(), *aliases]))


class ClueFacts(BaseModel):
    """`capital` is as a clue shows it, and None also where it would give the place's name away.

    `people` has two significant digits. `mistaken_for` has the better-known place that a clue fits.
    """

    capital: Translated | None
    people: int
    inhabited: bool
    mistaken_for: dict[ClueKind, str]
