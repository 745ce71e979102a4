"""`sixtries status`: the instances that answer on the bus."""

import asyncio
from contextlib import suppress
from datetime import timedelta

from sixtries_cli.failure import Failure
from sixtries_cli.reach import the_bus
from sixtries_cli.terminal import print_table
from sixtries_protocol.calls import SERVICES, STATUS, InstanceStatus, Nothing
from sixtries_runtime import payloads
from sixtries_runtime.logs import configure_logs
from sixtries_runtime.settings import Settings

# The number of instances is unknown, so the list ends after this long without an answer.
SILENCE_SECONDS = 1
HEADINGS = ("SERVICE", "INSTANCE", "VERSION", "HOST", "PID", "UP", "COUNTERS")


def command(settings: Settings) -> None:
    configure_logs("status", settings.log_level)
    instances = asyncio.run(_roll_call(settings))
    print_table([HEADINGS, *sorted(map(_row, instances))])
    answered = {instance.service for instance in instances}
    if missing := [service for service in SERVICES if service not in answered]:
        raise Failure(f"No answer from: {', '.join(missing)}.")


async def _roll_call(settings: Settings) -> list[InstanceStatus]:
    instances = []
    async with the_bus(settings) as bus:
        answers = await bus.client.subscribe(bus.client.new_inbox())
        await bus.send(STATUS.subject, payloads.encode(Nothing()), answers.subject)
        with suppress(TimeoutError):
            # An empty answer is the server saying that nobody listens.
            while data := (await answers.next_msg(SILENCE_SECONDS)).data:
                instances.append(payloads.decode(STATUS.reply, data))
    return instances


def _row(status: InstanceStatus) -> tuple[str, ...]:
    counters = (f"{name}={value:.0f}" for name, value in sorted(status.counters.items()))
    return (
        status.service,
        status.instance,
        status.version,
        status.host,
        str(status.pid),
        str(timedelta(seconds=status.uptime_seconds)),
        " ".join(counters),
    )
