"""The things that a worker can be asked to do to a room."""

from collections.abc import Callable
from dataclasses import dataclass, field

from sixtries_protocol.client_in import JoinBody
from sixtries_protocol.errors import unavailable
from sixtries_protocol.room_in import Act, Operation, Outcome
from sixtries_room.keys import Alarm
from sixtries_room.metrics import JOBS_SHED, STORE_FAILURES
from sixtries_rules.state import Room

UNAVAILABLE = Outcome(problem=unavailable().problem)


class HashedPass(str):
    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Admit:
    """Gives a token a seat.

    A `CreateBody` or a challenge's `Room` makes the room first, and gets no `player` if the code is
    taken.
    """

    code: str
    body: JoinBody | Room | HashedPass
    token_hash: str


@dataclass(slots=True, eq=False)
class Job:
    """`fetched` holds what other services answered for this job alone."""

    work: Operation | Admit | Alarm
    expires_at: int
    reply: Callable[[Outcome], object]
    gateway: str = ""
    needs_whole_room: bool = False
    fetched: dict[str, object] = field(default_factory=dict)

    @property
    def only_member(self) -> str | None:
        """The only member whose record this job needs, or None if it needs the whole room."""
        work = self.work
        if isinstance(work, Act) and work.command.type in ("guess", "skip"):
            return None if self.needs_whole_room else work.player
        return None


def in_time(job: Job, now: int) -> bool:
    if now >= job.expires_at:
        shed(job)
    return now < job.expires_at


def shed(job: Job) -> None:
    JOBS_SHED.inc()
    job.reply(UNAVAILABLE)


def store_failed(jobs: list[Job]) -> None:
    STORE_FAILURES.inc()
    for job in jobs:
        job.reply(UNAVAILABLE)
