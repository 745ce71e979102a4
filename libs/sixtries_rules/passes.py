"""Moving a seat to another device."""

from msgspec.structs import replace

from sixtries_protocol.client_in import Pass
from sixtries_protocol.errors import Refusal
from sixtries_protocol.passes import wrong_pass
from sixtries_rules.members import holder_of, named
from sixtries_rules.state import Member, Room, Seat, SeatPass

PASS_MS = 600_000


def issue(room: Room, member: Member, command: Pass, now: int) -> Room:
    """A seat has one pass, so a new one cancels the last."""
    if command.player not in (None, member.id) and member.id != room.header.host:
        raise Refusal("not_host", "Only the host can move somebody else's seat.")
    owner = member if command.player is None else named(room, command.player)
    if owner.bot:
        raise Refusal("invalid", "player: a computer player has no seat to move.", field="player")
    return room.with_member(replace(owner, seat_pass=SeatPass(command.hashed, now + PASS_MS)))


def redeem(room: Room, hashed: str, token_hash: str, now: int) -> tuple[Room, Member]:
    """A request that is sent again has the same token, and gets the same seat."""
    if known := holder_of(room, token_hash):
        return room, known
    for member in room.everyone:
        if (held := member.seat_pass) and held.hashed == hashed:
            _check_usable(held, now)
            moved = replace(
                member,
                token_hash=token_hash,
                # The next generation, so that the old device's connection can no longer act.
                seat=Seat(away_since=now, generation=member.seat.generation + 1),
                seat_pass=replace(held, used=True),
                # The new device may number its commands as the old one did.
                receipts={},
            )
            return room.with_member(moved), moved
    raise wrong_pass()


def _check_usable(held: SeatPass, now: int) -> None:
    if held.used:
        message = "That pass has been used. Ask for a new one."
        raise Refusal("bad_token", message, reason="pass_used")
    if now >= held.until:
        message = "That pass has expired: it lasts 10 minutes. Ask for a new one."
        raise Refusal("bad_token", message, reason="pass_expired")
