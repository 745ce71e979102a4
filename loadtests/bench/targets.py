"""The project's targets, and how a run stands against them."""

from collections.abc import Iterator
from dataclasses import dataclass

from loadtests.bench.colyseus import Colyseus
from loadtests.bench.results import Results
from loadtests.bench.sample import Window
from loadtests.bench.sixtries import SixTries

HELD_REPLY_MS = 100


@dataclass
class Target:
    measure: str
    value: float | None
    """None where it was measured but never came, which misses the target."""
    unit: str
    must: float
    aim: float

    @property
    def verdict(self) -> str:
        if self.value is None:
            return "missed"
        sign = 1 if self.aim < self.must else -1
        if sign * self.value <= sign * self.aim:
            return "aim"
        return "must" if sign * self.value <= sign * self.must else "missed"


def players_held(rungs: list[Window]) -> int:
    """The top of the unbroken run of good rungs."""
    held = 0
    for rung in rungs:
        if rung.unanswered or rung.reply.p99 is None or rung.reply.p99 > HELD_REPLY_MS:
            break
        held = rung.players
    return held


def _ratio(one: Window, other: Window, role: str | None = None) -> float | None:
    above, below = (w.cpu_us_by_process.get(role, 0) if role else w.cpu_us for w in (one, other))
    return round(above / below, 2) if below else None


def _medians(results: Results) -> Iterator[Target]:
    for players, must, aim in ((400, 4, 2), (2000, 15, 5)):
        ours, peer = results.rung(SixTries.name, players), results.rung(Colyseus.name, players)
        if ours and peer and peer.reply.p50:
            ratio = ours.reply.p50 and round(ours.reply.p50 / peer.reply.p50, 1)
            what = f"Median reply at {players:,} players, against Colyseus"
            yield Target(what, ratio, "×", must, aim)


def targets(results: Results) -> Iterator[Target]:
    """Those that the run has measured."""
    if ours := results.at_reference(SixTries.name):
        at = f"at {ours.players:,} players"
        if peer := results.at_reference(Colyseus.name):
            what = f"CPU per guess {at}, against Colyseus"
            yield Target(what, _ratio(ours, peer), "×", 1.25, 0.9)
        yield Target(f"Median reply {at}", ours.reply.p50, " ms", 29, 13)
        yield Target(f"Reply p99 {at}", ours.reply.p99, " ms", 100, 30)
        yield Target(f"Leaderboard p99 {at}", ours.leaderboard.p99, " ms", 200, 120)
        yield Target("Gateway memory per socket", ours.kb_per_socket, " KB", 50, 30)
    if len(rungs := results.ladder.get(SixTries.name, [])) > 1:
        what = f"Players held at reply p99 ≤ {HELD_REPLY_MS} ms, of {rungs[-1].players:,} tried"
        least = max(10_000, players_held(results.ladder.get(Colyseus.name, [])))
        yield Target(what, players_held(rungs), "", least, max(least, 16_000))
    yield from _medians(results)
    if big := results.big_room.get(SixTries.name):
        yield Target(f"One room of {big.room_size}: reply p99", big.reply.p99, " ms", 100, 30)
        if small := results.small_rooms:
            what = f"Room service CPU per guess: room of {big.room_size} against {small.room_size}"
            yield Target(what, _ratio(big, small, "room"), "×", 1.5, 1)
    if results.first_word and results.last_word:
        ratio = _ratio(results.last_word, results.first_word, "room")
        yield Target("Room service CPU per guess: 50th word against 1st", ratio, "×", 1.5, 1)
        for word, window in (("1st", results.first_word), ("50th", results.last_word)):
            what = f"Bytes sent per guess on the {word} word"
            yield Target(what, window.bytes_per_guess, " B", 1000, 400)
    if surge := results.surge:
        what = f"Median reply when {surge.players:,} seated players double their pace"
        yield Target(what, surge.reply.p50, " ms", 1000, 300)
    if frozen := results.frozen:
        what = "Reply p99 just after one gateway of two freezes"
        yield Target(what, frozen.reply.p99, " ms", 4000, 2000)
    if results.single and results.doubled:
        ratio = _ratio(results.doubled, results.single)
        yield Target("CPU per guess with two of each service against one", ratio, "×", 1.4, 1.1)
    if restart := results.restart:
        what = f"All {restart.players:,} clients back in play after the gateway is killed"
        yield Target(what, restart.seconds, " s", 20, 8)
    if (footprint := results.footprint) and footprint.other:
        most = max(mb - footprint.other[role] for role, mb in footprint.ours.items())
        yield Target(
            "Most extra memory in a process, with English only", round(most, 1), " MB", 10, 0
        )
