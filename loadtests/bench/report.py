"""A run as JSON, as Markdown and as a chart."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from loadtests.bench.chart import chart
from loadtests.bench.results import OpenRooms, Overload, Results
from loadtests.bench.sample import Window, amount
from loadtests.bench.targets import targets
from loadtests.table import table

TARGET_COLUMNS = ("Measure", "Measured", "Must", "Aim", "Reached")


def write(results: Results, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "bench.json").write_text(json.dumps(asdict(results), indent=1) + "\n")
    (folder / "bench.md").write_text(_markdown(results), encoding="utf-8")
    if any(results.ladder.values()):
        (folder / "bench.svg").write_text(chart(results.ladder), encoding="utf-8")
    else:
        (folder / "bench.svg").unlink(missing_ok=True)


def summary(results: Results) -> str:
    rows = [
        [
            target.measure,
            *(amount(value, target.unit) for value in (target.value, target.must, target.aim)),
            target.verdict,
        ]
        for target in targets(results)
    ]
    parts = [table(TARGET_COLUMNS, rows)] if rows else []
    for system, players in results.full_at.items():
        parts.append(f"{system} refused newcomers from {players:,} players.")
    if results.overload:
        parts.append(_overload(results.overload))
    if results.open_rooms:
        parts += _open_rooms(results.open_rooms)
    if footprint := results.footprint:
        versions = {"This version": footprint.ours, "The other": footprint.other}
        parts.append(_megabytes("Resident MB, English only", versions))
    return "\n\n".join(parts + [f"Not completed: {error}" for error in results.troubles])


def _markdown(results: Results) -> str:
    rows = [{"Window": name} | window.cells() for name, window in _windows(results) if window]
    parts = ["# Benchmark", f"`{results.command}` on {results.machine}.", summary(results)]
    if any(results.ladder.values()):
        parts.append("![Latency against players](bench.svg)")
    if rows:
        parts.append(table(rows[0], (row.values() for row in rows)))
    return "\n\n".join(parts) + "\n"


def _windows(results: Results) -> Iterator[tuple[str, Window | None]]:
    for system, rungs in results.ladder.items():
        yield from ((system, rung) for rung in rungs)
    yield from ((f"{system}, one room", window) for system, window in results.big_room.items())
    yield "As many in small rooms", results.small_rooms
    yield "1st word", results.first_word
    yield "50th word", results.last_word
    yield "One of each service", results.single
    yield "Two of each service", results.doubled
    yield "One gateway of two frozen", results.frozen
    yield "Full, then twice the pace", results.surge
    yield "Overload", results.overload.running_games if results.overload else None


def _megabytes(title: str, lines: dict[str, dict[str, float]]) -> str:
    roles = [*next(iter(lines.values()))]
    rows = ([name, *(held[role] for role in roles)] for name, held in lines.items() if held)
    return table([title, *roles], rows)


def _open_rooms(rooms: OpenRooms) -> Iterator[str]:
    yield (
        f"{rooms.rooms:,} open rooms, each with {rooms.members} members, {rooms.boards} boards "
        f"and {rooms.guesses} guesses, take {rooms.kb_per_room} KB each in Redis."
    )
    head = "Nobody connected", "Seconds", "CPU, % of a core", "CPU seconds by process"
    rows = []
    for name, each in rooms.stretches.items():
        by_process = ", ".join(f"{role} {used}" for role, used in each.cpu_seconds.items())
        commands = each.redis_commands, each.room_commands
        rows.append([name, each.seconds, each.cpu_percent, by_process, *commands])
    yield table([*head, "Redis commands", "On rooms"], rows)
    yield _megabytes("Resident MB", {"No rooms": rooms.mb_before, "At the end": rooms.mb_after})


def _overload(overload: Overload) -> str:
    games = overload.running_games
    creates, joins = (
        f"{answers.get('overloaded', 0)} of {sum(answers.values())}"
        for answers in (overload.creates, overload.joins)
    )
    return (
        f"Overload, with {games.players:,} players at a guess every {overload.period:g} s: "
        f"{creates} new rooms and {joins} joins were refused as overloaded. Running games had "
        f"{games.guesses - games.unanswered:,} of {games.guesses:,} guesses answered "
        f"(p50 / p99 {games.reply} ms) and lost {games.dropped_sockets} sockets. "
        f"Afterwards new rooms were {'admitted' if overload.admits_again else 'still refused'}."
    )
