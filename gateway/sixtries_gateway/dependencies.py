"""What routes can ask FastAPI for."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from sixtries_runtime.bus import Bus


async def _bus(connection: HTTPConnection) -> Bus:
    bus: Bus = connection.app.state.bus
    return bus


TheBus = Annotated[Bus, Depends(_bus)]
