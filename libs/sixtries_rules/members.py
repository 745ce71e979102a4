"""Joining and leaving."""

from msgspec.structs import replace

from sixtries_protocol.client_in import JoinBody
from sixtries_protocol.errors import Refusal
from sixtries_rules.friendly_names import friendly_names
from sixtries_rules.names import name_key, read_name
from sixtries_rules.state import Limits, Member, Room, Seat

DEPARTURES_KEPT = 32
_HASH_START = 12


def holder_of(room: Room, token_hash: str) -> Member | None:
    return next((member for member in room.everyone if member.token_hash == token_hash), None)


def has_departed(room: Room, token_hash: str) -> bool:
    return token_hash[:_HASH_START] in room.header.departed


def join(
    room: Room, body: JoinBody, token_hash: str, now: int, limits: Limits
) -> tuple[Room, Member]:
    """A join that is sent again has the same token, and gets the same member."""
    header = room.header
    if known := holder_of(room, token_hash):
        return room, known
    if header.locked:
        raise Refusal("room_locked", "The host has locked this room.")
    if len(room.members) >= limits.max_members:
        raise Refusal("room_full", "This room is full.", limit=limits.max_members)

    if header.settings.names == "generated" and header.host is not None:
        name = _generated_name(room)
    else:
        name = read_name(body.name or "", limits.blocked_words)
    if name_key(name) in _names_taken(room):
        raise Refusal("name_taken", "Somebody in this room already has that name.")

    arrivals = header.arrivals + 1
    member = Member(f"p{arrivals}", name, token_hash, body.playing, Seat(away_since=now))
    header = replace(header, arrivals=arrivals, host=header.host or member.id)
    return room.with_header(header).with_member(member), member


def depart(room: Room, member: Member) -> Room:
    departed = (*room.header.departed, member.token_hash[:_HASH_START])[-DEPARTURES_KEPT:]
    others = {other.id: other for other in room.everyone if other.id != member.id}
    return replace(room, header=replace(room.header, departed=departed), members=others)


def rename_guests(room: Room) -> Room:
    """Gives everybody but the host a generated name."""
    for member in room.everyone:
        if member.id != room.header.host:
            room = room.with_member(replace(member, name=_generated_name(room)))
    return room


def _names_taken(room: Room) -> set[str]:
    return {name_key(member.name) for member in room.everyone}


def _generated_name(room: Room) -> str:
    taken, seed = _names_taken(room), int(room.header.code, 36) + room.header.arrivals
    return next(name for name in friendly_names(seed) if name_key(name) not in taken)
