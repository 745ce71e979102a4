"""What one window of time saw, and its summary."""

from dataclasses import dataclass, field
from math import ceil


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

    def __str__(self) -> str:
        shares = " ".join(f"{role} {used:.0f}" for role, used in self.cpu_us_by_process.items())
        return (
            f"{self.players} players in rooms of {self.room_size}: {self.guesses} guesses, "
            f"{self.unanswered} unanswered, {self.dropped_sockets} sockets dropped\n"
            f"    p50/p99 ms: reply {self.reply.p50}/{self.reply.p99}, "
            f"leaderboard {self.leaderboard.p50}/{self.leaderboard.p99}\n"
            f"    CPU a guess: {self.cpu_us:.0f} µs ({shares})\n"
            f"    {self.bytes_per_guess:.0f} bytes a guess, {self.kb_per_socket} KB a socket\n"
            f"    generator: {self.generator_cpu_us:.0f} µs a guess, "
            f"late by {self.generator_lateness.p99} ms at p99"
        )
