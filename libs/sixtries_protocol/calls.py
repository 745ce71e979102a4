"""How a request on the bus is declared, and the ones that every service answers."""

from dataclasses import dataclass
from typing import Generic, Literal, TypeVar, get_args

from msgspec import Struct
from pydantic import BaseModel

ServiceName = Literal["dictionary", "room", "scoring", "geo", "gateway"]
SERVICES: tuple[ServiceName, ...] = get_args(ServiceName)

# What services pass on for every guess is a struct, which is much cheaper to make and to read.
Message = BaseModel | Struct
Request = TypeVar("Request", bound=BaseModel)
Reply = TypeVar("Reply", bound=Message)


@dataclass(frozen=True)
class Call(Generic[Request, Reply]):
    """A subject with its two message types. Any call may be sent twice, so must be idempotent.

    `older_subject` is asked where nobody listens on `subject`, as before an upgrade.
    """

    subject: str
    request: type[Request]
    reply: type[Reply]
    older_subject: str | None = None


class Nothing(BaseModel):
    pass


class InstanceStatus(BaseModel):
    service: ServiceName
    instance: str
    version: str
    host: str
    pid: int
    uptime_seconds: int
    counters: dict[str, float]


# Every instance answers this one, not just one of each queue group.
STATUS = Call("sixtries.status", Nothing, InstanceStatus)


def readiness(service: ServiceName) -> Call[Nothing, Nothing]:
    """Answered by one instance, and refused if that instance cannot do its work."""
    return Call(f"sixtries.{service}.ready", Nothing, Nothing)
