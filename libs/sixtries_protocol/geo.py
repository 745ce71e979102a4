"""What only the geo service is asked."""

from pydantic import BaseModel

from sixtries_protocol.calls import Call
from sixtries_protocol.client_out import GeoTry


class PlaceRequest(BaseModel):
    code: str


class RoomPuzzle(BaseModel):
    """All that a room needs to play one place: its silhouette, and the try for every guess."""

    shape: str
    tries: dict[str, GeoTry]


ROOM_PUZZLE = Call("sixtries.geo.room_puzzle", PlaceRequest, RoomPuzzle)
