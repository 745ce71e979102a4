"""Prints rooms' header and member records as the version that runs this would store them again."""

import json
import sys

import msgspec

from sixtries_rules.state import Header, Member

if __name__ == "__main__":
    rewritten = [
        msgspec.json.encode(msgspec.json.decode(text, type=Header if field == "header" else Member))
        for field, text in json.load(sys.stdin)
    ]
    json.dump([text.decode() for text in rewritten], sys.stdout)
