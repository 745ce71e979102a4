"""Leaderboard rows, final standings and the series."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence

from msgspec import json

from sixtries_modes import MODES
from sixtries_protocol.client_out import Row
from sixtries_protocol.game_settings import Mode
from sixtries_protocol.results_out import Results, SeriesStanding, Standing, TeamStanding
from sixtries_protocol.room_out import Rows
from sixtries_protocol.scoring import GameRecord, GameTotals, MemberTotals, RoomTotals
from sixtries_rules.ranking import places, points, ranking_key


def row(mode: Mode, member: MemberTotals) -> Row:
    tally, rules = member.tally, MODES[mode]
    made: Row = {
        "player": member.player,
        "name": member.name,
        "connected": member.connected,
        "playing": member.playing,
        "points": rules.points(tally),
        "solved": tally.solved,
        "guesses": tally.guesses,
        "round": member.round,
        "done": member.done,
        "latest": member.latest,
        "key": rules.ranking_key(tally) if member.playing else None,
    }
    if member.grid:
        made["grid"] = list(member.grid)
    if member.own_list:
        made["own_list"] = True
    if member.out:
        made["out"] = True
    if 0 < member.finish <= len(rules.finish_bonus):
        made["bonus"] = rules.finish_bonus[member.finish - 1]
    if member.projector:
        made["projector"] = True
    if member.team:
        made["team"] = member.team
    if member.carried:
        made["carried"] = True
    if member.undone:
        made["undone"] = member.undone
    if member.moved:
        made["moved"] = True
    if member.bot:
        made["bot"] = member.bot
    return made


def rows(room: RoomTotals) -> Rows:
    encoded = {each.player: json.encode(row(room.mode, each)).decode() for each in room.members}
    return Rows(number=room.number, complete=room.complete, rows=encoded)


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
        if MODES[game.mode].finish_bonus:
            standing["bonus"] = MODES[game.mode].bonus(finisher.tally)
        if finisher.team:
            standing["team"] = finisher.team
        if finisher.bot:
            standing["bot"] = finisher.bot
        standings.append(standing)
    standings.sort(key=lambda standing: standing["place"])
    made: Results = {
        "answers": record.answers,
        "standings": standings,
        "series": series(record.series, record.watchers),
        "spellings": record.spellings or record.answers,
    }
    if record.with_teams:
        made["teams"] = team_standings(standings)
    if record.ended:
        made["ended"] = record.ended
    return made


def team_standings(standings: Sequence[Standing]) -> list[TeamStanding]:
    """By the mean of their players' points, so that uneven teams are fair."""
    teams = defaultdict(list)
    for standing in standings:
        teams[standing["team"]].append(standing)
    means = {
        team: sum(each["points"] for each in players) / len(players)
        for team, players in teams.items()
    }
    lines = [
        TeamStanding(
            team=team,
            place=1 + sum(other > mean for other in means.values()),
            points=mean,
            players=[each["player"] for each in teams[team]],
        )
        for team, mean in means.items()
    ]
    return sorted(lines, key=lambda line: (line["place"], line["team"]))


def series(
    games: Sequence[GameTotals], watchers: Mapping[str, str] | None = None
) -> list[SeriesStanding]:
    """Counts places, since the modes' points differ.

    Lists those who played the last game, and those of its watchers who played an earlier one.
    """
    names = {finisher.player: finisher.name for finisher in games[-1].finishers}
    table = {
        player: SeriesStanding(player=player, name=name, place=0, points=0, wins=0, games=0)
        for player, name in {**names, **(watchers or {})}.items()
    }
    for game in games:
        taken = _places_in(game)
        in_order = sorted(taken)
        for finisher, place in zip(game.finishers, taken, strict=True):
            if line := table.get(finisher.player):
                line["points"] += 1
                line["games"] += 1
                if finisher.bot:
                    line["bot"] = finisher.bot
                if finisher.tally.solved:  # or not guessing at all would win on fewer guesses
                    line["points"] += len(taken) - bisect_right(in_order, place)
                    line["wins"] += place == 1
    lines = [line for line in table.values() if line["games"]]
    keys = [[-line["points"], -line["wins"]] for line in lines]
    for line, place in zip(lines, places(keys), strict=True):
        line["place"] = place
    return sorted(lines, key=lambda line: line["place"])


def _places_in(game: GameTotals) -> list[int]:
    return places([ranking_key(game.mode, finisher.tally) for finisher in game.finishers])
