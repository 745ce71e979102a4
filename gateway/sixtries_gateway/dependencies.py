"""What routes can ask FastAPI for."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from sixtries_gateway.gateway import Gateway
from sixtries_runtime.bus import Bus


async def gateway_of(connection: HTTPConnection) -> Gateway:
    gateway: Gateway = connection.app.state.gateway
    return gateway


async def _bus(connection: HTTPConnection) -> Bus:
    return (await gateway_of(connection)).bus


TheGateway = Annotated[Gateway, Depends(gateway_of)]
TheBus = Annotated[Bus, Depends(_bus)]
