"""Leaderboard rows, final standings and the series."""

from collections.abc import Sequence

from sixtries_protocol.client_out import Results, Row, SeriesStanding, Standing
from sixtries_protocol.game_settings import Mode
from sixtries_protocol.scoring import GameRecord, GameTotals, MemberTotals
from sixtries_rules.ranking import places, points, ranking_key


def row(mode: Mode, member: MemberTotals) -> Row:
    tally = member.tally
    made: Row = {
        "player": member.player,
        "name": member.name,
        "connected": member.connected,
        "playing": member.playing,
        "points": points(mode, tally),
        "solved": tally.solved,
        "guesses": tally.guesses,
        "round": member.round,
        "done": member.done,
        "latest": member.latest,
        "key": ranking_key(mode, tally) if member.playing else None,
    }
    if member.grid:
        made["grid"] = list(member.grid)
    if member.own_list:
        made["own_list"] = True
    return made


def results(record: GameRecord) -> Results:
    game = record.series[-1]
    standings = []
    for finisher, place in zip(game.finishers, _places_in(game), strict=True):
        standing: Standing = {
            "player": finisher.player,
            "name": finisher.name,
            "place": place,
            "points": points(game.mode, finisher.tally),
            "solved": finisher.tally.solved,
            "guesses": finisher.tally.guesses,
            "puzzles": record.puzzles[finisher.player],
        }
        if finisher.own_list:
            standing["own_list"] = True
        standings.append(standing)
    standings.sort(key=lambda standing: standing["place"])
    return {"answers": record.answers, "standings": standings, "series": series(record.series)}


def series(games: Sequence[GameTotals]) -> list[SeriesStanding]:
    """Counts places, since the modes' points differ. Lists those who played the last game."""
    table = {
        finisher.player: SeriesStanding(
            player=finisher.player, name=finisher.name, place=0, points=0, wins=0, games=0
        )
        for finisher in games[-1].finishers
    }
    for game in games:
        taken = _places_in(game)
        for finisher, place in zip(game.finishers, taken, strict=True):
            if line := table.get(finisher.player):
                line["points"] += 1
                line["games"] += 1
                if finisher.tally.solved:  # or sitting still would beat trying, on fewer guesses
                    line["points"] += sum(other > place for other in taken)
                    line["wins"] += place == 1
    lines = list(table.values())
    keys = [[-line["points"], -line["wins"]] for line in lines]
    for line, place in zip(lines, places(keys), strict=True):
        line["place"] = place
    return sorted(lines, key=lambda line: line["place"])


def _places_in(game: GameTotals) -> list[int]:
    return places([ranking_key(game.mode, finisher.tally) for finisher in game.finishers])
