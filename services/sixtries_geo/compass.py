"""How far one place is from another, and which way."""

from math import asinh, atan2, degrees, floor, radians, tan
from typing import get_args

from pyproj import Geod

from sixtries_geo.place import Place
from sixtries_protocol.client_out import Direction, GeoTry

EARTH = Geod(a=6_378_137, f=0)
KM_PER_MILE = 1.609344
FARTHEST_KM = 20_000
ANTARCTICA = "AQ"
_CLOCKWISE: tuple[Direction, ...] = get_args(Direction)


def compare(guess: Place, answer: Place) -> GeoTry:
    if guess.code == answer.code:
        return {"place": guess.code, "km": 0, "miles": 0, "direction": None, "proximity": 100}
    km = EARTH.inv(guess.lon, guess.lat, answer.lon, answer.lat)[2] / 1000
    return {
        "place": guess.code,
        "km": floor(km + 0.5),
        "miles": floor(km / KM_PER_MILE + 0.5),
        "direction": _direction(guess, answer),
        "proximity": min(99, max(0, floor((FARTHEST_KM - km) / (FARTHEST_KM / 100)))),
    }


def _direction(start: Place, end: Place) -> Direction:
    """Along the rhumb line, which is what a flat map shows; a great circle may cross a pole."""
    if ANTARCTICA in (start.code, end.code):
        return "N" if start.code == ANTARCTICA else "S"
    east = radians((end.lon - start.lon + 180) % 360 - 180)
    north = asinh(tan(radians(end.lat))) - asinh(tan(radians(start.lat)))
    return _CLOCKWISE[floor(degrees(atan2(east, north)) / 45 + 0.5) % 8]
