"""Messages as bytes on the bus."""

import asyncio
import zlib
from typing import TypeVar

import msgspec
from pydantic import BaseModel, TypeAdapter

from sixtries_protocol.calls import Message
from sixtries_protocol.errors import Problem, Refusal
from sixtries_protocol.room_out import RoomEvent

Kind = TypeVar("Kind", bound=Message)

# A big room's messages repeat themselves a lot. What is still too large goes by `parts.py`.
COMPRESS_FROM_BYTES = 128 * 1024
_COMPRESSED, _REFUSED = b"z", b"!"
_problem = TypeAdapter(Problem)
_room_event = msgspec.json.Decoder(RoomEvent)


def encode(message: Message) -> bytes:
    return compressed(_as_json(message))


async def encode_in_turn(message: Message) -> bytes:
    """As `encode`, but other tasks run while a large message is compressed."""
    data = _as_json(message)
    return data if len(data) < COMPRESS_FROM_BYTES else await asyncio.to_thread(compressed, data)


def _as_json(message: Message) -> bytes:
    if isinstance(message, msgspec.Struct):
        return msgspec.json.encode(message)
    return message.__pydantic_serializer__.to_json(message)


def compressed(data: bytes) -> bytes:
    return data if len(data) < COMPRESS_FROM_BYTES else _COMPRESSED + zlib.compress(data, 1)


def encode_refusal(refusal: Refusal) -> bytes:
    return _REFUSED + _problem.dump_json(refusal.problem)


def decode(kind: type[Kind], data: bytes) -> Kind:
    """Raises the refusal, if that is what the bytes hold."""
    if data.startswith(_REFUSED):
        raise Refusal.of(_problem.validate_json(data[1:]))
    if issubclass(kind, BaseModel):
        return kind.model_validate_json(expanded(data))
    return msgspec.json.decode(expanded(data), type=kind)


def decode_room_event(data: bytes) -> RoomEvent:
    event: RoomEvent = _room_event.decode(expanded(data))
    return event


async def expanded_in_turn(data: bytes) -> bytes:
    """What `decode` takes just as well. Other tasks run while it is expanded."""
    return await asyncio.to_thread(expanded, data) if data.startswith(_COMPRESSED) else data


def expanded(data: bytes) -> bytes:
    return zlib.decompress(data[1:]) if data.startswith(_COMPRESSED) else data
