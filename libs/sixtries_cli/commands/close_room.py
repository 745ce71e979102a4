"""`sixtries close-room`: for a room that is being abused."""

import asyncio

from sixtries_cli.failure import Failure
from sixtries_cli.reach import the_bus
from sixtries_protocol.codes import read_code
from sixtries_protocol.errors import Refusal
from sixtries_protocol.room_in import CLOSE_ROOM, RoomRequest
from sixtries_runtime.logs import configure_logs
from sixtries_runtime.settings import Settings


def command(settings: Settings, code: str) -> None:
    configure_logs("close-room", settings.log_level)
    try:
        request = RoomRequest(code=read_code(code))
        asyncio.run(_close(settings, request))
    except Refusal as refusal:
        raise Failure(str(refusal)) from None
    print(f"Room {request.code} is closed.")


async def _close(settings: Settings, request: RoomRequest) -> None:
    async with the_bus(settings) as bus:
        await bus.request(CLOSE_ROOM, request)
