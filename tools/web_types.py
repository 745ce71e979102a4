"""Writes the pages' message types and table of modes: `python -m tools.web_types`."""

import json
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode

from sixtries_modes import MODES
from sixtries_protocol import (
    client_in,
    client_out,
    daily_word,
    errors,
    geo_out,
    puzzles,
    results_out,
)

TARGET = Path(__file__).parents[1] / "gateway/web/src/core/protocol/messages.ts"
HEADER = "// Generated from the Python code by `python -m tools.web_types`. Do not edit.\n"

SENT: dict[str, Any] = {
    "Command": client_in.Command | client_in.React,
    "ClientFrame": client_in.Command | client_in.React | client_in.Hello | client_in.Ping,
    "Body": client_in.CreateBody
    | client_in.JoinBody
    | client_in.ListBody
    | client_in.ChallengeBody
    | client_in.PassBody,
}
RECEIVED: dict[str, Any] = {
    "ServerFrame": client_out.ServerFrame,
    "Try": results_out.Try,
    "Admission": client_out.Admission,
    "RoomPreview": client_out.RoomPreview,
    "SeatSummary": client_out.SeatSummary,
    "Review": results_out.Review,
    "PastGames": results_out.PastGames,
    "Report": results_out.Report,
    "Thumbnails": results_out.Thumbnails,
    "Problem": errors.Problem,
    "ListReading": puzzles.ListReading,
    **{model.__name__: model for model in (*geo_out.PUBLIC, *daily_word.PUBLIC)},
}
# These would hide the browser's own names.
RENAMED = {"Error": "ErrorFrame"}
ONE_LINE = 72

Schema = dict[str, Any]


def type_of(schema: Schema, *, received: bool) -> str:
    def inner(part: Schema) -> str:
        return type_of(part, received=received)

    match schema:
        case {"$ref": str(reference)}:
            name = reference.rpartition("/")[2]
            return RENAMED.get(name, name)
        case {"const": value}:
            return json.dumps(value)
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": options}:
            return " | ".join(map(inner, options))
        case {"prefixItems": items}:
            return f"[{', '.join(map(inner, items))}]"
        case {"items": item}:
            return f"({inner(item)})[]" if " | " in inner(item) else f"{inner(item)}[]"
        case {"properties": fields}:
            # The server always sends a field that has a default; a client may leave it out.
            present = {name for name in fields if received and "default" in fields[name]}
            present.update(schema.get("required", ()))
            members = [
                f"{name}{'' if name in present else '?'}: {inner(field)}"
                for name, field in fields.items()
            ]
            if len(one_line := "; ".join(members)) <= ONE_LINE:
                return f"{{ {one_line} }}"
            return "{\n" + "".join(f"  {member};\n" for member in members) + "}"
        case {"additionalProperties": dict(value)}:
            return f"Record<string, {inner(value)}>"
        case {"type": "integer"}:
            return "number"
        case {"type": "string" | "number" | "boolean" | "null" as scalar}:
            return str(scalar)
    raise ValueError(f"No TypeScript type is known for {schema}")


def declarations(roots: dict[str, Any], mode: JsonSchemaMode) -> dict[str, str]:
    schemas, shared = TypeAdapter.json_schemas(
        [(name, mode, TypeAdapter(root)) for name, root in roots.items()]
    )
    named = {name: schema for (name, _), schema in schemas.items()} | shared["$defs"]
    return {
        RENAMED.get(name, name): type_of(schema, received=mode == "serialization")
        for name, schema in named.items()
    }


def modes_table() -> str:
    rows = {
        name: {
            "pacing": mode.pacing,
            "outOn": mode.out_on,
            "knocksOut": mode.knocks_out,
            "finishBonus": mode.finish_bonus,
            "staysOpen": mode.stays_open,
        }
        for name, mode in MODES.items()
    }
    lines = "".join(f"  {name}: {json.dumps(row)},\n" for name, row in rows.items())
    return f"\nexport const MODES = {{\n{lines}}} as const;\n"


def generate() -> str:
    types = declarations(SENT, "validation") | declarations(RECEIVED, "serialization")
    declared = "".join(f"\nexport type {name} = {types[name]};\n" for name in sorted(types))
    return HEADER + declared + modes_table()


if __name__ == "__main__":
    TARGET.write_text(generate(), encoding="utf-8")
