"""The records that this worker last wrote, so that a guess needs no read.

They may be out of date. Whatever is decided on them, a refusal too, counts only once the store has
found their versions unchanged.

Members are kept as JSON: decoding one costs less than keeping its objects, which the garbage
collector must walk and which have left the processor's cache by the next guess.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from time import monotonic

from sixtries_protocol.room_in import Act
from sixtries_room.jobs import Job
from sixtries_room.outbox import Outbox
from sixtries_room.records import Loaded, load_member
from sixtries_rules.state import Header, Room

# A room that is not used for between one and two of these is dropped.
KEEP_SECONDS = 120


@dataclass(slots=True)
class _Known:
    header: Header
    header_version: int = 0
    number: int = 0
    announced: int = 0
    format: int = 1
    # By id, each one's version and what was put.
    members: dict[str, tuple[int, str]] = field(default_factory=dict)


class RecordCache:
    def __init__(self) -> None:
        self._recent: dict[str, _Known] = {}
        self._older: dict[str, _Known] = {}
        self._aged_at = monotonic()

    def recall(self, code: str, jobs: Sequence[Job]) -> Loaded | None:
        """What a read for these jobs would probably give, or None if it must be made."""
        if not (known := self._recent.get(code) or self._older.get(code)):
            return None
        members, versions = {}, {"header": known.header_version}
        for job in jobs:
            if (player := job.only_member) not in known.members or not isinstance(job.work, Act):
                return None
            version, record = known.members[player]
            if not 0 < job.work.seen <= max(version, known.announced):
                return None  # the player has seen a change that another worker made
            members[player], versions[player] = load_member(record, version), version
        room = Room(known.header, members, whole=False)
        return Loaded(room, known.number, known.announced, versions, known.format, recalled=True)

    def keep(self, outbox: Outbox) -> None:
        """Takes a room as it is now stored."""
        draft, change, number = outbox.draft, outbox.change, outbox.number
        room, read = draft.room, draft.loaded.versions
        known = self._recent.pop(draft.code, None) or self._older.pop(draft.code, None)
        if room is None or not room.header.is_running:
            return
        known = known or _Known(room.header)
        known.header, known.number, known.format = room.header, number, change.format
        known.header_version = number if "header" in change.put else read["header"]
        known.announced = outbox.announced
        if room.whole:
            kept = known.members.items()
            known.members = {player: one for player, one in kept if player in room.members}
        for player, member in room.members.items():
            if member.connected and player in change.put:
                known.members[player] = number, change.put[player]
            elif player in change.put or known.members.get(player, (0,))[0] != read[player]:
                known.members.pop(player, None)
        if known.members:
            self._recent[draft.code] = known

    def forget(self, code: str) -> None:
        self._recent.pop(code, None)
        self._older.pop(code, None)

    def clear(self) -> None:
        self._recent, self._older = {}, {}

    def age(self) -> None:
        if monotonic() - self._aged_at > KEEP_SECONDS:
            self._recent, self._older, self._aged_at = {}, self._recent, monotonic()
