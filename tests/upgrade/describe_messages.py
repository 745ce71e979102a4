"""Prints the JSON schemas of the WebSocket frames of the version that runs this."""

import json
import sys

from pydantic import TypeAdapter

from sixtries_protocol.client_in import ClientFrame
from sixtries_protocol.client_out import ServerFrame

if __name__ == "__main__":
    sent, received = TypeAdapter(ClientFrame), TypeAdapter(ServerFrame)
    schemas = {"sent": sent.json_schema(), "received": received.json_schema(mode="serialization")}
    json.dump(schemas, sys.stdout)
