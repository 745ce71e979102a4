"""What Redis holds of a room, and what a released worker would drop of that."""

import json
import re
import sys

from sixtries_room.keys import room_key
from sixtries_room.records import MAY_BE_DROPPED
from sixtries_rules.state import Header
from tests.upgrade import release
from tests.upgrade.losses import losses


async def stored_room(system, code):
    async with system.redis() as redis:
        fields = await redis.hgetall(room_key(code))
    return {field.decode(): value.decode() for field, value in fields.items()}


def dropped_by_the_release(rooms):
    """Has the release write every record again. A field that comes back as its default is kept."""
    records = sorted(
        {
            (field, value.split(" ", 2)[2])
            for room in rooms
            for field, value in room.items()
            if re.fullmatch(r"header|p\d+", field)
        }
    )
    rewritten = release.ask(release.PYTHON, "rewrite_records.py", records)
    again = [(field, text) for (field, _), text in zip(records, rewritten, strict=True)]
    read_back = release.ask(sys.executable, "rewrite_records.py", again)
    dispensable = tuple(f"header.{name} " for name in MAY_BE_DROPPED[Header])
    return {
        loss
        for (field, text), after in zip(records, read_back, strict=True)
        for loss in losses(json.loads(text), json.loads(after), field)
        if not loss.startswith(dispensable)
    }
