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
    troubles: list[str] = field(default_factory=list)

    def at_reference(self, system: str) -> Window | None:
        rungs = self.ladder.get(system, [])
        return next((rung for rung in rungs if rung.players >= self.reference_players), None)
