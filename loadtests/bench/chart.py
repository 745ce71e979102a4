"""Latency against players, as an SVG picture with a logarithmic time axis."""

from collections.abc import Iterator
from math import log10

from loadtests.bench.sample import Window

LEFT, RIGHT, TOP, BOTTOM = 70, 690, 70, 350
TIMES = {1: "1 ms", 10: "10 ms", 100: "100 ms", 1000: "1 s", 10_000: "≥ 10 s"}
LONGEST_MS = max(TIMES)
COLOURS = ("#0072b2", "#d55e00")
DASHES = {"reply": "none", "leaderboard": "6 4"}


def chart(ladder: dict[str, list[Window]]) -> str:
    return "\n".join(
        [
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 400" role="img" '
            'font-family="sans-serif" font-size="13" fill="#222">',
            "<title>99th-percentile latency against players</title>",
            '<rect width="720" height="400" fill="#fff"/>',
            *_drawing(ladder),
            "</svg>\n",
        ]
    )


def _drawing(ladder: dict[str, list[Window]]) -> Iterator[str]:
    counts = sorted({rung.players for rungs in ladder.values() for rung in rungs})

    def x(players: int) -> int:
        return round(LEFT + (RIGHT - LEFT) * players / counts[-1])

    for time, label in TIMES.items():
        yield f'<path d="M{LEFT} {_y(time)}H{RIGHT}" stroke="#ddd"/>'
        yield _text(LEFT - 8, _y(time) + 4, label, "end")
    for players in counts:
        yield _text(x(players), BOTTOM + 20, f"{players:,}", "middle")
    yield _text((LEFT + RIGHT) // 2, BOTTOM + 40, "Players, in rooms of 8", "middle")

    for column, (system, rungs) in enumerate(ladder.items()):
        colour, key_x = COLOURS[column], LEFT + 300 * column
        for line, (kind, dashes) in enumerate(DASHES.items()):
            pen = f'fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"'
            points = [(x(rung.players), _y(getattr(rung, kind).p99)) for rung in rungs]
            path = " ".join(f"{across},{down}" for across, down in points)
            yield f'<polyline points="{path}" {pen}/>'
            for across, down in points:
                yield f'<circle cx="{across}" cy="{down}" r="3.5" fill="{colour}"/>'
            yield f'<path d="M{key_x} {22 + 20 * line}h30" {pen}/>'
            yield _text(key_x + 38, 26 + 20 * line, f"{system}, {kind} p99", "start")


def _y(ms: float | None) -> int:
    shown = LONGEST_MS if ms is None else min(max(ms, 1), LONGEST_MS)
    return round(BOTTOM - (BOTTOM - TOP) * log10(shown) / log10(LONGEST_MS))


def _text(x: int, y: int, words: str, anchor: str) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{words}</text>'
