"""Rooms with computer players."""

from tests.chaos.knockout_room import KnockoutRoom
from tests.chaos.scripted_room import ScriptedRoom


class RivalRoom(ScriptedRoom):
    bots = ("easy", "medium", "hard")


class RivalKnockout(KnockoutRoom):
    bots = RivalRoom.bots


class RivalsAlone(ScriptedRoom):
    """No person moves and the clock is long, so nothing else wakes a stalled computer player."""

    bots = ("hard",) * 7

    def __init__(self, urls, ledger, tasks, seed):
        super().__init__(urls, ledger, tasks, seed, "word", "marathon")
        self.settings |= {"minutes": 5, "puzzles": 20}

    @property
    def progress(self):
        """Grows with each guess that the host is shown, and with each new game."""
        host = self.seats[0]
        return host.room["match"], sum(row["guesses"] for row in host.rows.values())

    def has_moved_since(self, progress):
        return self.progress > progress and self.progress[1] > 0

    def _own_list(self, chance):
        return None

    def _move(self, seat, chance):
        pass
