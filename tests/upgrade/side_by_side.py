"""Instances of the release and of this code on one NATS and one Redis."""

import asyncio
import sys
from contextlib import contextmanager

from redis.asyncio import Redis

from sixtries_protocol.calls import SERVICES
from tests.chaos.systems import is_ready, until
from tests.support.stack import Stack, free_port, program
from tests.upgrade import release

PROGRAMS = {"old": release.SIXTRIES, "new": [sys.executable, "-m", "sixtries_cli"]}
# What a released worker logs, with a traceback, when it leaves a room of a later format alone.
LEFT_ALONE = "it was stored by a newer release"


class SideBySide:
    """`running` has the instances by age, `old` or `new`, and service. `urls` are the gateways'."""

    def __init__(self, stack, monitor_port):
        self.stack, self.running, self.urls = stack, {}, []
        self.nats_monitor = f"http://127.0.0.1:{monitor_port}"

    @classmethod
    @contextmanager
    def empty(cls, folder, env=None):
        port, monitor = free_port(), free_port()
        with Stack(
            folder, {"SIXTRIES_NATS_URL": f"nats://127.0.0.1:{port}"} | (env or {})
        ) as stack:
            command = [program("nats-server"), "-a", "127.0.0.1", "-p", str(port)]
            stack.launch("nats", [*command, "-m", str(monitor)], port).wait_listening()
            system = cls(stack.start(()), monitor)
            yield system
            assert [line for line in system.logs().splitlines() if "Traceback" in line] == []

    async def start(self, age, services=SERVICES):
        for service in services:
            port = free_port() if service == "gateway" else None
            command = [*PROGRAMS[age], "run", service, *(["--port", str(port)] if port else [])]
            env = {"SIXTRIES_METRICS_PORT": str(free_port())}
            self.running[age, service] = self.stack.launch(f"{age}-{service}", command, port, env)
        await self.until_whole()
        if "gateway" in services:
            self.urls.append(self.url(age))

    async def stop(self, age, services=SERVICES):
        if "gateway" in services:
            self.urls.remove(self.url(age))
        leaving = [self.running.pop((age, service)) for service in services]
        exits = await asyncio.gather(*(asyncio.to_thread(each.terminate) for each in leaving))
        assert exits == [0] * len(leaving)

    def url(self, age):
        return self.running[age, "gateway"].url

    def private_port(self, age, service):
        return self.running[age, service].env["SIXTRIES_METRICS_PORT"]

    async def until_whole(self):
        for instance in self.running:
            port = self.private_port(*instance)
            await until(lambda port=port: is_ready(port), f"{instance} to be ready")

    def redis(self):
        return Redis.from_url(self.stack.settings.redis_url, protocol=2)

    def logs(self):
        return "\n".join(line for line in self.stack.logs().splitlines() if LEFT_ALONE not in line)
