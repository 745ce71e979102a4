"""Reading what a client sends on a socket."""

import json
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError

from sixtries_gateway.refusals import invalid
from sixtries_protocol.client_in import ClientFrame, Command, Hello, Ping, React
from sixtries_protocol.errors import Refusal

_frames: TypeAdapter[Command | React | Hello | Ping] = TypeAdapter(ClientFrame)


def read_frame(text: str | None) -> Command | React | Hello | Ping:
    if text is None:
        raise Refusal("invalid", "Send JSON in text frames, not binary ones.")
    try:
        return _frames.validate_json(text)
    except ValidationError as error:
        raise invalid(error.errors()) from None


def id_in(text: str | None) -> str | None:
    """The id of a frame that was refused, if one can be made out."""
    with suppress(ValueError, RecursionError, TypeError, KeyError, AttributeError):
        found: str = json.loads(text or "")["id"]
        if found.encode() and len(found) <= 64:
            return found
    return None


def is_ping(text: str | None) -> bool:
    with suppress(Refusal):
        return isinstance(read_frame(text), Ping)
    return False
