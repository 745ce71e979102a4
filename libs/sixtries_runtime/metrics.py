"""The metrics that every process has. Each service declares its own beside its code."""

import asyncio
from time import monotonic

from prometheus_client import REGISTRY, Counter, Gauge, Histogram, Info

SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)
LAG_PROBE_SECONDS = 0.25

INSTANCE = Info("sixtries_instance", "The service and release of this process")
BUS_CONNECTED = Gauge("sixtries_bus_connected", "1 while the bus is connected")
BUS_SECONDS = Histogram(
    "sixtries_bus_request_seconds", "Round trip of a bus request", ["subject"], buckets=SECONDS
)
BUS_DROPPED = Counter("sixtries_bus_dropped", "Messages dropped because a subscription was full")
BUS_SERVED = Counter("sixtries_bus_served", "Bus requests answered")
LOOP_LAG = Histogram("sixtries_loop_lag_seconds", "How late a timer fires", buckets=SECONDS)
GC_SECONDS = Histogram(
    "sixtries_gc_pause_seconds", "Garbage collection pauses", ["generation"], buckets=SECONDS
)


async def watch_loop_lag() -> None:
    while True:
        due = monotonic() + LAG_PROBE_SECONDS
        await asyncio.sleep(LAG_PROBE_SECONDS)
        LOOP_LAG.observe(max(0, monotonic() - due))


def counters() -> dict[str, float]:
    """Our counters and gauges, summed over their labels."""
    return {
        family.name.removeprefix("sixtries_"): sum(
            sample.value for sample in family.samples if not sample.name.endswith("_created")
        )
        for family in REGISTRY.collect()
        if family.name.startswith("sixtries_") and family.type in ("counter", "gauge")
    }
