"""Encodes a `Batch` for the room workers, at a third of the cost of building its models."""

import msgspec
from pydantic import BaseModel

from sixtries_protocol.client_in import Command
from sixtries_protocol.room_in import Presence, Resync, Sit


class Act(msgspec.Struct, tag_field="op", tag="act"):
    """The fields of `room_in.Act`, as which a worker reads it."""

    code: str
    player: str
    generation: int
    command: Command
    seen: int = 0
    lean: bool = False


Operation = Act | Sit | Presence | Resync


def _as_json(model: BaseModel) -> msgspec.Raw:
    return msgspec.Raw(model.__pydantic_serializer__.to_json(model))


_encode = msgspec.json.Encoder(enc_hook=_as_json).encode


def encode_batch(gateway: str, expires_at: int, operations: dict[int, Operation]) -> bytes:
    return _encode({"gateway": gateway, "expires_at": expires_at, "operations": operations})
