"""What a gateway hears about a room while it holds one of the room's sockets.

Every stored change has a number, and every event says which change it shows.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, RootModel

from sixtries_protocol.client_out import Results, RoomView


def room_subject(code: str) -> str:
    return f"sixtries.rooms.{code}"


class SeatView(BaseModel):
    """`me` is JSON, ready to send to this seat's connection and to no other."""

    gateway: str
    connection: int
    generation: int
    connected: bool
    me: str


class Announcement(BaseModel):
    """From the room service: the room and every member's seat."""

    event: Literal["announcement"] = "announcement"
    number: int
    room: RoomView
    seats: dict[str, SeatView]


class Rows(BaseModel):
    """From scoring, for every change: rows as JSON by player. If `complete`, others are gone."""

    event: Literal["rows"] = "rows"
    number: int
    complete: bool
    rows: dict[str, str]


class Scored(BaseModel):
    """From scoring, once a game has ended."""

    event: Literal["scored"] = "scored"
    match: int
    results: Results


class RoomEvent(RootModel[Announcement | Rows | Scored]):
    root: Annotated[Announcement | Rows | Scored, Field(discriminator="event")]
