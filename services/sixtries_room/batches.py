"""Gateways' batches in, outcomes out: one message to each gateway for each pass of the worker."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import Annotated

from nats.aio.msg import Msg
from pydantic import BaseModel, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from sixtries_protocol.errors import Refusal
from sixtries_protocol.room_in import Batch, Operation, Outcome, Outcomes
from sixtries_room.jobs import Job
from sixtries_room.worker import Worker
from sixtries_runtime import payloads
from sixtries_runtime.bus import Bus
from sixtries_runtime.tasks import Tasks

_UNKNOWN = Outcome(
    problem=Refusal(
        "invalid", "type: the room service is too old for this command.", field="type"
    ).problem
)


def _or_none(value: object, read: ValidatorFunctionWrapHandler) -> object:
    try:
        return read(value)
    except ValidationError:
        return None


class _Batch(BaseModel):
    """A `Batch` in which an unknown operation becomes None, so that the others still run."""

    gateway: str
    expires_at: int
    operations: dict[int, Annotated[Operation | None, WrapValidator(_or_none)]]


def _read(data: bytes) -> Batch | _Batch:
    try:
        return payloads.decode(Batch, data)
    except ValidationError:  # reading each operation alone costs a call for each
        return payloads.decode(_Batch, data)


class Batches:
    def __init__(self, worker: Worker, bus: Bus, instance: str) -> None:
        self._worker, self._bus, self._instance = worker, bus, instance
        self._unsent: dict[str, dict[int, Outcome]] = defaultdict(dict)
        self.sending = Tasks()

    async def take(self, message: Msg) -> None:
        batch = _read(message.data)
        for ticket, operation in batch.operations.items():
            reply = partial(self._answer, message.reply, ticket)
            if operation is None:
                reply(_UNKNOWN)
            else:
                self._worker.submit(Job(operation, batch.expires_at, reply, batch.gateway))

    def _answer(self, inbox: str, ticket: int, outcome: Outcome) -> None:
        if not self._unsent:
            self.sending.spawn(self._send())
        self._unsent[inbox][ticket] = outcome

    async def _send(self) -> None:
        unsent, self._unsent = self._unsent, defaultdict(dict)
        for inbox, outcomes in unsent.items():
            for some in _in_messages(outcomes):
                await self._bus.publish(inbox, Outcomes(worker=self._instance, by_ticket=some))


def _in_messages(outcomes: dict[int, Outcome]) -> Iterator[dict[int, Outcome]]:
    """Small enough to go uncompressed, although each `me` may hold a shape."""
    some: dict[int, Outcome] = {}
    size = 0
    for ticket, outcome in outcomes.items():
        if size > payloads.COMPRESS_FROM_BYTES // 2:
            yield some
            some, size = {}, 0
        some[ticket] = outcome
        size += len(outcome.me or "")
    yield some
