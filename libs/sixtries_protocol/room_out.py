"""What a gateway hears about a room while it holds one of the room's sockets.

Every stored change has a number, and every event says which change it shows.
"""

from msgspec import Struct

from sixtries_protocol.client_out import Results, RoomView


def room_subject(code: str) -> str:
    return f"sixtries.rooms.{code}"


class SeatView(Struct):
    """`me` is JSON, ready to send to this seat's connection and to no other."""

    gateway: str
    connection: int
    generation: int
    connected: bool
    me: str


class Announcement(Struct, tag=True):
    """From the room service: the room and every member's seat."""

    number: int
    room: RoomView
    seats: dict[str, SeatView]


class Rows(Struct, tag=True):
    """For every change: rows as JSON by player. If `complete`, others are gone.

    Scoring sends those that are complete, and the room service the others.
    """

    number: int
    complete: bool
    rows: dict[str, str]


class Scored(Struct, tag=True):
    """From scoring, once a game has ended."""

    match: int
    results: Results


RoomEvent = Announcement | Rows | Scored

# Not a room's own subject, where a gateway of the first release could not read them.
REACTIONS = "sixtries.reactions"


class Reactions(Struct):
    """From a gateway to every gateway: by room, each reaction's player and emoji."""

    rooms: dict[str, list[tuple[str, int]]]
