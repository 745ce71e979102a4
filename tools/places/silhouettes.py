"""From a place's land to the picture that players are shown."""

from math import atan2, degrees, hypot, sqrt

import numpy as np
import shapely
from pyproj import Proj
from shapely import Polygon
from shapely.affinity import affine_transform, scale
from shapely.geometry.base import BaseGeometry

from sixtries_geo.compass import ANTARCTICA, EARTH
from sixtries_geo.paths import polygons, svg_path
from tools.places.borders import area_km2
from tools.places.rulings import RULINGS

BOX = 1000
MARGIN = 8
SPECK = 8
MOST_PARTS = 150
NEAR_KM = 30
SEAM_KM = 0.05
SPARSE = 0.015 * BOX * BOX
THICKENING = 3


def main_parts(code: str, land: BaseGeometry) -> list[Polygon]:
    """The main polygon, and those that are near enough for their size, step by step."""
    parts = sorted(polygons(land), key=area_km2, reverse=True)
    if code in RULINGS.main_island:
        parts.sort(key=shapely.Point(RULINGS.main_island[code]).distance)
    flat = _project(code, parts, about=parts[:1])
    areas = shapely.area(flat)
    reach = np.maximum(10 * np.sqrt(areas), RULINGS.reach_km.get(code, NEAR_KM))
    reach = np.maximum(reach, 0.2 * sqrt(areas.sum()))
    rough = shapely.simplify(flat, np.sqrt(areas) / 200)
    gaps = shapely.distance(rough[0], rough)
    waiting = gaps <= RULINGS.only_within_km.get(code, np.inf)
    kept: list[int] = []
    while (near := np.flatnonzero(waiting & (gaps <= reach))).size:
        kept += near.tolist()
        waiting[near] = False
        tree = shapely.STRtree(rough[near])
        gaps[waiting] = tree.query_nearest(rough[waiting], None, True, all_matches=False)[1]
    return [parts[index] for index in sorted(kept)]


def silhouette(code: str, parts: list[Polygon]) -> str:
    flat = shapely.make_valid(_project(code, parts, about=parts))
    if any(abs(edge) > 179.99 for part in parts for edge in part.bounds):
        flat = shapely.buffer(flat, SEAM_KM, join_style="mitre")
    picture = _fit(scale(shapely.union_all(flat), yfact=-1))  # in SVG, y runs downwards
    if picture.area < SPARSE:
        picture = picture.buffer(THICKENING if picture.area > SPARSE / 10 else 2 * THICKENING)
    largest = sorted(polygons(picture), key=lambda part: -part.area)[:MOST_PARTS]
    picture = shapely.MultiPolygon(
        [
            Polygon(part.exterior, [hole for hole in part.interiors if Polygon(hole).area >= SPECK])
            for part in largest
            if part.area >= SPECK
        ]
    )
    return svg_path(shapely.set_precision(_fit(picture).simplify(1), 1).simplify(0))


def _project(code: str, parts: list[Polygon], about: list[Polygon]) -> np.ndarray:
    """Into km, on an equal-area plane that touches the globe in the middle of `about`."""
    lon, lat = (0, -90) if code == ANTARCTICA else _middle(about)
    plane = Proj(proj="laea", lon_0=lon, lat_0=lat, R=EARTH.a, units="km")
    return shapely.transform(
        shapely.segmentize(parts, 0.5), lambda points: np.column_stack(plane(*points.T))
    )


def _middle(parts: list[Polygon]) -> tuple[float, float]:
    """Averaged in space, since degrees jump at the date line."""
    lon, lat = np.radians(shapely.get_coordinates(shapely.centroid(parts))).T
    vectors = np.array([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)])
    x, y, z = (vectors * [area_km2(part) for part in parts]).sum(axis=1)
    return round(degrees(atan2(y, x)), 3), round(degrees(atan2(z, hypot(x, y))), 3)


def _fit(flat: BaseGeometry) -> BaseGeometry:
    left, top, right, bottom = flat.bounds
    factor = (BOX - 2 * MARGIN) / max(right - left, bottom - top)
    x, y = BOX / 2 - factor * (left + right) / 2, BOX / 2 - factor * (top + bottom) / 2
    return affine_transform(flat, (factor, 0, 0, factor, x, y))
