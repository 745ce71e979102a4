"""Probes for load balancers."""

import asyncio

from fastapi import APIRouter

from sixtries_gateway.dependencies import TheGateway
from sixtries_protocol.calls import SERVICES, Nothing, readiness
from sixtries_protocol.errors import Refusal

PROBE_SECONDS = 1

router = APIRouter(tags=["health"])


@router.get("/healthz")
async def alive() -> dict[str, str]:
    return {"status": "alive"}


@router.get("/readyz")
async def ready(gateway: TheGateway) -> dict[str, str]:
    if gateway.hub.draining:
        raise Refusal("unavailable", "This gateway is shutting down.")
    services = [service for service in SERVICES if service != "gateway"]
    probes = (gateway.bus.request(readiness(name), Nothing(), PROBE_SECONDS) for name in services)
    answers = await asyncio.gather(*probes, return_exceptions=True)
    by_service = zip(services, answers, strict=True)
    if down := [str(name) for name, answer in by_service if isinstance(answer, Exception)]:
        raise Refusal("unavailable", f"Not ready: {', '.join(down)}.", services=down)
    return {"status": "ready"}
