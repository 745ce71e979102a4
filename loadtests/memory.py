"""The memory of a stack's processes over a run."""

import csv
from pathlib import Path
from time import monotonic

from loadtests.servers import Server
from loadtests.table import table

SHOWN_READINGS = 6


class MemoryLog:
    def __init__(self, server: Server) -> None:
        self._server, self._began = server, monotonic()
        self._roles, self._rows = sorted(server.resident_bytes()), list[list[str]]()

    def read(self) -> None:
        held, seconds = self._server.resident_bytes(), f"{monotonic() - self._began:.0f}"
        self._rows.append([seconds, *(f"{held[role] / 1e6:.1f}" for role in self._roles)])

    def write(self, path: Path) -> None:
        with path.open("w", newline="") as file:
            csv.writer(file).writerows([["seconds", *self._roles], *self._rows])

    def summary(self) -> str:
        step = (len(self._rows) - 1) / (SHOWN_READINGS - 1)
        evenly = sorted({round(at * step) for at in range(SHOWN_READINGS)})
        return table(["seconds", *self._roles], (self._rows[at] for at in evenly))
