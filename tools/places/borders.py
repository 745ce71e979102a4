"""Natural Earth's countries, one geometry for each of our places, and who borders whom."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import shapefile
import shapely
from shapely import Polygon, STRtree
from shapely.geometry import shape
from shapely.geometry.base import BaseGeometry

from sixtries_geo.compass import EARTH
from sixtries_geo.paths import polygons
from sixtries_protocol.geo_out import Coast
from tools.places import packages
from tools.places.rulings import RULINGS, fellows
from tools.sources import unpacked

NOBODYS = "-99"
SMALLEST_CONTINENT_KM2 = 5_000_000
GREAT_LAKES = ("Superior", "Michigan", "Huron", "Erie", "Ontario", "Saint Clair")


@dataclass(frozen=True)
class Countries:
    """`facts` are Natural Earth's attributes, for the places that it has a row for."""

    lands: dict[str, BaseGeometry]
    facts: dict[str, dict[str, Any]]
    unclaimed: BaseGeometry


def area_km2(part: Polygon) -> float:
    return abs(EARTH.geometry_area_perimeter(part.exterior)[0]) / 1e6


def read_countries() -> Countries:
    parts: dict[str, list[Polygon]] = defaultdict(list)
    facts: dict[str, dict[str, Any]] = {}
    with shapefile.Reader(next(unpacked(packages.NATURAL_EARTH).rglob("ne_10m_*.zip"))) as reader:
        for row in reader.iterShapeRecords():
            code = row.record["ISO_A2_EH"]
            parts[code] += polygons(shapely.make_valid(shape(row.shape)))
            facts.setdefault(code, row.record.as_dict())
    for code, (parent, west, south, east, north) in RULINGS.cut_outs.items():
        frame = shapely.box(west, south, east, north)
        parts[code] = [part for part in parts[parent] if frame.contains(part)]
        parts[parent] = [part for part in parts[parent] if not frame.contains(part)]
    lands = {code: shapely.union_all(parts[code]) for code in sorted(parts)}
    return Countries(lands, facts, unclaimed=lands.pop(NOBODYS))


def land_in_no_place(countries: Countries) -> BaseGeometry:
    """The source has a row for some of it, and leaves Abyei as a gap between the two Sudans."""
    sudans = polygons(countries.lands["SD"].union(countries.lands["SS"]))
    gaps = [Polygon(hole) for part in sudans for hole in part.interiors]
    return shapely.union_all([countries.unclaimed, *gaps])


def without_great_lakes(lands: dict[str, BaseGeometry]) -> dict[str, BaseGeometry]:
    """The border runs through the water, but people know both countries by these shores."""
    names = {f"Lake {name}" for name in GREAT_LAKES}
    with shapefile.Reader(next(unpacked(packages.CARTOPY_DATA).rglob("ne_10m_lakes.shp"))) as lakes:
        rows = [row for row in lakes.iterShapeRecords() if row.record["name"] in names]
    water = shapely.union_all([shapely.make_valid(shape(row.shape)) for row in rows])
    return lands | {code: lands[code].difference(water) for code in ("CA", "US")}


def find_neighbours(lands: dict[str, BaseGeometry]) -> dict[str, list[str]]:
    codes, tree = list(lands), STRtree(list(lands.values()))
    neighbours = {}
    for code, land in lands.items():
        touching = {codes[index] for index in tree.query(land, "intersects")}
        touching.update(fellows(code, RULINGS.missed_borders))
        neighbours[code] = sorted(touching - {code, *fellows(code, RULINGS.false_borders)})
    return neighbours


def find_coasts(countries: Countries) -> dict[str, Coast]:
    """An island place has no land on a continent."""
    masses = polygons(shapely.union_all([*countries.lands.values(), countries.unclaimed]))
    continents = [mass for mass in masses if area_km2(mass) > SMALLEST_CONTINENT_KM2]
    mainland = shapely.MultiPolygon([Polygon(mass.exterior) for mass in continents])
    shore = mainland.boundary
    shapely.prepare([mainland, shore])
    coasts: dict[str, Coast] = {}
    for code, land in countries.lands.items():
        if not mainland.intersects(land):
            coasts[code] = "island"
        elif shore.intersects(land):
            coasts[code] = "coastal"
        else:
            coasts[code] = "landlocked"
    return coasts | RULINGS.coasts
