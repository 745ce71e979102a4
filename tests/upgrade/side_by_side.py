"""Instances of the release and of this code on one NATS and one Redis."""

import asyncio
from contextlib import contextmanager

from sixtries_protocol.calls import SERVICES
from tests.chaos.systems import OnStack
from tests.support.command import SIXTRIES
from tests.support.stack import Stack, free_port
from tests.upgrade import release

PROGRAMS = {"old": release.SIXTRIES, "new": SIXTRIES}
# What a released worker logs, with a traceback, when it leaves a room of a later format alone.
LEFT_ALONE = "it was stored by a newer release"


class SideBySide(OnStack):
    """`running` has the instances by age, `old` or `new`, and service."""

    @classmethod
    @contextmanager
    def empty(cls, folder, env=None):
        with Stack(folder, env, tolerated=LEFT_ALONE) as stack:
            stack.start_nats("-m", monitor := free_port())
            system = cls(stack.start(()))
            system.nats_monitor = f"http://127.0.0.1:{monitor}"
            yield system

    async def start(self, age, services=SERVICES):
        for service in services:
            self.running[age, service] = self.stack.add_probed(service, program=PROGRAMS[age])
        await self.until_ready()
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
