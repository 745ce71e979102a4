"""Prints rooms' header and member records as the version that runs this would store them again."""

import json
import sys

import msgspec

from sixtries_rules.state import Header, Member


def with_defaults(value):
    """A field that is stored only when it differs from its default is not lost."""
    if isinstance(value, msgspec.Struct):
        return {name: with_defaults(each) for name, each in msgspec.structs.asdict(value).items()}
    return value


if __name__ == "__main__":
    records = [
        msgspec.json.decode(text, type=Header if field == "header" else Member)
        for field, text in json.load(sys.stdin)
    ]
    json.dump([msgspec.json.encode(with_defaults(each)).decode() for each in records], sys.stdout)
