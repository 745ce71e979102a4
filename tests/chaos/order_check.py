"""What one client shows, checked at every push: nothing on it may go back in time."""

PHASES = ("lobby", "countdown", "playing", "intermission", "finished")


def _room_age(room):
    over = room["phase"] == "finished"
    step = room["round"] or 0, PHASES.index(room["phase"])
    return room["match"], over, *step, room.get("unlocked") or 0, bool(room["results"])


def _me_age(me):
    return len(me["history"]), me["round"], len(me["tries"])


def _row_age(row):
    return row["guesses"], row["round"], row["done"]


class OrderCheck:
    """`rematches` tells how many the host has asked for: each lets a count fall once."""

    def __init__(self, rematches):
        self._rematches = rematches
        self._ages, self._reset_at = {}, {}

    def regressions(self, message):
        """Returns a line for each value that is older than one shown before."""
        rows = [row for row in message.get("rows", ()) if not row.get("gone")]
        own = {"room": _room_age, "me": _me_age}
        ages = {name: age(message[name]) for name, age in own.items() if name in message}
        ages |= {f"row {row['player']}": _row_age(row) for row in rows}
        older = [
            f"{message['type']} took {name} from {self._ages[name]} back to {age}"
            for name, age in ages.items()
            if age < self._ages.get(name, age) and not self._may_reset(name)
        ]
        self._ages |= ages
        return older

    def _may_reset(self, name):
        before, self._reset_at[name] = self._reset_at.get(name, 0), self._rematches()
        return name != "room" and before < self._reset_at[name]
