"""Wires the geo service to the bus and the store."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from sixtries_geo.atlas import Atlas
from sixtries_geo.chooser import Chooser
from sixtries_geo.daily_order import DailyOrder
from sixtries_geo.room_calls import RoomCalls
from sixtries_geo.rounds import Rounds
from sixtries_geo.web_calls import WebCalls
from sixtries_protocol import geo
from sixtries_protocol.bots import CHOOSE
from sixtries_protocol.errors import Refusal
from sixtries_protocol.puzzles import CLUE_CALLS, PLACE_NAMES, PUZZLE_CALLS
from sixtries_runtime.redis_connection import connect_redis
from sixtries_runtime.service import Context


@asynccontextmanager
async def running(context: Context, clock: Callable[[], float] = time.time) -> AsyncIterator[None]:
    atlas, serve = Atlas(), context.bus.serve
    redis = connect_redis(context.settings)
    order = DailyOrder(redis, atlas.drawable)
    context.readiness_checks.append(order.agree_on_secret)
    with suppress(Refusal):  # the store may start later
        await order.agree_on_secret()

    rooms = RoomCalls(atlas)
    await serve(geo.ROOM_PUZZLE, rooms.puzzle)
    await serve(PUZZLE_CALLS["geo"].draw, rooms.draw)
    await serve(PUZZLE_CALLS["geo"].read_list, rooms.read_list)
    await serve(PUZZLE_CALLS["geo"].review, rooms.review)
    await serve(PLACE_NAMES, rooms.names)
    await serve(geo.ROOM_CLUES, rooms.clues)
    await serve(CLUE_CALLS.draw, rooms.draw)
    await serve(CLUE_CALLS.review, rooms.review)
    await serve(CHOOSE["geo"], Chooser(atlas).choose)

    web = WebCalls(atlas, order, Rounds(atlas, order, clock))
    await serve(geo.PLACES, web.places)
    await serve(geo.WORLD_MAP, web.world_map)
    await serve(geo.COMPARE, web.compare)
    await serve(geo.DESCRIBE, web.describe)
    await serve(geo.PUZZLE, web.puzzle)
    await serve(geo.NEW_PRACTICE, web.new_practice)
    await serve(geo.GUESSES, web.guesses)
    await serve(geo.BONUS, web.bonus)
    await serve(geo.FLAG, web.flag)
    await serve(geo.CHOSEN_PRACTICE, web.chosen_practice)
    await serve(geo.GIVE_UP, web.give_up)
    await serve(geo.DESCRIBE_FLAG, web.describe_flag)
    await serve(geo.ANY_PUZZLE, web.puzzle)
    await serve(geo.ANY_GUESSES, web.guesses)
    await serve(geo.ANY_BONUS, web.bonus)
    await serve(geo.ANY_FLAG, web.flag)
    try:
        yield
    finally:
        await redis.aclose()
