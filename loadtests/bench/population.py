"""A growing number of players on one server, and windows of time measured on it."""

import asyncio
import gc
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from itertools import cycle
from time import monotonic, process_time

from loadtests.bench.pacer import Pacer
from loadtests.bench.player import Player, RunState
from loadtests.bench.sample import Sample, Spread, Window
from loadtests.bench.scripts import script
from loadtests.bench.system import Refused, System
from loadtests.servers import RunError, Server

SCRIPTS = 61
ROOMS_FILLING_AT_ONCE = 16
SEATING_SECONDS, GRACE_SECONDS = 60, 5


async def within(seconds: float, condition: Callable[[], object]) -> bool:
    deadline = monotonic() + seconds
    while not condition() and monotonic() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    return bool(condition())


class Full(RunError):
    """The server kept turning newcomers away, as it should past its capacity."""


class Population:
    def __init__(
        self, system: System, server: Server, room_size: int, period: float, long_ends: bool
    ) -> None:
        self.system, self.server, self.room_size = system, server, room_size
        self.state = RunState(server.port)
        self.pacer = Pacer(self.state, period)
        self.players: list[Player] = []
        self.last_room = ""
        self._was_refused = False
        self._admitted: list[Player] = []
        self._idle_bytes = server.resident_bytes()[system.socket_holder]
        self._scripts = cycle(
            [system.guess_frame(n, *guess) for n, guess in enumerate(script(seed, long_ends))]
            for seed in range(SCRIPTS)
        )

    async def grow(self, players: int, *, paced: bool = True, retry: bool = True) -> None:
        """Adds whole rooms. Unless it is to `retry`, the first 503 ends it and is raised."""
        self._was_refused = False
        turn, refusals = asyncio.Semaphore(ROOMS_FILLING_AT_ONCE), list[Refused]()

        async def add_room() -> None:
            try:
                async with turn, asyncio.timeout(SEATING_SECONDS):
                    if refusals:
                        return
                    room = await self._fill_room(retry)
            except Refused as refusal:
                refusals.append(refusal)
                return
            await self._start(room)
            self.players += room
            if paced:
                self.pacer.add(room)

        rooms = -((len(self.players) - players) // self.room_size)
        try:
            async with asyncio.TaskGroup() as group:
                for _ in range(rooms):
                    group.create_task(add_room())
        except* (TimeoutError, OSError) as failed:
            why = str(failed.exceptions[0]) or f"no game within {SEATING_SECONDS} s"
            kind = Full if self._was_refused else RunError
            raise kind(f"Could not seat more than {len(self.players)} players: {why}") from None
        if refusals:
            raise refusals[0]

    async def _fill_room(self, retry: bool) -> list[Player]:
        code, room = None, list[Player]()
        while len(room) < self.room_size:
            name = f"Player {len(self._admitted)}-{len(room)}"
            try:
                code, player = await self.system.admit(self.state, code, name, next(self._scripts))
            except Refused as refusal:
                if not (retry and refusal.status == 503):
                    raise
                self._was_refused |= refusal.overloaded
                await asyncio.sleep(1)
                continue
            self._admitted.append(player)
            self.last_room = code
            room.append(player)
            player.connect()
            await player.seated.wait()
        return room

    async def _start(self, room: list[Player]) -> None:
        for at, player in enumerate(room):
            player.watch(room[at - 1])
        room[0].start_game()
        async with asyncio.timeout(SEATING_SECONDS):
            for player in room:
                await player.playing.wait()

    async def measure(self, seconds: float, *, last: bool = False) -> Window:
        """After the `last` window nobody guesses."""
        cpu_before, own_before, began = self.server.cpu_seconds(), process_time(), monotonic()
        sample = self.state.sample = Sample()
        await asyncio.sleep(seconds)
        self.state.sample = Sample()
        if last:
            self.pacer.stop()
        own, lasted = process_time() - own_before, monotonic() - began
        cpu = self.server.cpu_seconds() - cpu_before
        grown = self.server.resident_bytes()[self.system.socket_holder] - self._idle_bytes
        await within(GRACE_SECONDS, lambda: sample.is_settled)
        if self.pacer.ran_out:
            raise RunError("The players reached the end of their game: use fewer --seconds.")
        if not (due := sample.due):
            raise RunError("No guess was due in the window: use more --seconds or --players.")
        return Window(
            players=len(self.players),
            room_size=self.room_size,
            seconds=round(lasted, 1),
            guesses=due,
            unanswered=due - len(sample.replies),
            refused=sample.refused,
            dropped_sockets=sample.dropped_sockets,
            reply=Spread.of(sample.replies, due),
            leaderboard=Spread.of(sample.boards, due),
            bytes_per_guess=round(sample.received_bytes / due),
            cpu_us=round(cpu.total() * 1e6 / due, 1),
            cpu_us_by_process={role: round(s * 1e6 / due, 1) for role, s in cpu.most_common()},
            kb_per_socket=round(grown / 1000 / len(self._admitted), 1),
            generator_cpu_us=round(own * 1e6 / due, 1),
            generator_lateness=Spread.of(sample.lateness, due),
        )

    def leave(self) -> None:
        self.state.over = True
        self.pacer.stop()
        for player in self._admitted:
            player.hang_up()


@asynccontextmanager
async def population_on(
    system: System, room_size: int, period: float, *, long_ends: bool = False
) -> AsyncIterator[Population]:
    """A fresh server. The generator's own collector is off, so that it adds no pause."""
    with system.serve() as server:
        pids = " ".join(f"{role}={process.pid}" for role, process in server.processes())
        print(f"  {system.name} at {server.url}, pids: {pids}", flush=True)
        population = Population(system, server, room_size, period, long_ends)
        gc.disable()
        try:
            yield population
        finally:
            population.leave()
            await asyncio.sleep(0)  # lets the sockets close
            gc.enable()
