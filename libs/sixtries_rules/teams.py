"""Who is in which team. Team scores are worked out from the players', and never stored."""

from collections import Counter
from collections.abc import Sequence
from hashlib import sha256

from msgspec.structs import replace

from sixtries_protocol.errors import Refusal
from sixtries_rules.state import Member, Room


def deal(room: Room, players: Sequence[Member]) -> Room:
    """In turn, so that sizes differ by one at most."""
    teams = room.header.settings.teams
    dealt = {
        player.id: replace(player, team=number % teams + 1 if teams else 0)
        for number, player in enumerate(players)
    }
    return replace(room, members={**room.members, **dealt})


def shuffle(room: Room, seed: str) -> Room:
    _check_has_teams(room)
    return deal(
        room, sorted(room.players, key=lambda each: sha256(f"{seed} {each.id}".encode()).digest())
    )


def in_smallest_team(room: Room, member: Member) -> Member:
    """For somebody who joins, or changes between playing and watching."""
    teams = room.header.settings.teams
    if not (teams and member.playing):
        return replace(member, team=0)
    if member.team:
        return member
    sizes = Counter(other.team for other in room.everyone)
    return replace(member, team=min(range(1, teams + 1), key=sizes.__getitem__))


def move(room: Room, member: Member, team: int) -> Room:
    _check_has_teams(room)
    if not 1 <= team <= (teams := room.header.settings.teams):
        raise Refusal("invalid", f"team: this room has teams 1 to {teams}.", field="team")
    if not member.playing:
        raise Refusal("invalid", "player: a watcher has no team.", field="player")
    return room.with_member(replace(member, team=team))


def _check_has_teams(room: Room) -> None:
    if not room.header.settings.teams:
        raise Refusal("invalid", "teams: this room has none.", field="teams")
