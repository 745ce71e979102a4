"""The alarm on which a room's computer players plan and move.

The game's own service does their thinking. Meanwhile the job is set aside, as if it lacked data.
"""

import asyncio
import secrets
from functools import partial
from hashlib import sha256

from sixtries_protocol.bots import CHOOSE
from sixtries_room.keys import Alarm
from sixtries_room.supplies import JobSupplies, Missing
from sixtries_rules import bot_plans, bot_play
from sixtries_rules.games import Game
from sixtries_rules.state import Header, Limits, Moment, Room

THINKING_SECONDS = 10
# Rivals see a computer player's colours, so they must not be able to work out its guesses.
_SECRET = secrets.token_hex()
_under_way: dict[str, asyncio.Task[list[list[str]]]] = {}


def due(room: Room, now: int) -> dict[str, int]:
    """The alarm to set with a change to the whole room, if any."""
    at = bot_play.wake_at(room, now)
    return {} if at is None else {Alarm(room.header.code, "bots", "all").name: at}


def ring(room: Room, supplies: JobSupplies, moment: Moment, limits: Limits) -> Room:
    """Raises `Missing` until the next boards have been planned."""
    header = room.header
    if not header.is_running:
        return room
    game = supplies.game(header)
    if wanted := bot_plans.unplanned(room):
        # Keyed by what is asked, since the room may change while the job is set aside.
        key = repr((header.code, header.match, wanted))
        if isinstance(boards := supplies.fetched.get(key), list):
            room = bot_plans.with_boards(room, wanted, boards)
        elif (moved := bot_play.play(room, game, moment, limits)) is not room:
            return moved  # boards that are planned go on while that service is down
        else:
            raise Missing(partial(_plan, key, header, wanted, game, supplies))
    return bot_play.play(room, game, moment, limits)


async def _plan(
    key: str, header: Header, wanted: list[bot_plans.Wanted], game: Game, supplies: JobSupplies
) -> None:
    """The alarm rings again each second meanwhile, and those jobs share the work."""
    if key not in _under_way:
        seed = sha256(f"{_SECRET} {header.code} {header.match}".encode()).hexdigest()
        call = CHOOSE[header.settings.game]
        choose = partial(supplies.cache.bus.request, call, timeout=THINKING_SECONDS)
        playing = bot_plans.play_boards(wanted, header.settings, game, choose, seed)
        _under_way[key] = asyncio.create_task(playing)
        _under_way[key].add_done_callback(lambda _: _under_way.pop(key))
    supplies.fetched[key] = await _under_way[key]
