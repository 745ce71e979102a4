"""Prints the JSON schemas of the frames and bus messages of the version that runs this."""

import importlib
import json
import pkgutil
import sys

import msgspec
from pydantic import TypeAdapter

import sixtries_protocol
from sixtries_protocol import room_in, room_out, scoring
from sixtries_protocol.calls import Call
from sixtries_protocol.client_in import ClientFrame
from sixtries_protocol.client_out import ServerFrame
from sixtries_protocol.puzzles import PUZZLE_CALLS


def bus_messages():
    modules = pkgutil.iter_modules(sixtries_protocol.__path__, "sixtries_protocol.")
    holders = [*(importlib.import_module(each.name) for each in modules), *PUZZLE_CALLS.values()]
    for call in (each for holder in holders for each in vars(holder).values()):
        if isinstance(call, Call):
            yield f"{call.subject} request", call.request
            yield f"{call.subject} reply", call.reply
    events = room_out.Announcement, room_out.Rows, room_out.Scored, scoring.Totals
    yield from ((kind.__name__, kind) for kind in (*events, room_in.Batch, room_in.Outcomes))


def schema_of(kind):
    if issubclass(kind, msgspec.Struct):
        return msgspec.json.schema(kind)
    return kind.model_json_schema()


if __name__ == "__main__":
    sent, received = TypeAdapter(ClientFrame), TypeAdapter(ServerFrame)
    schemas = {"sent": sent.json_schema(), "received": received.json_schema(mode="serialization")}
    bus = {name: schema_of(kind) for name, kind in bus_messages()}
    json.dump(schemas | {"bus": bus}, sys.stdout)
