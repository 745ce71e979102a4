"""Messages as bytes on the bus."""

import zlib
from typing import TypeVar

import msgspec
from pydantic import BaseModel, TypeAdapter

from sixtries_protocol.calls import Message
from sixtries_protocol.errors import Problem, Refusal
from sixtries_protocol.room_out import RoomEvent

Kind = TypeVar("Kind", bound=Message)

# NATS refuses more than 1 MB. A big room's snapshot can pass that, but repeats itself a lot.
COMPRESS_FROM_BYTES = 128 * 1024
_COMPRESSED, _REFUSED = b"z", b"!"
_problem = TypeAdapter(Problem)
_room_event = msgspec.json.Decoder(RoomEvent)


def encode(message: Message) -> bytes:
    if isinstance(message, msgspec.Struct):
        data = msgspec.json.encode(message)
    else:
        data = message.__pydantic_serializer__.to_json(message)
    return data if len(data) < COMPRESS_FROM_BYTES else _COMPRESSED + zlib.compress(data, 1)


def encode_refusal(refusal: Refusal) -> bytes:
    return _REFUSED + _problem.dump_json(refusal.problem)


def decode(kind: type[Kind], data: bytes) -> Kind:
    """Raises the refusal, if that is what the bytes hold."""
    if data.startswith(_REFUSED):
        raise Refusal.of(_problem.validate_json(data[1:]))
    if issubclass(kind, BaseModel):
        return kind.model_validate_json(_expanded(data))
    return msgspec.json.decode(_expanded(data), type=kind)


def decode_room_event(data: bytes) -> RoomEvent:
    event: RoomEvent = _room_event.decode(_expanded(data))
    return event


def _expanded(data: bytes) -> bytes:
    return zlib.decompress(data[1:]) if data.startswith(_COMPRESSED) else data
