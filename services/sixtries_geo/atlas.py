"""The data files, read once."""

from importlib.resources import files
from typing import TypeVar
from urllib.parse import quote

from pydantic import TypeAdapter

from sixtries_geo.place import ClueFacts, Place
from sixtries_geo.world_map import Land
from sixtries_protocol.clues import PlaceClues
from sixtries_protocol.errors import Refusal
from sixtries_protocol.flag_address import LABEL_DIGITS, fingerprint, flag_id
from sixtries_protocol.game_settings import ClueKind
from sixtries_protocol.geo import SHAPE_START
from sixtries_protocol.geo_out import (
    Answer,
    BonusKind,
    FlagDescription,
    Language,
    ListedPlace,
    PlaceList,
)

Records = TypeVar("Records")


def _read(name: str, kind: type[Records]) -> Records:
    return TypeAdapter(kind).validate_json((files("sixtries_geo") / "data" / name).read_bytes())


class Atlas:
    def __init__(self) -> None:
        self.places = _read("places.json", dict[str, Place])
        self.lands = _read("world.json", dict[str, Land])
        self.flags = _read("flags.json", dict[str, str])
        self.shapes = _read("shapes.json", dict[str, str])
        self.shapes |= _read("shapes-lgpl.json", dict[str, str])
        for code, official in _read("names-lgpl.json", dict[str, dict[str, list[str]]]).items():
            for language, names in official.items():
                self.places[code].aliases.setdefault(language, []).extend(names)
        # Hosts' lists may use these too. The pages do not download them.
        self.list_names = _read("list-names.json", dict[str, list[str]])
        for code, more in _read("list-names-by-sa.json", dict[str, list[str]]).items():
            self.list_names.setdefault(code, []).extend(more)
        self.drawable = [code for code, place in self.places.items() if place.drawable]
        self._by_shape = {shape[:SHAPE_START]: code for code, shape in self.shapes.items()}
        self.clue_facts = _read("clues.json", dict[str, ClueFacts])
        self._fingerprints = {code: fingerprint(svg) for code, svg in self.flags.items()}
        self.clues = {
            code: PlaceClues(flag=self._fingerprints.get(code), capital=facts.capital)
            for code, facts in self.clue_facts.items()
        }

    def place(self, code: str, field: str) -> Place:
        """`field` says where in the request the code stood."""
        if code.isascii() and (place := self.places.get(code.strip().upper())):
            return place
        raise Refusal("invalid", f"{field}: {code[:20]!r} is not a place code.", field=field)

    def place_with_shape(self, shape: str) -> Place:
        if code := self._by_shape.get(shape[:SHAPE_START]):
            return self.places[code]
        raise Refusal("not_found", "No place has this shape.")

    def has_clue(self, code: str, kind: ClueKind) -> bool:
        return kind == "outline" or getattr(self.clues[code], kind) is not None

    def owner_of_flag(self, asked: str) -> str | None:
        """The place behind the id in a clue's address, found by trying each flag."""
        label = asked[:LABEL_DIGITS]
        fitting = (c for c, each in self._fingerprints.items() if flag_id(label, each) == asked)
        return next(fitting, None)

    def in_place_of_flag(self, code: str) -> FlagDescription:
        people = self.clue_facts[code].people
        return FlagDescription(**dict(self.places[code].description), people=people)

    def listing(self, language: Language) -> PlaceList:
        return PlaceList(places=[_listed(place, language) for place in self.places.values()])


def _listed(place: Place, language: Language) -> ListedPlace:
    name = place.names[language]
    held = [alias for kind in (language, "en", "native") for alias in place.aliases.get(kind, ())]
    familiar = list(dict.fromkeys([name, place.names["en"], *held]))
    return ListedPlace(
        code=place.code,
        name=name,
        lat=place.lat,
        lon=place.lon,
        aliases=familiar[1:],
        foreign=[other for other in place.every_name() if other not in familiar],
    )


def reveal(place: Place, language: Language, bonus: list[BonusKind]) -> Answer:
    title = place.wikipedia.get(language, place.names[language]).replace(" ", "_")
    unambiguous = place.wikipedia.get("en", place.names["en"])
    return Answer(
        code=place.code,
        name=place.names[language],
        lat=place.lat,
        lon=place.lon,
        wikipedia=f"https://{language}.wikipedia.org/wiki/{quote(title)}",
        maps=f"https://www.google.com/maps/search/?api=1&query={quote(unambiguous)}",
        bonus=bonus,
    )
