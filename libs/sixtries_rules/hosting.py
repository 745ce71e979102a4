"""What only the host can do."""

from typing import assert_never

from msgspec.structs import replace

from sixtries_protocol import client_in as commands
from sixtries_protocol.errors import Refusal
from sixtries_rules import teams
from sixtries_rules.bots import add_bot
from sixtries_rules.configuring import configure as configure
from sixtries_rules.configuring import with_answers, with_length
from sixtries_rules.elimination import seat_latecomers
from sixtries_rules.games import Supplies, rules_of
from sixtries_rules.members import depart, depart_all, named
from sixtries_rules.phases import finish, next_phase, open_play
from sixtries_rules.policy import can_host, hand_over, policy_of
from sixtries_rules.state import Header, Limits, Room


def obey_host(
    room: Room, command: commands.HostCommand, supplies: Supplies, now: int, limits: Limits
) -> Room:
    header = room.header
    match command:
        case commands.Configure():
            return configure(room, command.settings, supplies)
        case commands.Start():
            return _start(room, supplies, now, limits)
        case commands.Next():
            return next_phase(room, "done", now, limits)
        case commands.AddTime():
            return room.with_header(_with_more_time(header, command.seconds))
        case commands.End():
            return finish(room, "host", now)
        case commands.Rematch():
            left = [each for each in room.everyone if policy_of(header).has_left(each)]
            return seat_latecomers(depart_all(room.with_header(_next_match(header)), left))
        case commands.TransferHost():
            heir = named(room, command.player)
            if not can_host(heir):
                who = "a projector" if heir.projector else "somebody with no device here"
                who = "a computer player" if heir.bot else who
                raise Refusal("invalid", f"player: {who} cannot host.", field="player")
            return hand_over(room, heir, "given")
        case commands.Remove():
            if command.player == header.host:
                raise Refusal("invalid", "player: to remove yourself, leave.", field="player")
            return depart(room, named(room, command.player))
        case commands.RemoveAway():
            away = (each for each in room.everyone if not (each.connected or each.bot))
            return depart_all(room, [each for each in away if each.id != header.host])
        case commands.Lock():
            if header.solo and not command.locked:
                message = "This room is for playing alone. Make another with the passphrase."
                raise Refusal("passphrase_needed", message)
            return room.with_header(replace(header, locked=command.locked))
        case commands.AddBot():
            return add_bot(room, command.level, limits)
        case commands.SetTeam():
            return teams.move(room, named(room, command.player), command.team)
        case commands.ShuffleTeams():
            return teams.shuffle(room, f"{command.id} {now}")
        case _:
            assert_never(command)


def _start(room: Room, supplies: Supplies, now: int, limits: Limits) -> Room:
    header, together = room.header, policy_of(room.header).gathers_players
    if together and not room.players:
        raise Refusal("invalid", "A game needs at least one player.", reason="no_players")
    if not header.answers:
        spellings, rules = supplies.draw(header), rules_of(header.settings.game)
        answers = [rules.answer_for(spelling, header.settings) for spelling in spellings]
        header = with_answers(header, answers, spellings)
    if together:
        return room.with_header(replace(header, phase="countdown", ends_at=now + limits.countdown))
    return room.with_header(open_play(header, now, limits))


def _with_more_time(header: Header, seconds: int) -> Header:
    if header.ends_at is None or not policy_of(header).gathers_players:
        raise Refusal("wrong_phase", "A game that is open for days has no clock to add time to.")
    return replace(header, ends_at=header.ends_at + seconds * 1000)


def _next_match(header: Header) -> Header:
    return replace(
        with_answers(header),
        phase="lobby",
        match=header.match + 1,
        settings=with_length(header.settings, 0),
        last_answers=header.answers,
        list_author=None,
        round=0,
        first_solvers=(),
        challenger=None,
        catch_up=False,
        source_ended_at=None,
    )
