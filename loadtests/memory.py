"""The memory of a stack's processes over a run."""

import csv
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic

from loadtests.servers import Server

SHOWN_READINGS = 6


@dataclass
class MemoryLog:
    server: Server
    _began: float = field(default_factory=monotonic)
    _readings: list[tuple[float, Counter[str]]] = field(default_factory=list)

    def read(self) -> None:
        self._readings.append((monotonic() - self._began, self.server.resident_bytes()))

    def write(self, path: Path) -> None:
        with path.open("w", newline="") as file:
            csv.writer(file).writerows(self._table())

    def summary(self) -> str:
        head, *rows = self._table()
        evenly = {
            round(at * (len(rows) - 1) / (SHOWN_READINGS - 1)) for at in range(SHOWN_READINGS)
        }
        lines = [head, *(rows[at] for at in sorted(evenly))]
        return "\n".join("".join(f"{cell:>12}" for cell in line) for line in lines)

    def _table(self) -> list[list[str]]:
        roles = sorted(self._readings[0][1])
        return [["seconds", *roles]] + [
            [f"{seconds:.0f}", *(f"{held[role] / 1e6:.1f}" for role in roles)]
            for seconds, held in self._readings
        ]
