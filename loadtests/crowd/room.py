"""The crowd's room, and the steps that its cases are made of."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

from loadtests.crowd.member import PATIENCE_SECONDS, CrowdError, Member

AT_ONCE = 200
_requests = ThreadPoolExecutor(AT_ONCE)


class Crowd:
    def __init__(self, host: str, port: int, lean: bool = True) -> None:
        self.address, self._lean = (host, port), lean
        self.members: list[Member] = []

    @property
    def host(self) -> Member:
        return self.members[0]

    @property
    def received_bytes(self) -> int:
        return sum(member.received_bytes for member in self.members)

    async def call(self, path: str, body: object = None, token: str = "") -> bytes:
        """A POST if there is a body. The answer to a GET may be compressed."""

        def send() -> bytes:
            headers = {"Authorization": f"Bearer {token}", "Accept-Encoding": "gzip"}
            with closing(HTTPConnection(*self.address, timeout=PATIENCE_SECONDS)) as http:
                data = None if body is None else json.dumps(body)
                http.request("POST" if data else "GET", f"/api/{path}", data, headers)
                response = http.getresponse()
                answer = response.read()
            if response.status not in (200, 201):
                raise CrowdError(f"{path} was answered with {response.status} {answer[:200]!r}")
            return answer

        return await asyncio.get_running_loop().run_in_executor(_requests, send)

    async def fetch(self, path: str, members: Iterable[Member] | None = None) -> None:
        await self.each(lambda one: self.call(f"rooms/{one.code}/{path}", token=one.token), members)

    async def each(
        self, act: Callable[[Member], Awaitable[object]], members: Iterable[Member] | None = None
    ) -> None:
        await asyncio.gather(*map(act, members or self.members))

    async def gather(self, size: int) -> None:
        """Each newcomer looks at the room, joins it and takes a seat."""
        await self.admit("rooms", "Host")
        at_the_door = asyncio.Semaphore(AT_ONCE)

        async def arrive(number: int) -> None:
            async with at_the_door:
                await self.call(f"rooms/{self.host.code}")
                await self.admit(f"rooms/{self.host.code}/players", f"Élève {number}")

        await asyncio.gather(*map(arrive, range(1, size)))

    async def admit(self, path: str, name: str) -> None:
        seat = json.loads(await self.call(path, {"name": name}))
        self.members.append(member := Member(*self.address, seat, self._lean))
        await member.connect()

    async def reach(self, phase: str, round: int = 0) -> None:
        await self.each(
            lambda one: one.until(phase, lambda: (one.phase, one.round) == (phase, round))
        )

    async def start(self, **settings: object) -> None:
        """From the lobby or from the results of the case before."""
        await self.back_to_lobby()
        plain = {"game": "word", "mode": "marathon", "letters": 5, "minutes": 30, "seconds": 300}
        await self.host.do("configure", settings=plain | settings)
        await self.host.do("start")
        await self.reach("playing")

    async def back_to_lobby(self) -> None:
        if self.host.phase == "finished":
            await self.host.do("rematch")
            await self.reach("lobby")

    async def guess(self, text_of: Callable[[int], str], round: int = 0) -> None:
        await self.each(lambda one: one.do("guess", round=round, text=text_of(int(one.id[1:]))))

    async def end(self) -> None:
        await self.host.do("end")
        await self.each(lambda one: one.until("the results", lambda: one.has_results))

    def disperse(self) -> None:
        for member in self.members:
            member.disconnect()
