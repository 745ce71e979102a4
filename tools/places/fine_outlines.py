"""Finer outlines for small places, from GSHHG and the Digital Chart of the World (both LGPL)."""

from collections import defaultdict

import h5py
import numpy as np
import shapefile
import shapely
from shapely import Polygon, STRtree
from shapely.geometry import shape
from shapely.geometry.base import BaseGeometry

from sixtries_geo.paths import polygons
from tools.places import packages
from tools.places.borders import Countries
from tools.sources import unpacked

# The two sources disagree about where an island lies by up to this much.
NEAR_DEGREES = 0.15
LARGEST_ISLAND_DEGREES = 10
RING_MARK = 65535


def whole_islands(countries: Countries, codes: list[str]) -> dict[str, BaseGeometry]:
    """Each of GSHHG's islands goes to the place whose land is nearest to its middle."""
    owners = [*countries.lands, "nobody"]
    parts = [polygons(land) for land in (*countries.lands.values(), countries.unclaimed)]
    owner_of = [owner for owner, own in zip(owners, parts, strict=True) for _ in own]
    everything = STRtree([part for own in parts for part in own])
    wanted = STRtree([part for code in codes for part in polygons(countries.lands[code])])

    found: dict[str, list[Polygon]] = defaultdict(list)
    path = next(unpacked(packages.CARTOPY_DATA).rglob("GSHHS_f_L1.shp"))
    with shapefile.Reader(path) as reader:
        for outline in reader.iterShapes():
            west, south, east, north = outline.bbox
            frame = shapely.box(west, south, east, north).buffer(NEAR_DEGREES, join_style="mitre")
            if east - west < LARGEST_ISLAND_DEGREES and wanted.query(frame).size:
                island = shapely.make_valid(shape(outline))
                nearest = everything.query_nearest(island.point_on_surface(), NEAR_DEGREES)
                if nearest.size:
                    found[owner_of[nearest[0]]] += polygons(island)
    return {code: shapely.union_all(found[code]) for code in codes if found[code]}


def from_digital_chart(code: str) -> BaseGeometry:
    """The file holds each axis as 16-bit steps from its minimum, with a mark before each ring."""
    with h5py.File(next(unpacked(packages.DIGITAL_CHART).rglob("dcw-gmt.nc"))) as chart:
        axes = [chart[f"{code}_{axis}"] for axis in ("lon", "lat")]
        lon, lat = (axis[:] / axis.attrs["scale"] + axis.attrs["min"] for axis in axes)
        marks = np.flatnonzero(axes[0][:] == RING_MARK)
    rings = np.split(np.column_stack([(lon + 180) % 360 - 180, lat]), marks)[1:]
    return shapely.union_all([shapely.make_valid(Polygon(ring[1:])) for ring in rings])
