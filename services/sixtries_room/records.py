"""The stored formats. Format 2 only adds fields to 1.

A record is `<number> <expected> <json>`: the number of the change that wrote it, which is also its
version, and the number that the worker expected that change to get.
"""

from functools import lru_cache
from operator import attrgetter

import msgspec
from msgspec.structs import replace

from sixtries_modes import FIRST_RELEASE_MODES
from sixtries_protocol.game_settings import FORMAT_2_SETTINGS
from sixtries_protocol.scoring import GameTotals, Tally
from sixtries_rules.state import FinishedGame, Header, Member, Room, Seat

FORMAT = 2

# A worker of the first release drops these when it rewrites a record. It never rewrites a game.
ADDED_IN_FORMAT_2: dict[type, tuple[str, ...]] = {
    Header: (
        "handover",
        "spellings",
        "hints",
        "unlocked",
        "opens_at",
        "keep_until",
        "challenger",
        "catch_up",
        "source_ended_at",
        "solo",
        "earliest_round_at",
    ),
    Member: (
        "typed_name",
        "first_match",
        "projector",
        "stepped_out",
        "team",
        "carried",
        "seat_pass",
        "bot",
        "plays_next",
        "plan",
    ),
    # Only in a mode that the first release lacks.
    Tally: ("survived", "knocked_out", "round_solved_in"),
}
# It may drop this one, which costs one recap. So it can still serve a default game in rounds.
MAY_BE_DROPPED: dict[type, tuple[str, ...]] = {Header: ("round_counts",)}
_added = {
    Header: attrgetter(
        *ADDED_IN_FORMAT_2[Header], *(f"settings.{name}" for name in FORMAT_2_SETTINGS)
    ),
    Member: attrgetter(*ADDED_IN_FORMAT_2[Member]),
}
_defaults = {
    type(record): _added[type(record)](record)
    for record in (Header(""), Member("", "", "", True, Seat(None)))
}

_header = msgspec.json.Decoder(Header)
_member = msgspec.json.Decoder(Member)


class UnreadableRoom(Exception):
    pass


class Loaded(msgspec.Struct):
    """`room` is None if there is no such room. `versions` has one for each record that was read.

    If it was `recalled` from a worker's cache, it may be out of date.
    """

    room: Room | None
    number: int
    announced: int
    versions: dict[str, int]
    format: int = 1
    recalled: bool = False


def format_needed(record: Header | Member) -> int:
    """A room keeps the lowest format that holds it, so that older workers can still serve it."""
    if isinstance(record, Header) and record.settings.mode not in FIRST_RELEASE_MODES:
        return 2
    return 1 if _added[type(record)](record) == _defaults[type(record)] else 2


def dump(record: Header | Member | FinishedGame | GameTotals, expected: int) -> str:
    return f"{expected} {msgspec.json.encode(record).decode()}"


def load_room(values: list[bytes | None], whole: bool) -> Loaded:
    """Takes one room's part of what `read.lua` returns."""
    stored_format, number, announced, stored_header, *stored_members = values
    if stored_header is None:
        return Loaded(None, 0, 0, {})
    if int(stored_format or 0) > FORMAT:
        raise UnreadableRoom("it was stored by a newer release")
    header_version, header = _load_header(stored_header)
    members, versions = {}, {"header": header_version}
    for stored in filter(None, stored_members):
        version, expected, data = stored.split(b" ", 2)
        member = renumbered(_member.decode(data), int(expected), int(version))
        members[member.id], versions[member.id] = member, int(version)
    room = Room(header, members, whole)
    return Loaded(room, int(number or 0), int(announced or 0), versions, int(stored_format or 1))


def load_member(dumped: str, version: int) -> Member:
    """Takes what `dump` gave, and the number of the change that stored it."""
    expected, data = dumped.split(" ", 1)
    return renumbered(_member.decode(data), int(expected), version)


def renumbered(member: Member, expected: int, actual: int) -> Member:
    """Corrects the order of a solve whose change got another number than the expected one."""
    tally = member.progress.tally
    if expected == actual or tally.last_solve[0] != expected:
        return member
    tally = replace(tally, last_solve=(actual, tally.last_solve[1]))
    return replace(member, progress=replace(member.progress, tally=tally))


# Keyed by the stored bytes, so it saves decoding and can never be stale.
@lru_cache(maxsize=4096)
def _load_header(stored: bytes) -> tuple[int, Header]:
    version, _, data = stored.split(b" ", 2)
    return int(version), _header.decode(data)


def load_finished_game(stored: bytes) -> FinishedGame:
    return msgspec.json.decode(stored.split(b" ", 2)[2], type=FinishedGame)


def load_game_totals(stored: bytes) -> GameTotals:
    return msgspec.json.decode(stored.split(b" ", 2)[2], type=GameTotals)
