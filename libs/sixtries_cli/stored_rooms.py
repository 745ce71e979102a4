"""What an operator is shown of rooms. It is read from the store, so no member notices."""

from itertools import zip_longest
from typing import Any, TypedDict

from redis.asyncio import Redis

from sixtries_cli.failure import Failure
from sixtries_protocol.codes import no_such_room
from sixtries_room import census, keys, records
from sixtries_rules.state import FinishedGame, Header, Member, Room

HEAD = ("format", "number", "announced", "header")


class Summary(TypedDict):
    """`game` and `phase` are None in a room of a newer release, the age in one of the first."""

    code: str
    game: str | None
    phase: str | None
    members: int
    age_seconds: int | None
    size_bytes: int


class Person(TypedDict):
    id: str
    name: str
    typed_name: str | None
    host: bool
    playing: bool
    connected: bool


class Entry(TypedDict):
    answer: str
    hint: str | None


class PastGame(TypedDict):
    match: int
    names: list[str]
    own_list: list[Entry]


class Details(Summary):
    mode: str
    locked: bool
    expires_in_seconds: int
    people: list[Person]
    own_list: list[Entry]
    past_games: list[PastGame]


async def summaries(store: Redis) -> list[Summary]:
    """The newest first."""
    found, (now, _) = [], await store.time()
    async for sizes in census.every_room(store):
        async with store.pipeline(transaction=False) as reads:
            for size in sizes:
                reads.hmget(keys.room_key(size.code), [*HEAD, keys.CREATED_FIELD])
            heads = await reads.execute()
        for size, (*head, created) in zip(sizes, heads, strict=True):
            try:
                if room := records.load_room(head, whole=False).room:
                    found.append(_summary(size, room, created, now))
            except records.UnreadableRoom:
                found.append(_summary(size, None, created, now))
    return sorted(found, key=lambda room: (room["age_seconds"] is None, room["age_seconds"] or 0))


async def details(store: Redis, code: str) -> Details:
    sizes, (now, _) = await census.measure(store, [code]), await store.time()
    stored: Any = await store.hgetall(keys.room_key(code))
    fields: dict[str, bytes] = {name.decode(): value for name, value in stored.items()}
    members = [value for name, value in fields.items() if name[0] == "p" and name[1:].isdigit()]
    try:
        room = records.load_room([*map(fields.get, HEAD), *members], whole=True).room
    except records.UnreadableRoom as error:
        raise Failure(f"Room {code} cannot be shown: {error}.") from None
    if not room or not sizes:
        raise no_such_room()
    header = room.header
    kept = [keys.LAST_GAME_FIELD, *map(keys.past_game_field, range(keys.GAMES_KEPT))]
    games = (records.load_finished_game(fields[name]) for name in kept if name in fields)
    past = {game.totals.match: _past_game(game) for game in games}
    people = sorted(room.everyone, key=lambda member: member.arrival)
    return {
        **_summary(sizes[0], room, fields.get(keys.CREATED_FIELD), now),
        "mode": header.settings.mode,
        "locked": header.admits_nobody,
        "expires_in_seconds": max(0, await store.ttl(keys.room_key(code))),
        "people": [_person(member, header) for member in people],
        "own_list": _own_list(header),
        "past_games": [past[match] for match in sorted(past, reverse=True)],
    }


def _summary(size: census.Size, room: Room | None, created: bytes | None, now: int) -> Summary:
    return {
        "code": size.code,
        "game": room.header.settings.game if room else None,
        "phase": room.header.phase if room else None,
        "members": size.members,
        "age_seconds": max(0, now - int(created.split()[-1]) // 1000) if created else None,
        "size_bytes": size.bytes,
    }


def _person(member: Member, header: Header) -> Person:
    return {
        "id": member.id,
        "name": member.name,
        "typed_name": member.typed_name,
        "host": member.id == header.host,
        "playing": member.playing,
        "connected": member.connected,
    }


def _past_game(game: FinishedGame) -> PastGame:
    names = [*(finisher.name for finisher in game.totals.finishers), *game.watchers.values()]
    return {"match": game.totals.match, "names": names, "own_list": _own_list(game)}


def _own_list(game: Header | FinishedGame) -> list[Entry]:
    """Drawn answers are left out: nobody wrote them."""
    if game.settings and not game.settings.custom:
        return []
    entries = zip_longest(game.spellings or game.answers, game.hints)
    return [{"answer": answer, "hint": hint} for answer, hint in entries]
