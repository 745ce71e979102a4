"""Who is still in a game of shared rounds, in a mode that knocks players out."""

from itertools import islice

from msgspec.structs import replace

from sixtries_modes import MODES
from sixtries_rules.progress import progress_of
from sixtries_rules.state import Header, Room
from sixtries_rules.teams import in_smallest_team


def knock_out(room: Room) -> Room:
    """As a round closes. It rewrites the record of each player who was in it, once."""
    header, mode = room.header, MODES[room.header.settings.mode]
    if not mode.knocks_out:
        return room
    played = ((player, progress_of(header, player)) for player in room.players)
    field = [(player, progress) for player, progress in played if not progress.tally.knocked_out]
    going = mode.going_out([progress.tally for _, progress in field]) if field else []
    members = dict(room.members)
    for (player, progress), out in zip(field, going, strict=True):
        survived = progress.tally.survived + (not out)
        tally = replace(progress.tally, survived=survived, knocked_out=out)
        members[player.id] = replace(player, progress=replace(progress, tally=tally))
    return replace(room, members=members)


def is_decided(room: Room) -> bool:
    """Whether one player is left, or none."""
    header = room.header
    if not MODES[header.settings.mode].knocks_out:
        return False
    players = (member for member in room.everyone if member.playing)
    still_in = (each for each in players if not progress_of(header, each).tally.knocked_out)
    return len(list(islice(still_in, 2))) < 2


def is_closed_to_newcomers(header: Header) -> bool:
    under_way = header.phase in ("playing", "intermission")
    return under_way and MODES[header.settings.mode].knocks_out


def seat_latecomers(room: Room) -> Room:
    """At the rematch, those who came too late for the last game become players."""
    for member in [each for each in room.everyone if each.plays_next]:
        player = replace(member, playing=True, plays_next=False)
        room = room.with_member(in_smallest_team(room, player))
    return room
