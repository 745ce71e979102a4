"""What only the host can do."""

import dataclasses
from typing import Any, assert_never

from msgspec.structs import replace

from sixtries_protocol import client_in as commands
from sixtries_protocol.errors import Refusal
from sixtries_protocol.game_settings import SettingsChange
from sixtries_protocol.puzzles import ListReading
from sixtries_rules.games import Supplies
from sixtries_rules.members import depart, depart_all, rename_guests, restore_typed_names
from sixtries_rules.phases import finish
from sixtries_rules.policy import hand_over
from sixtries_rules.state import Header, Limits, Member, Room

_PROBLEMS = {
    "header": "looks like a heading",
    "second_column": "is in a second column",
    "unknown": "cannot be played",
    "ambiguous": "could mean several places",
    "repeated": "is repeated",
    "too_many": "is past the limit of 50",
}
_PROBLEMS_NAMED = 10


def obey_host(
    room: Room, command: commands.HostCommand, supplies: Supplies, now: int, limits: Limits
) -> Room:
    header = room.header
    match command:
        case commands.Configure():
            return configure(room, command.settings, supplies)
        case commands.Start():
            return _start(room, supplies, now + limits.countdown)
        case commands.End():
            return finish(room, "host", now)
        case commands.Rematch():
            left = [each for each in room.everyone if each.stepped_out and not each.connected]
            return depart_all(room.with_header(_next_match(header)), left)
        case commands.TransferHost():
            heir = _named(room, command.player)
            if heir.projector:
                raise Refusal("invalid", "player: a projector cannot host.", field="player")
            return hand_over(room, heir, "given")
        case commands.Remove():
            if command.player == header.host:
                raise Refusal("invalid", "player: to remove yourself, leave.", field="player")
            return depart(room, _named(room, command.player))
        case commands.RemoveAway():
            away = (each for each in room.everyone if not each.connected)
            return depart_all(room, [each for each in away if each.id != header.host])
        case commands.Lock():
            return room.with_header(replace(header, locked=command.locked))
        case _:
            assert_never(command)


def configure(room: Room, change: SettingsChange, supplies: Supplies) -> Room:
    header, before = room.header, room.header.settings
    fields: dict[str, Any] = {name: value for name, value in change.items() if name != "answers"}
    if "regions" in change:
        fields["regions"] = tuple(sorted(set(change["regions"])))
    game = change.get("game", before.game)

    if (own_list := change.get("answers")) is not None:
        answers = _playable(supplies.read_list(game, own_list))
        header = replace(header, answers=answers, list_author=header.host)
    elif "answers" in change or game != before.game:
        header = replace(header, answers=(), list_author=None)
    if header.answers:
        fields["puzzles"] = fields["rounds"] = len(header.answers)
    settings = dataclasses.replace(before, **fields, custom=bool(header.answers))

    room = room.with_header(replace(header, settings=settings))
    if before.names == settings.names:
        return room
    return rename_guests(room) if settings.names == "generated" else restore_typed_names(room)


def _playable(reading: ListReading) -> tuple[str, ...]:
    if named := reading.problems[:_PROBLEMS_NAMED]:
        told = "; ".join(f"“{problem.text}” {_PROBLEMS[problem.kind]}" for problem in named)
        more = len(reading.problems) - len(named)
        raise Refusal(
            "invalid",
            f"answers: {told}" + (f"; and {more} more." if more else "."),
            field="answers",
            reason="list_problems",
            items=[problem.text for problem in named],
        )
    if not reading.items:
        raise Refusal(
            "invalid", "answers: the list is empty.", field="answers", reason="list_empty"
        )
    return tuple(item.answer for item in reading.items)


def _start(room: Room, supplies: Supplies, play_at: int) -> Room:
    if not room.players:
        raise Refusal("invalid", "A game needs at least one player.", reason="no_players")
    answers = room.header.answers or tuple(supplies.draw(room.header))
    return room.with_header(
        replace(room.header, phase="countdown", ends_at=play_at, answers=answers)
    )


def _next_match(header: Header) -> Header:
    return replace(
        header,
        phase="lobby",
        match=header.match + 1,
        settings=dataclasses.replace(header.settings, custom=False),
        answers=(),
        last_answers=header.answers,
        list_author=None,
        round=0,
        first_solvers=(),
    )


def _named(room: Room, player: str) -> Member:
    room.require_whole()
    if player not in room.members:
        raise Refusal("invalid", "player: nobody in this room has that id.", field="player")
    return room.members[player]
