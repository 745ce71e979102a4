"""A challenge: a new open room with a finished game's puzzles, and the scores to beat."""

import dataclasses

from msgspec.structs import replace

from sixtries_modes.marathon import Marathon
from sixtries_protocol.game_settings import GameSettings
from sixtries_protocol.scoring import Finisher, Tally
from sixtries_rules.configuring import with_length
from sixtries_rules.members import rename
from sixtries_rules.phases import open_play
from sixtries_rules.progress import every_board
from sixtries_rules.state import FinishedGame, Header, Limits, Member, Progress, Room, Seat

HOST = "p1"


def challenge(source: Header, caller: Member, game: FinishedGame, days: int) -> Room:
    """The room as `begin` takes it. A host brings along every person who guessed."""
    finishers = {finisher.player: finisher for finisher in game.totals.finishers}
    own = finishers.pop(caller.id, None)
    host = Member(HOST, caller.name, "", playing=False, seat=Seat(away_since=0))
    members = [_carried(HOST, own, game) if own else host]
    author = HOST if own and own.own_list else None
    for finisher in finishers.values() if caller.id == source.host else ():
        if finisher.tally.guesses and not finisher.bot:
            members.append(_carried(f"p{len(members) + 1}", finisher, game))
            author = members[-1].id if finisher.own_list else author
    header = Header(
        "",
        _settings(source, game, days),
        host=HOST,
        arrivals=len(members),
        answers=game.answers,
        spellings=game.spellings,
        hints=game.hints,
        list_author=author,
        challenger=members[0].name,
        catch_up=own is None and len(members) > 1,
        source_ended_at=game.ended_at if len(members) > 1 else None,
    )
    return Room(header, {member.id: member for member in members})


def with_challenger(room: Room, name: str, limits: Limits) -> Room:
    """Renames the host, who may never have been asked for a name in a solo game."""
    room = rename(room, room.members[HOST], name, limits)
    return room.with_header(replace(room.header, challenger=room.members[HOST].name))


def begin(room: Room, code: str, token_hash: str, now: int, limits: Limits) -> tuple[Room, Member]:
    host = replace(room.members[HOST], token_hash=token_hash, seat=Seat(away_since=now))
    header = open_play(replace(room.header, code=code), now, limits)
    return room.with_header(header).with_member(host), host


def _settings(source: Header, game: FinishedGame, days: int) -> GameSettings:
    played = game.settings or GameSettings(game.game, hard=source.settings.hard)
    settings = dataclasses.replace(played, mode=Marathon.name, days=days, per_day=0)
    return dataclasses.replace(with_length(settings, len(game.answers)), custom=played.custom)


def _carried(player: str, finisher: Finisher, game: FinishedGame) -> Member:
    """With a board for every puzzle, so none is left to play, and with no trace of time."""
    was = finisher.tally
    tally = Tally(was.solved, was.guesses, was.guesses_on_solved)
    progress = Progress(1, every_board(game, finisher.player), tally=tally)
    seat = Seat(away_since=0)
    return Member(player, finisher.name, "", True, seat, progress, team=finisher.team, carried=True)
