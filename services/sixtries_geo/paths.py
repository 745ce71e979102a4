"""Polygons as compact SVG path data."""

from itertools import pairwise

import shapely
from shapely import Geometry, LinearRing, Polygon


def polygons(geometry: Geometry) -> list[Polygon]:
    parts = shapely.get_parts(shapely.get_parts(geometry))
    return [part for part in parts if isinstance(part, Polygon) and not part.is_empty]


def svg_path(geometry: Geometry) -> str:
    """In whole units, the largest polygon first. Holes run backwards, so any fill rule works."""
    parts = sorted(polygons(shapely.normalize(geometry)), key=lambda part: -part.area)
    return "".join(_ring(ring) for part in parts for ring in (part.exterior, *part.interiors))


def _ring(ring: LinearRing) -> str:
    points = [(round(x), round(y)) for x, y in ring.coords[:-1]]
    steps = " ".join(f"{x - x0} {y - y0}" for (x0, y0), (x, y) in pairwise(points))
    return f"M{points[0][0]} {points[0][1]}l{steps}z".replace(" -", "-")
