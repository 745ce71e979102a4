"""A room as Redis holds it, set against the clients' screens and against the ledger."""

from sixtries_room import records
from sixtries_room.store import Store
from sixtries_rules.progress import progress_of
from sixtries_rules.standings import row
from sixtries_rules.views import rival_view
from tests.chaos.ledger import guesses_in


async def stored_rooms(redis, codes):
    """Redis's time, and the rooms by code."""
    now, stored = await Store(redis).read(dict.fromkeys(codes, "*"))
    rooms = [records.load_room(values, whole=True).room for values in stored]
    return now, dict(zip(codes, rooms, strict=True))


def disagreement(party, room, now, ledger):
    """The first way in which a party's screens are not yet what is stored, if any."""
    header = room.header
    if not party.is_settled:
        return "a client has no connection or is owed a reply"
    if header.ends_at and header.ends_at < now:
        return f"the {header.phase} deadline has not fired"
    rows = {
        member.id: row(header.settings.mode, rival_view(header, member)) | {"connected": True}
        for member in room.everyone
    }
    due = header.match, header.phase, header.ends_at, header.phase == "finished"
    for seat in party.seats:
        screen, seen = seat.screen, seat.screen.room
        if (shown := (seen["match"], seen["phase"], seen["ends_at"], bool(seen["results"]))) != due:
            return f"{seat.player} shows the room as {shown}, not {due}"
        if not ledger.agree(screen.rows, rows):
            return f"{seat.player} shows {screen.rows}, not {rows}"
        if len(screen.me["history"]) != len(progress_of(header, room.members[seat.player]).boards):
            return f"{seat.player} shows an old board of their own: {screen.me}"
    return None


def miscounts(room, ledger):
    """Only meaningful while no command is owed a reply."""
    header = room.header
    match = ledger.matches[header.code, header.match]
    for member in room.everyone:
        progress = progress_of(header, member)
        closed = [text for board in progress.boards for text in board.guesses.split()]
        stored, accepted = [*closed, *progress.guesses], guesses_in(match.moves.get(member.id, ()))
        if stored != accepted:
            yield f"{header.code} {member.id}: {accepted} were accepted, but {stored} are stored"
