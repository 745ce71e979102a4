"""A room as Redis holds it, set against the clients' screens and against the ledger."""

from sixtries_room import records
from sixtries_room.store import Store
from sixtries_rules.progress import progress_of
from sixtries_rules.standings import row
from sixtries_rules.views import rival_view
from tests.chaos import rival_check
from tests.chaos.ledger import guesses_in


async def stored_rooms(redis, codes):
    """Redis's time, and the rooms by code."""
    now, read = await Store(redis).read(dict.fromkeys(codes, "*"))
    rooms = [records.load_room(values, whole=True).room for values in read]
    return now, dict(zip(codes, rooms, strict=True))


async def stored_codes(redis):
    return {key.decode().rpartition(":")[2] for key in await redis.keys("*:room:*")}


def overdue(header, now):
    if header.ends_at and header.ends_at < now:
        return f"the {header.phase} deadline has not fired"
    if header.opens_at and header.opens_at < now:
        return "an unlock has not fired"
    return None


def disagreement(room, stored, now, ledger):
    """The first way in which a room's screens are not yet what is stored, if any."""
    header = stored.header
    if not room.is_settled:
        return "a client has no connection or is owed a reply"
    if late := overdue(header, now) or rival_check.overdue(stored, now):
        return late
    rows = {
        member.id: row(header.settings.mode, rival_view(header, member)) | {"connected": True}
        for member in stored.everyone
    }
    due = header.match, header.phase, header.ends_at, header.phase == "finished"
    for seat in room.seats:
        seen = seat.room
        if (shown := (seen["match"], seen["phase"], seen["ends_at"], bool(seen["results"]))) != due:
            return f"{seat.id} shows the room as {shown}, not {due}"
        if seen.get("unlocked") != header.unlocked:
            return f"{seat.id} shows {seen.get('unlocked')} puzzles unlocked, not {header.unlocked}"
        if not ledger.agree(seat.rows, rows):
            return f"{seat.id} shows {seat.rows}, not {rows}"
        if len(seat.me["history"]) != len(progress_of(header, stored.members[seat.id]).boards):
            return f"{seat.id} shows an old board of their own: {seat.me}"
    return None


def miscounts(stored, ledger):
    """Only meaningful while no command is owed a reply."""
    header = stored.header
    match = ledger.matches[header.code, header.match]
    for member in stored.everyone:
        if member.bot:
            yield from rival_check.miscounts(header, member)
            if match.results:
                yield from rival_check.misreported(header, member, match.results)
            continue
        kept, accepted = _guesses_of(header, member), guesses_in(match.moves.get(member.id, ()))
        if kept != accepted:
            yield f"{header.code} {member.id}: {accepted} were accepted, but {kept} are stored"


def miscarried(challenge, source, names):
    """A host's challenge has the guesses of everybody in the `source` match, by their `names`."""
    header = challenge.header
    kept = {member.name: _guesses_of(header, member) for member in challenge.everyone}
    played = {names[player]: guesses_in(moves) for player, moves in source.moves.items()}
    for name in kept | played:
        if kept.get(name, []) != played.get(name, []):
            yield f"{header.code} {name}: {played.get(name)} were played, but {kept.get(name)} kept"


def _guesses_of(header, member):
    progress = progress_of(header, member)
    closed = [text for board in progress.boards for text in board.guesses.split()]
    return [*closed, *progress.guesses]
