"""The map on the result card."""

from math import ceil, floor

import shapely
from pydantic import BaseModel
from shapely.affinity import affine_transform

from sixtries_geo.paths import svg_path
from sixtries_protocol.geo_out import MapPlace, WorldMap

UNITS_PER_DEGREE = 10
# Land that is in no place, such as Abyei. Left out, it would look like a lake.
NO_PLACE = "ZZ"
_PROJECTION = (UNITS_PER_DEGREE, 0, 0, -UNITS_PER_DEGREE, 1800, 900)


class Land(BaseModel):
    """One record of data/world.json, in degrees. `bounds` are west, south, east and north."""

    wkt: str
    bounds: tuple[float, float, float, float]


def draw_world(lands: dict[str, Land]) -> WorldMap:
    places = [_draw(code, land) for code, land in lands.items()]
    return WorldMap(width=360 * UNITS_PER_DEGREE, height=180 * UNITS_PER_DEGREE, places=places)


def _draw(code: str, land: Land) -> MapPlace:
    left, top, right, bottom = affine_transform(shapely.box(*land.bounds), _PROJECTION).bounds
    x, y = floor(left), floor(top)
    path = svg_path(affine_transform(shapely.from_wkt(land.wkt), _PROJECTION))
    width, height = max(1, ceil(right) - x), max(1, ceil(bottom) - y)
    return MapPlace(code=code, path=path, box=(x, y, width, height))
