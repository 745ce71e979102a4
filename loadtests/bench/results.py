"""All that a run has measured. Written as it is to bench.json."""

from dataclasses import dataclass, field

from loadtests.bench.sample import Window


@dataclass
class Restart:
    players: int
    back: int
    seconds: float | None
    """From the kill until the last player has a `state` and no guess unanswered."""


@dataclass
class Overload:
    period: float
    """Seconds between a player's guesses once the server refused."""
    creates: dict[str, int]
    joins: dict[str, int]
    """How often newcomers were `admitted`, refused as `overloaded`, or `failed` otherwise."""
    running_games: Window
    admits_again: bool


@dataclass
class Stretch:
    """A time with nobody connected."""

    seconds: float
    cpu_percent: float
    """Of one core, over all server processes."""
    cpu_seconds: dict[str, float]
    redis_commands: int
    room_commands: int
    """Those of Redis's commands that read or wrote a room."""


@dataclass
class OpenRooms:
    rooms: int
    members: int
    boards: int
    guesses: int
    """These three are for each room."""
    kb_per_room: float
    mb_before: dict[str, float]
    mb_after: dict[str, float]
    stretches: dict[str, Stretch]


@dataclass
class Footprint:
    """Resident megabytes by process. `other` is empty unless another version was named."""

    ours: dict[str, float]
    other: dict[str, float]


@dataclass
class Results:
    command: str
    machine: str
    reference_players: int
    format: int = 1
    ladder: dict[str, list[Window]] = field(default_factory=dict)
    full_at: dict[str, int] = field(default_factory=dict)
    """How many were playing when a system refused the rest of the ladder."""
    big_room: dict[str, Window] = field(default_factory=dict)
    small_rooms: Window | None = None
    first_word: Window | None = None
    last_word: Window | None = None
    single: Window | None = None
    doubled: Window | None = None
    restart: Restart | None = None
    overload: Overload | None = None
    open_rooms: OpenRooms | None = None
    footprint: Footprint | None = None
    frozen: Window | None = None
    surge: Window | None = None
    troubles: list[str] = field(default_factory=list)

    def at_reference(self, system: str) -> Window | None:
        rungs = self.ladder.get(system, [])
        return next((rung for rung in rungs if rung.players >= self.reference_players), None)

    def rung(self, system: str, players: int) -> Window | None:
        return next((rung for rung in self.ladder.get(system, []) if rung.players == players), None)
