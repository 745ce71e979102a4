"""The records that this worker last saw, so that a guess needs no read.

They may be out of date. Whatever is decided on them, a refusal too, counts only once the store has
found their versions unchanged.
"""

from collections.abc import Sequence
from time import monotonic

from sixtries_protocol.room_in import Act
from sixtries_room.jobs import Job
from sixtries_room.outbox import Outbox
from sixtries_room.records import Loaded, renumbered
from sixtries_rules.state import Member, Room

# A room that is not used for between one and two of these is dropped.
KEEP_SECONDS = 120


class RecordCache:
    def __init__(self) -> None:
        self._recent: dict[str, tuple[Loaded, dict[str, Member]]] = {}
        self._older: dict[str, tuple[Loaded, dict[str, Member]]] = {}
        self._aged_at = monotonic()

    def recall(self, code: str, jobs: Sequence[Job]) -> Loaded | None:
        """What a read for these jobs would probably give, or None if it must be made."""
        if not (entry := self._recent.get(code) or self._older.get(code)):
            return None
        known, members = entry
        assert known.room
        wanted, versions = {}, {"header": known.versions["header"]}
        for job in jobs:
            if (player := job.only_member) not in members or not isinstance(job.work, Act):
                return None
            wanted[player], versions[player] = members[player], known.versions[player]
            if not 0 < job.work.seen <= max(versions[player], known.announced):
                return None  # the player has seen a change that another worker made
        room = Room(known.room.header, wanted, whole=False)
        return Loaded(room, known.number, known.announced, versions, known.format, recalled=True)

    def keep(self, outbox: Outbox) -> None:
        """Takes a room as it is now stored."""
        draft, change, number = outbox.draft, outbox.change, outbox.number
        entry = self._recent.pop(draft.code, None) or self._older.pop(draft.code, None)
        if draft.room is None or not draft.room.header.is_running:
            return
        versions, members = ({}, {})
        if entry and not draft.room.whole:
            versions, members = entry[0].versions, entry[1]
        versions.update(draft.loaded.versions)
        versions.update(dict.fromkeys(change.put, number))
        for player, member in draft.room.members.items():
            if not member.connected:
                members.pop(player, None)
            elif player in change.put:
                members[player] = renumbered(member, draft.expected, number)
            else:
                members[player] = member
        if members:
            room = Room(draft.room.header, {}, whole=False)
            known = Loaded(room, number, outbox.announced, versions, change.format)
            self._recent[draft.code] = known, members

    def forget(self, code: str) -> None:
        self._recent.pop(code, None)
        self._older.pop(code, None)

    def clear(self) -> None:
        self._recent, self._older = {}, {}

    def age(self) -> None:
        if monotonic() - self._aged_at > KEEP_SECONDS:
            self._recent, self._older, self._aged_at = {}, self._recent, monotonic()
