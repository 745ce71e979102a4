"""A room as Redis holds it, set against the clients' screens and against the ledger."""

from sixtries_room import records
from sixtries_room.store import Store
from sixtries_rules.progress import progress_of
from sixtries_rules.standings import row
from sixtries_rules.views import rival_view
from tests.chaos.ledger import guesses_in


async def stored_rooms(redis, codes):
    """Redis's time, and the rooms by code."""
    now, read = await Store(redis).read(dict.fromkeys(codes, "*"))
    rooms = [records.load_room(values, whole=True).room for values in read]
    return now, dict(zip(codes, rooms, strict=True))


def disagreement(room, stored, now, ledger):
    """The first way in which a room's screens are not yet what is stored, if any."""
    header = stored.header
    if not room.is_settled:
        return "a client has no connection or is owed a reply"
    if header.ends_at and header.ends_at < now:
        return f"the {header.phase} deadline has not fired"
    rows = {
        member.id: row(header.settings.mode, rival_view(header, member)) | {"connected": True}
        for member in stored.everyone
    }
    due = header.match, header.phase, header.ends_at, header.phase == "finished"
    for seat in room.seats:
        seen = seat.room
        if (shown := (seen["match"], seen["phase"], seen["ends_at"], bool(seen["results"]))) != due:
            return f"{seat.id} shows the room as {shown}, not {due}"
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
        progress = progress_of(header, member)
        closed = [text for board in progress.boards for text in board.guesses.split()]
        kept, accepted = [*closed, *progress.guesses], guesses_in(match.moves.get(member.id, ()))
        if kept != accepted:
            yield f"{header.code} {member.id}: {accepted} were accepted, but {kept} are stored"
