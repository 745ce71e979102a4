"""What a gateway hears about a room while it holds one of the room's sockets.

Every stored change has a number, and every event says which change it shows.
"""

from msgspec import Raw, Struct, json

from sixtries_protocol.client_out import Results, RoomView


def room_subject(code: str) -> str:
    return f"sixtries.rooms.{code}"


def gateway_name(instance: str) -> str:
    """It is stored in each seat, so any worker can tell such a gateway from the first release's."""
    return f"{instance}-2"


def takes_shared_shapes(gateway: str) -> bool:
    return gateway.endswith("-2")


class SeatView(Struct, omit_defaults=True):
    """`me` is JSON, ready to send to this seat's connection and to no other.

    With `shape`, its own shape is null and stands for that one of the announcement's `shapes`.
    """

    gateway: str
    connection: int
    generation: int
    connected: bool
    me: str
    shape: int | None = None


class Announcement(Struct, tag=True):
    """From the room service: the room and every member's seat."""

    number: int
    room: RoomView
    seats: dict[str, SeatView]
    shapes: list[str] = []

    def me_of(self, seat: SeatView) -> str:
        if seat.shape is None:
            return seat.me
        shape = json.encode(self.shapes[seat.shape]).decode()
        return seat.me.replace('"shape":null', f'"shape":{shape}', 1)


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


class EncodedScored(Struct, tag="Scored"):
    """A `Scored` whose results stay JSON, which a gateway passes on unread.

    `lean` has them as `lean_results` packs them. The first release's scoring leaves it out.
    """

    match: int
    results: Raw
    lean: Raw = Raw()


RoomEvent = Announcement | Rows | Scored

# Not a room's own subject, where a gateway of the first release could not read them.
REACTIONS = "sixtries.reactions"


class Reactions(Struct):
    """From a gateway to every gateway: by room, each reaction's player and emoji."""

    rooms: dict[str, list[tuple[str, int]]]
