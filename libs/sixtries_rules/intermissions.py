"""The pause between two rounds that everybody plays together."""

from collections.abc import Sequence

from msgspec.structs import replace

from sixtries_rules.policy import ABSENCE_MS
from sixtries_rules.progress import progress_of
from sixtries_rules.state import Limits, Member, Room


def begin(room: Room, played: Sequence[Member], at: int, limits: Limits) -> Room:
    """`played` has those who were in the round."""
    header = replace(room.header, phase="intermission", waiting_for=None)
    boards = [progress_of(header, player).boards[header.round] for player in played]
    solved = sum(board.outcome == "solved" for board in boards)
    header = replace(header, round_counts=(solved, len(boards)))
    over_at = at + limits.intermission
    if header.settings.advance == "host":
        return room.with_header(replace(header, ends_at=None, earliest_round_at=over_at))
    return room.with_header(replace(header, ends_at=over_at))


def gives_up_on_host_at(room: Room) -> int | None:
    """When an intermission that waits for the host ends without them, if they are away."""
    earliest = room.header.earliest_round_at
    if earliest is None:
        return None
    host = room.members.get(room.header.host or "")
    if host is None:
        return earliest
    away_since = host.seat.away_since
    return None if away_since is None else max(earliest, away_since + ABSENCE_MS)
