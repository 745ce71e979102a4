"""Computer players' moves, which go through `turns` like anybody's."""

from contextlib import suppress

from msgspec.structs import replace

from sixtries_protocol.client_in import Guess, Skip
from sixtries_protocol.errors import Refusal
from sixtries_rules import turns
from sixtries_rules.bot_pace import bots_in, moves_due, next_move_at, plan_of
from sixtries_rules.bot_plans import unplanned
from sixtries_rules.games import Game
from sixtries_rules.phases import next_phase, settle
from sixtries_rules.policy import people_done_at
from sixtries_rules.progress import is_out, progress_of, round_of
from sixtries_rules.state import Limits, Member, Moment, Room

# Bounds one decision, during which a worker serves no other room.
MOVES_AT_ONCE = 350


def wake_at(room: Room, now: int) -> int | None:
    """When the room's computer players next have something to do."""
    if not (room.header.is_running and bots_in(room)):
        return None
    if unplanned(room):
        return now
    times = [*moves_due(room).values()]
    if times and (unwatched := _left_alone_at(room)) is not None:
        times.append(max(unwatched, now))
    return min(times, default=None)


def play(room: Room, game: Game, moment: Moment, limits: Limits) -> Room:
    """Makes the moves that are due or, once every person is done, all that are left."""
    now, (number, position) = moment
    alone_at = _left_alone_at(room)
    at_once = alone_at is not None and alone_at <= now
    due = moves_due(room)
    for made in range(MOVES_AT_ONCE):
        if not due and at_once and _nobody_plays_again(room):
            room = _without_intermission(room, now, limits)
            due = moves_due(room)
        if not due:
            break
        bot = room.members[min(due, key=due.__getitem__)]
        at = max(due.pop(bot.id), now)
        if not _has_plan(room, bot) or (at > now and not at_once):
            break
        room = _move(room, bot, game, Moment(at, (number, position + made)))
        moved = room.members[bot.id]
        if (later := next_move_at(room.header, moved)) is not None:
            due[bot.id] = later
        # A person's solve may be next in this change, and must not share a position with one here.
        if not at_once and moved.progress.tally.last_solve[0] == number:
            break
    return room


def _left_alone_at(room: Room) -> int | None:
    """From when no person is left to play against. A game that is only watched is played out."""
    people = [member for member in room.everyone if not member.bot]
    if room.header.phase != "playing" or (people and not any(each.playing for each in people)):
        return None
    return people_done_at(room)[1]


def _nobody_plays_again(room: Room) -> bool:
    header = room.header
    people = (player for player in room.players if not player.bot)
    return all(is_out(header, progress_of(header, person)) for person in people)


def _without_intermission(room: Room, now: int, limits: Limits) -> Room:
    room = settle(room, now, limits)
    return next_phase(room, "done", now, limits) if room.header.phase == "intermission" else room


def _has_plan(room: Room, bot: Member) -> bool:
    header = room.header
    return round_of(header, progress_of(header, bot)) < len(plan_of(header, bot).boards)


def _move(room: Room, bot: Member, game: Game, moment: Moment) -> Room:
    """Skips where the planned board gave up, or an upgrade has taken its word from the list."""
    header = room.header
    progress, plan = progress_of(header, bot), plan_of(header, bot)
    round = round_of(header, progress)
    bot = replace(bot, plan=replace(plan, moved_at=moment.now))
    if to_come := plan.boards[round].split()[len(progress.tries) :]:
        with suppress(Refusal):
            guess = Guess(type="guess", id=bot.id, round=round, text=to_come[0])
            return turns.guess(room, bot, guess, game, moment)[0]
    return turns.skip(room, bot, Skip(type="skip", id=bot.id, round=round))
