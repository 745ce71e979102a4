"""Every fault. Each is a context: entering it causes the fault, and leaving it ends it."""

import asyncio
import re
import signal
from collections.abc import Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial

import psutil

from sixtries_protocol.calls import SERVICES
from tests.chaos.disk import redis_cannot_write, redis_full
from tests.chaos.systems import PATIENCE
from tests.support.command import is_alive
from tests.support.stack import until

SERVERS = ("nats", "redis")


@dataclass(frozen=True)
class Fault:
    """`system` is `lone`, `pair` or `serve`: one of each service, two, or `sixtries serve`.

    If it is `covered`, another instance must carry on meanwhile. If `at_deadline`, it begins just
    before a round runs out of time. If `over_days`, it lasts until the homework's deadline and the
    league's next unlock have passed. `is_possible` says whether this machine can cause it.
    """

    name: str
    system: str
    cause: Callable
    covered: bool = False
    at_deadline: bool = False
    is_possible: bool = True
    over_days: bool = False

    @property
    def is_replaced(self):
        return self.covered and "kill" in self.name


@asynccontextmanager
async def kill(name, run):
    process = run.chance.choice(run.system.stack.all(name))
    process.kill()
    yield
    process.start()


@asynccontextmanager
async def freeze(name, run):
    process = run.chance.choice(run.system.stack.all(name))
    process.signal(signal.SIGSTOP)
    yield
    process.signal(signal.SIGCONT)


def _holds_a_guess(run, request):
    owed = (body for seat in run.seats for body in seat.unanswered.values())
    return any(f'"{body["id"]}":{{'.encode() in request for body in owed)


def _opens_play(_, request):
    return b"announce\xc3" in request and b'"phase":"playing"' in request


def _unlocks(run, request):
    following = (run.league.seats[0].room.get("unlocked") or 1) + 1
    return b'"unlocked":%d,' % following in request


def _creates_a_challenge(_, request):
    return b"\xa6number\x00" in request and b'"challenger":"' in request


def _uses_a_pass(_, request):
    """A member whose pass is used, and who has not connected since."""
    members = request.split(b'"token_hash"')
    return any(b'"gateway":""' in member and b'"used":true' in member for member in members)


@asynccontextmanager
async def kill_after_storing(is_wanted, run):
    """Redis stores a change and says so; the worker is killed without having heard it."""
    process = run.chance.choice(run.system.stack.all("room"))
    link = process.links["redis"]
    async with asyncio.timeout(PATIENCE):
        # The reply lists the changes' numbers. Any other, such as -1, stored nothing.
        while not re.fullmatch(
            rb"\*\d+\r\n(:[1-9]\d*\r\n)+", await link.withhold_reply(partial(is_wanted, run))
        ):
            link.cut()
    process.kill()
    yield
    process.start()


@asynccontextmanager
async def cut(kind, service, run):
    """All links of a kind or, with `service`, only that of one of its instances."""
    links = run.system.links(kind)
    if service:
        links = [run.chance.choice(run.system.stack.all(service)).links[kind]]
    for link in links:
        link.refusing = True
        link.cut()
    yield
    for link in links:
        link.refusing = False


@asynccontextmanager
async def delay(kind, run):
    for link in run.system.links(kind):
        link.delay = run.chance.uniform(0.05, 0.6)
    yield
    for link in run.system.links(kind):
        link.delay = 0


@asynccontextmanager
async def restart_serve(run):
    assert await run.system.stop() == 0, "serve did not stop cleanly"
    yield
    run.system.serve.start()


@asynccontextmanager
async def kill_supervisor(run):
    children = psutil.Process(run.system.serve.popen.pid).children(recursive=True)
    run.system.serve.kill()
    yield
    run.system.serve.start()
    await until(lambda: not any(map(is_alive, children)), "the orphans to end")


@asynccontextmanager
async def kill_child(name, run):
    [child] = run.system.serve.children(name)
    child.kill()
    await until(lambda: not is_alive(child), f"{name} to end")
    yield


def _on_processes(system):
    def fault(name, cause, *arguments, covered=False, **options):
        cause, covered = partial(cause, *arguments), covered and system == "pair"
        return Fault(f"{system}/{name}", system, cause, covered, **options)

    for name in (*SERVICES, *SERVERS):
        yield fault(f"kill-{name}", kill, name, covered=name in SERVICES)
        # A frozen gateway keeps its sockets, so their clients wait for it or for their own timeout.
        covered = name in SERVICES and name != "gateway"
        yield fault(f"freeze-{name}", freeze, name, covered=covered)
    yield fault("kill-after-storing-guess", kill_after_storing, _holds_a_guess, covered=True)
    yield fault("kill-after-storing-phase", kill_after_storing, _opens_play, covered=True)
    yield fault("kill-after-storing-unlock", kill_after_storing, _unlocks, covered=True)
    yield fault("kill-after-storing-pass", kill_after_storing, _uses_a_pass, covered=True)
    yield fault(
        "kill-after-storing-challenge", kill_after_storing, _creates_a_challenge, covered=True
    )
    for name in ("room", "redis"):
        covered = name in SERVICES
        yield fault(f"kill-{name}-at-deadline", kill, name, covered=covered, at_deadline=True)
    for kind in ("clients", *SERVERS):
        yield fault(f"cut-{kind}", cut, kind, None)
        yield fault(f"delay-{kind}", delay, kind)
    if system == "pair":
        yield fault("cut-one-gateway-from-nats", cut, "nats", "gateway")
        yield fault("cut-one-room-from-redis", cut, "redis", "room", covered=True)
    else:
        for name in ("room", "redis"):
            yield fault(f"kill-{name}-over-days", kill, name, over_days=True)
        yield fault("redis-full", redis_full)
        can_limit = hasattr(psutil, "RLIMIT_FSIZE")  # only Linux can limit another process
        yield fault("redis-cannot-write", redis_cannot_write, is_possible=can_limit)


FAULTS = {
    fault.name: fault
    for fault in (
        *_on_processes("lone"),
        *_on_processes("pair"),
        Fault("serve/restart", "serve", restart_serve),
        Fault("serve/restart-over-days", "serve", restart_serve, over_days=True),
        Fault("serve/kill-supervisor", "serve", kill_supervisor, at_deadline=True),
        *(
            Fault(f"serve/kill-{name}", "serve", partial(kill_child, name))
            for name in ("room", "gateway", "nats-server", "redis-server")
        ),
    )
}
