"""Checks a member's command, carries it out, and records its id so that a repeat has no effect."""

from typing import get_args

from msgspec import Raw, json
from msgspec.structs import replace

from sixtries_protocol.client_in import (
    Command,
    Configure,
    Guess,
    HostCommand,
    Leave,
    Pass,
    Rename,
    SetPlaying,
    ShowGrids,
    Skip,
    StepOut,
)
from sixtries_protocol.client_out import Phase
from sixtries_protocol.errors import Refusal
from sixtries_rules import passes, turns
from sixtries_rules.configuring import changes_only_display
from sixtries_rules.games import Supplies
from sixtries_rules.hosting import obey_host
from sixtries_rules.members import depart, rename
from sixtries_rules.policy import policy_of
from sixtries_rules.state import Judged, Limits, Member, Moment, Room
from sixtries_rules.teams import in_smallest_team

RECEIPTS_KEPT = 32
# Looked up by class, since `isinstance` is slow for each model that does not match.
_HOST_COMMANDS = frozenset(get_args(HostCommand))

# A command that is not listed is taken in every phase.
PHASES: dict[str, tuple[Phase, ...]] = {
    "configure": ("lobby",),
    "set_playing": ("lobby",),
    "rename": ("lobby",),
    "remove_away": ("lobby", "finished"),
    "shuffle_teams": ("lobby",),
    "set_team": ("lobby",),
    "add_bot": ("lobby",),
    "start": ("lobby",),
    "guess": ("playing", "intermission"),
    "skip": ("playing", "intermission"),
    "next": ("intermission",),
    "add_time": ("playing",),
    "end": ("countdown", "playing", "intermission"),
    "step_out": ("countdown", "playing", "intermission", "finished"),
    "rematch": ("finished",),
}


def obey(
    room: Room, member: Member, command: Command, supplies: Supplies, moment: Moment, limits: Limits
) -> tuple[Room, Judged]:
    """Returns the room and, for a guess, the try. A command that comes again has no effect."""
    if command.id in member.receipts:
        # Stored again all the same: its first `ok` may have been withheld because storing failed.
        return room.with_member(replace(member)), json.decode(member.receipts[command.id])

    _check_allowed(room, member, command)
    tried = None
    match command:
        case Guess():
            room, tried = turns.guess(room, member, command, supplies.game(room.header), moment)
        case Skip():
            room = turns.skip(room, member, command)
        case Leave():
            return depart(room, member), None
        case StepOut():
            room = room.with_member(replace(member, stepped_out=True))
        case Rename():
            room = rename(room, member, command.name, limits)
        case SetPlaying():
            if member.projector and command.playing:
                raise Refusal("invalid", "playing: a projector cannot play.", field="playing")
            room = room.with_member(
                in_smallest_team(room, replace(member, playing=command.playing))
            )
        case ShowGrids():
            room = room.with_header(replace(room.header, grids=True))
        case Pass():
            room = passes.issue(room, member, command, moment.now)
        case _:
            room = obey_host(room, command, supplies, moment.now, limits)

    receipts = {**member.receipts, command.id: Raw(json.encode(tried))}
    if len(receipts) > RECEIPTS_KEPT:
        del receipts[next(iter(receipts))]
    return room.with_member(replace(room.members[member.id], receipts=receipts)), tried


def _check_allowed(room: Room, member: Member, command: Command) -> None:
    header = room.header
    if command.match is not None and command.match != header.match:
        if isinstance(command, Guess | Skip):
            raise turns.stale_round()
        raise Refusal("wrong_phase", "That was meant for another game in this room.")
    if member.id != header.host and type(command) in _HOST_COMMANDS:
        raise Refusal("not_host", "Only the host can do that.")
    if type(command) is Configure and changes_only_display(command.settings):
        return
    if header.phase not in PHASES.get(command.type, (header.phase,)) and not (
        header.phase == "playing" and command.type in policy_of(header).also_while_playing
    ):
        raise Refusal("wrong_phase", "That cannot be done at this point in the game.")
