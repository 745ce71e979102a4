"""A gateway's copy of a room's rows, built from events that may be late, repeated or lost."""

import json

from sixtries_protocol.room_out import Rows


class Leaderboard:
    def __init__(self) -> None:
        self._rows: dict[str, tuple[int, str]] = {}
        self._unsent: dict[str, str] = {}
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
        for player, row in event.rows.items():
            known_at, known = self._rows.get(player, (0, ""))
            if number >= known_at:
                self._rows[player] = number, row
                if row != known:
                    self._unsent[player] = row
        if event.complete:
            self._drop_all_but(event)
            self._complete_at, self.seen_through = number, max(self.seen_through, number)
            self._beyond_gap = {later for later in self._beyond_gap if later > self.seen_through}
        elif number > self.seen_through:
            self._beyond_gap.add(number)
        while self.seen_through + 1 in self._beyond_gap and self.seen_through:
            self.seen_through += 1
            self._beyond_gap.remove(self.seen_through)

    def _drop_all_but(self, event: Rows) -> None:
        for player, (known_at, _) in list(self._rows.items()):
            if player not in event.rows and known_at <= event.number:
                del self._rows[player]
                self._unsent[player] = json.dumps({"player": player, "gone": True})

    def rewind(self, number: int) -> None:
        """Redis may have lost the changes after `number`, so accept the next complete rows."""
        self._rows = {player: (min(at, number), row) for player, (at, row) in self._rows.items()}
        self._complete_at, self.seen_through = number, 0
        self._beyond_gap.clear()

    def all_rows(self) -> str:
        return ",".join(row for _, row in self._rows.values())

    def take_unsent(self) -> str:
        rows = ",".join(self._unsent.values())
        self._unsent.clear()
        return rows
