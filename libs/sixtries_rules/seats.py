"""Which connection acts for a member. Dropping a connection is not leaving."""

from msgspec.structs import replace

from sixtries_protocol.client_in import Hello
from sixtries_protocol.client_out import Close
from sixtries_rules.members import has_departed, holder_of
from sixtries_rules.state import Member, Room, Seat


class Unseated(Exception):
    """The connection must close with this code."""

    def __init__(self, close: Close) -> None:
        self.close = close


def sit(
    room: Room, token_hash: str, hello: Hello, gateway: str, connection: int
) -> tuple[Room, Member]:
    member = holder_of(room, token_hash)
    if member is None:
        raise Unseated(Close.REMOVED if has_departed(room, token_hash) else Close.BAD_TOKEN)
    held = member.seat
    sent_again = (held.gateway, held.connection) == (gateway, connection)
    if not sent_again and not _may_take(held, hello, gateway, connection):
        raise Unseated(Close.SEAT_TAKEN)
    generation = held.generation + (not sent_again)
    seat = Seat(None, generation, gateway, connection, hello.client, hello.attempt)
    member = replace(member, seat=seat, stepped_out=False)
    return room.with_member(member), member


def _may_take(held: Seat, hello: Hello, gateway: str, connection: int) -> bool:
    if held.generation == 0:
        return True
    if hello.client is None:
        return held.gateway != gateway or connection > held.connection
    if hello.client == held.client:
        return hello.attempt >= held.attempt
    return hello.attempt == 0 or hello.fresh


def acting_member(room: Room, player: str, generation: int) -> Member:
    """Refuses a connection that has been replaced, so that its late commands have no effect."""
    member = room.members.get(player)
    if member is None:
        raise Unseated(Close.REMOVED)
    if member.seat.generation != generation:
        # A lower stored generation means that Redis lost the seat in a failover: reconnect.
        raise Unseated(Close.SEAT_TAKEN if member.seat.generation > generation else Close.RESTART)
    return member


def mark_presence(room: Room, gateway: str, connection: int | None, away_since: int | None) -> Room:
    """Marks one connection of a gateway, or all of them, as away or as back."""
    for member in room.everyone:
        seat = member.seat
        meant = seat.gateway == gateway and connection in (None, seat.connection)
        if meant and member.connected != (away_since is None):
            room = room.with_member(replace(member, seat=replace(seat, away_since=away_since)))
    return room
