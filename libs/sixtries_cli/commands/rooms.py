"""`sixtries rooms`: for a look at a room that was reported, before it is closed."""

import asyncio
import io
import json
import sys

from sixtries_cli import stored_rooms
from sixtries_cli.failure import Failure
from sixtries_cli.reach import require_data, the_store
from sixtries_cli.stored_rooms import Details, Entry, Person, Summary
from sixtries_cli.terminal import harmless, print_table
from sixtries_protocol.codes import read_code
from sixtries_protocol.errors import Refusal
from sixtries_runtime.settings import Settings

HEADINGS = ("CODE", "GAME", "PHASE", "MEMBERS", "AGE", "SIZE")


def command(settings: Settings, code: str | None, as_json: bool) -> None:
    require_data(settings)
    try:
        found = asyncio.run(_read(settings, None if code is None else read_code(code)))
    except Refusal as refusal:
        raise Failure(harmless(str(refusal))) from None
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name may have letters that the locale lacks
        sys.stdout.reconfigure(errors="backslashreplace")
    if as_json:
        print(json.dumps(found, indent=2))
    elif isinstance(found, list):
        print_table([HEADINGS, *map(_row, found)])
    else:
        _print_room(found)


async def _read(settings: Settings, code: str | None) -> list[Summary] | Details:
    async with the_store(settings) as store:
        if code is None:
            return await stored_rooms.summaries(store)
        return await stored_rooms.details(store, code)


def _print_room(room: Details) -> None:
    more = room["mode"], "yes" if room["locked"] else "no", _duration(room["expires_in_seconds"])
    print_table([(*HEADINGS, "MODE", "LOCKED", "EXPIRES IN"), (*_row(room), *more)])
    print()
    print_table([("ID", "ROLE", "HERE", "NAME"), *map(_person, room["people"])])
    _print_list(room["own_list"])
    for game in room["past_games"]:
        print(f"\nGame {game['match']}: {harmless(', '.join(game['names']))}")
        _print_list(game["own_list"])


def _print_list(entries: list[Entry]) -> None:
    if entries:
        print()
        print_table([("ANSWER", "HINT"), *((one["answer"], one["hint"] or "") for one in entries)])


def _row(room: Summary) -> tuple[str, ...]:
    age = "?" if room["age_seconds"] is None else _duration(room["age_seconds"])
    size = f"{room['size_bytes'] / 1000:.1f} kB"
    return room["code"], room["game"] or "?", room["phase"] or "?", str(room["members"]), age, size


def _person(person: Person) -> tuple[str, ...]:
    role = "host" if person["host"] else "player" if person["playing"] else "watcher"
    typed = f" (typed: {person['typed_name']})" if person["typed_name"] else ""
    return person["id"], role, "yes" if person["connected"] else "no", person["name"] + typed


def _duration(seconds: int) -> str:
    for unit, length in (("d", 86_400), ("h", 3600), ("min", 60)):
        if seconds >= 2 * length:
            return f"{seconds // length} {unit}"
    return f"{seconds} s"
