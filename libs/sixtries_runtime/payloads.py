"""Messages as bytes on the bus."""

import zlib
from typing import TypeVar

from pydantic import BaseModel, TypeAdapter

from sixtries_protocol.errors import Problem, Refusal

Message = TypeVar("Message", bound=BaseModel)

# NATS refuses more than 1 MB. A big room's snapshot can pass that, but repeats itself a lot.
COMPRESS_FROM_BYTES = 128 * 1024
_COMPRESSED, _REFUSED = b"z", b"!"
_problem = TypeAdapter(Problem)


def encode(message: BaseModel) -> bytes:
    data = message.__pydantic_serializer__.to_json(message)
    return data if len(data) < COMPRESS_FROM_BYTES else _COMPRESSED + zlib.compress(data, 1)


def encode_refusal(refusal: Refusal) -> bytes:
    return _REFUSED + _problem.dump_json(refusal.problem)


def decode(kind: type[Message], data: bytes) -> Message:
    """Raises the refusal, if that is what the bytes hold."""
    if data.startswith(_REFUSED):
        raise Refusal.of(_problem.validate_json(data[1:]))
    if data.startswith(_COMPRESSED):
        data = zlib.decompress(data[1:])
    return kind.model_validate_json(data)
