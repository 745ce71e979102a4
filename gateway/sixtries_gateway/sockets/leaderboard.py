"""A gateway's copy of a room's rows, built from events that may be late, repeated or lost."""

import msgspec

from sixtries_protocol.lean_rows import WHOLE, Fields, shortened, width_of_change
from sixtries_protocol.room_out import Rows

_decode = msgspec.json.Decoder().decode


class Leaderboard:
    def __init__(self) -> None:
        self._rows: dict[str, tuple[int, str]] = {}
        # Each row as JSON, as fields, and how much of it has changed since it was last sent.
        self._unsent: dict[str, tuple[str, Fields, int]] = {}
        self._joined: bytes | None = None
        self._complete_at = 0
        self._beyond_gap: set[int] = set()
        # Every change up to this one has been seen; 0 before the first complete set of rows.
        self.seen_through = 0

    def __len__(self) -> int:
        return len(self._rows)

    @property
    def has_unsent(self) -> bool:
        return bool(self._unsent)

    def merge(self, event: Rows) -> None:
        number = event.number
        if number < self._complete_at:
            return
        self._joined = None
        for player, row in event.rows.items():
            known_at, known = self._rows.get(player, (0, ""))
            if number >= known_at:
                self._rows[player] = number, row
                if row != known:
                    self._note_change(player, known, row)
        if event.complete:
            self._drop_all_but(event)
            self._complete_at, self.seen_through = number, max(self.seen_through, number)
            self._beyond_gap = {later for later in self._beyond_gap if later > self.seen_through}
        elif number > self.seen_through:
            self._beyond_gap.add(number)
        while self.seen_through + 1 in self._beyond_gap and self.seen_through:
            self.seen_through += 1
            self._beyond_gap.remove(self.seen_through)

    def _note_change(self, player: str, before: str, row: str) -> None:
        fields = _decode(row)
        width = width_of_change(_decode(before), fields) if before else WHOLE
        if earlier := self._unsent.get(player):
            width = max(width, earlier[2])
        self._unsent[player] = row, fields, width

    def _drop_all_but(self, event: Rows) -> None:
        for player, (known_at, _) in list(self._rows.items()):
            if player not in event.rows and known_at <= event.number:
                del self._rows[player]
                gone = {"player": player, "gone": True}
                self._unsent[player] = msgspec.json.encode(gone).decode(), gone, WHOLE

    def rewind(self, number: int) -> None:
        """Redis may have lost the changes after `number`, so accept the next complete rows."""
        self._rows = {player: (min(at, number), row) for player, (at, row) in self._rows.items()}
        self._complete_at, self.seen_through = number, 0
        self._beyond_gap.clear()

    def all_rows(self) -> bytes:
        """Joined once for all who arrive before the next change."""
        if self._joined is None:
            self._joined = ",".join([row for _, row in self._rows.values()]).encode()
        return self._joined

    def take_unsent(self) -> tuple[str, str]:
        """The changed rows as a message of the plain stream, and as one of the lean stream."""
        unsent, self._unsent = self._unsent.values(), {}
        plain = ",".join([row for row, _, _ in unsent])
        lean = msgspec.json.encode([shortened(fields, width) for _, fields, width in unsent])
        return f'{{"type":"update","rows":[{plain}]}}', lean.decode()
