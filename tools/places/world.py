"""The coarse outlines of the world map."""

import shapely
from shapely import Polygon
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from sixtries_geo.compass import ANTARCTICA
from sixtries_geo.paths import polygons
from sixtries_geo.world_map import UNITS_PER_DEGREE, Land

TOLERANCE_DEGREES = 0.09
SMALLEST_SQUARE_DEGREES = 0.02


def coarse_world(
    lands: dict[str, BaseGeometry], main_parts: dict[str, list[Polygon]]
) -> dict[str, Land]:
    drawn = [
        shapely.MultiPolygon([p for p in polygons(land) if p.area > SMALLEST_SQUARE_DEGREES])
        for land in lands.values()
    ]
    # Simplified together, so that neighbours still share their borders.
    simple = shapely.make_valid(shapely.coverage_simplify(drawn, TOLERANCE_DEGREES))
    snapped = shapely.set_precision(simple, 1 / UNITS_PER_DEGREE)
    return {
        code: Land(
            wkt=shapely.to_wkt(shapely.MultiPolygon(polygons(land)), 1).replace(", ", ","),
            bounds=_bounds(code, main_parts[code]),
        )
        for code, land in zip(lands, snapped, strict=True)
    }


def _bounds(code: str, parts: list[Polygon]) -> tuple[float, ...]:
    """Parts beyond the date line are counted on the side of the largest."""
    if code != ANTARCTICA:
        middle = parts[0].centroid.x
        parts = [translate(p, 360 * round((middle - p.centroid.x) / 360)) for p in parts]
    return tuple(round(float(edge), 2) for edge in shapely.total_bounds(parts))
