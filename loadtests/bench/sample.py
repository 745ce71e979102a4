"""What one window of time saw, and its summary."""

from dataclasses import dataclass, field
from math import ceil


def amount(value: float | None, unit: str = "") -> str:
    return "never" if value is None else f"{value:,g}{unit}"


@dataclass(slots=True)
class Sample:
    """Times are seconds from when a guess was due, so that a stall hides nothing."""

    lateness: list[float] = field(default_factory=list)
    replies: list[float] = field(default_factory=list)
    boards: list[float] = field(default_factory=list)
    refused: int = 0
    received_bytes: int = 0
    dropped_sockets: int = 0

    @property
    def due(self) -> int:
        return len(self.lateness)

    @property
    def is_settled(self) -> bool:
        return min(len(self.replies), len(self.boards)) + self.refused >= self.due


@dataclass
class Spread:
    """Milliseconds. None where that share of the guesses was never answered."""

    p50: float | None
    p99: float | None
    worst: float | None

    @classmethod
    def of(cls, seconds: list[float], expected: int) -> "Spread":
        ordered = sorted(seconds)

        def at(share: float) -> float | None:
            rank = ceil(share * expected)
            return round(ordered[rank - 1] * 1000, 1) if 0 < rank <= len(ordered) else None

        return cls(at(0.5), at(0.99), at(1))

    def __str__(self) -> str:
        return f"{amount(self.p50)} / {amount(self.p99)}"


@dataclass
class Window:
    players: int
    room_size: int
    seconds: float
    guesses: int
    unanswered: int
    """Guesses with no `ok` by the end of the grace time, refused ones included."""
    refused: int
    dropped_sockets: int
    reply: Spread
    leaderboard: Spread
    bytes_per_guess: float
    cpu_us: float
    """Per guess, over all server processes."""
    cpu_us_by_process: dict[str, float]
    kb_per_socket: float
    """What the process that holds the sockets has grown by since it was idle."""
    generator_cpu_us: float
    generator_lateness: Spread

    def cells(self) -> dict[str, str]:
        by_process = (f"{role} {used:.0f}" for role, used in self.cpu_us_by_process.items())
        return {
            "Players": amount(self.players),
            "Guesses": amount(self.guesses),
            "Unanswered": amount(self.unanswered),
            "Sockets dropped": amount(self.dropped_sockets),
            "Reply p50 / p99, ms": str(self.reply),
            "Leaderboard p50 / p99, ms": str(self.leaderboard),
            "Bytes a guess": amount(self.bytes_per_guess),
            "KB a socket": amount(self.kb_per_socket),
            "CPU µs a guess": amount(round(self.cpu_us)),
            "By process": ", ".join(by_process),
            "Generator µs a guess": amount(round(self.generator_cpu_us)),
            "Generator late p50 / p99, ms": str(self.generator_lateness),
        }
