"""Joining, leaving, and the names that members go by."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import chain, count

from msgspec.structs import replace

from sixtries_protocol.client_in import CreateBody, JoinBody
from sixtries_protocol.errors import Refusal
from sixtries_rules.elimination import is_closed_to_newcomers
from sixtries_rules.friendly_names import friendly_names
from sixtries_rules.names import name_key, name_keys, read_name
from sixtries_rules.policy import policy_of
from sixtries_rules.state import Limits, Member, Room, Seat
from sixtries_rules.teams import in_smallest_team

DEPARTURES_KEPT = 32
_HASH_START = 12
# Each join compares its name with every member's, and folding one that is not ASCII is slow.
_keys_of = lru_cache(maxsize=8192)(name_keys)


def holder_of(room: Room, token_hash: str) -> Member | None:
    return next((member for member in room.everyone if member.token_hash == token_hash), None)


def named(room: Room, player: str) -> Member:
    room.require_whole()
    if player not in room.members:
        raise Refusal("invalid", "player: nobody in this room has that id.", field="player")
    return room.members[player]


def has_departed(room: Room, token_hash: str) -> bool:
    return token_hash[:_HASH_START] in room.header.departed


def join(
    room: Room, body: JoinBody, token_hash: str, now: int, limits: Limits
) -> tuple[Room, Member]:
    """A join that is sent again has the same token, and gets the same member."""
    header = room.header
    if known := holder_of(room, token_hash):
        return room, known
    if header.solo:
        raise Refusal("room_locked", "This room is for one person to play alone.")
    policy_of(header).check_admission(room, limits)

    name, typed_name = _names_for(room, body, limits)
    arrivals = header.arrivals + 1
    member = Member(
        f"p{arrivals}",
        name,
        token_hash,
        body.playing and not body.projector,
        Seat(away_since=now),
        typed_name=typed_name,
        first_match=header.match,
        projector=body.projector,
    )
    if member.playing and is_closed_to_newcomers(header):
        member = replace(member, playing=False, plays_next=True)
    member = in_smallest_team(room, member)
    host = header.host or (None if member.projector else member.id)
    solo = isinstance(body, CreateBody) and body.solo
    header = replace(header, arrivals=arrivals, host=host, solo=solo)
    return room.with_header(header).with_member(member), member


def depart(room: Room, member: Member) -> Room:
    return depart_all(room, [member])


def depart_all(room: Room, going: Collection[Member]) -> Room:
    if not going:
        return room
    hashes = [member.token_hash[:_HASH_START] for member in going if member.token_hash]
    departed = (*room.header.departed, *hashes)[-DEPARTURES_KEPT:]
    gone = {member.id for member in going}
    others = {other.id: other for other in room.everyone if other.id not in gone}
    return replace(room, header=replace(room.header, departed=departed), members=others)


def rename(room: Room, member: Member, typed: str, limits: Limits) -> Room:
    if room.header.settings.names == "generated" and member.id != room.header.host:
        message = "name: this room gives its players their names."
        raise Refusal("invalid", message, field="name", reason="names_generated")
    name = _free_name(typed, names_taken(room, but=member.id), limits)
    return room.with_member(replace(member, name=name, typed_name=None))


def rename_guests(room: Room) -> Room:
    """Gives everybody but the host, projectors and computer players a generated name."""
    names = _generated_names(room, names_taken(room))
    renamed = {
        member.id: replace(member, name=next(names), typed_name=member.typed_name or member.name)
        for member in room.everyone
        if member.id != room.header.host and not (member.projector or member.bot)
    }
    return replace(room, members={**room.members, **renamed})


def restore_typed_names(room: Room) -> Room:
    """Those who never typed one keep their generated name."""
    restored = {
        member.id: replace(member, name=member.typed_name, typed_name=None)
        for member in room.everyone
        if member.typed_name
    }
    return replace(room, members={**room.members, **restored})


def _names_for(room: Room, body: JoinBody, limits: Limits) -> tuple[str, str | None]:
    """A newcomer's name, and the typed one that it stands in for, if any."""
    header, taken = room.header, names_taken(room)
    if body.projector:
        numbered = (f"Projector {number}".removesuffix(" 1") for number in count(1))
        return next(name for name in numbered if name_key(name) not in taken), None
    becomes_named_host = header.host is None and body.name
    if header.settings.names == "typed" or becomes_named_host:
        return _free_name(body.name or "", taken, limits), None
    typed_name = None
    with suppress(Refusal):  # this room asks for no name, so it refuses none
        typed_name = _free_name(body.name or "", taken, limits)
    return next(_generated_names(room, taken)), typed_name


def _free_name(typed: str, taken: set[str], limits: Limits) -> str:
    name = read_name(typed, limits.blocked_words, limits.name_filter)
    if not taken.isdisjoint(name_keys(name)):
        raise Refusal("name_taken", "Somebody in this room already has that name.")
    return name


def names_taken(room: Room, but: str = "") -> set[str]:
    """A typed name stays taken while a generated one stands in for it."""
    others = (member for member in room.everyone if member.id != but)
    names = (name for member in others for name in (member.name, member.typed_name) if name)
    return {key for name in names for key in _keys_of(name)}


def _generated_names(room: Room, taken: set[str]) -> Iterator[str]:
    seed = int(room.header.code, 36) + room.header.arrivals
    # Renaming the largest room twice takes more names than there are pairs of words.
    suffixes = chain([""], (f" {number}" for number in count(2)))
    names = (name + suffix for suffix in suffixes for name in friendly_names(seed))
    return (name for name in names if name_key(name) not in taken)
