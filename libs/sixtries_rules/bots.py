"""Adding a computer player to a room."""

from itertools import count

from msgspec.structs import replace

from sixtries_protocol.errors import Refusal
from sixtries_protocol.game_settings import MAX_BOTS, BotLevel
from sixtries_rules.members import names_taken
from sixtries_rules.names import name_key
from sixtries_rules.state import Limits, Member, Room, Seat
from sixtries_rules.teams import in_smallest_team

# With "Bot" after them, so that a CSV file or a shared text also says what they are.
_NAMES = ("Pixel", "Chip", "Turbo", "Nano", "Echo", "Giga", "Zero")


def add_bot(room: Room, level: BotLevel, limits: Limits) -> Room:
    header = room.header
    if header.settings.days:
        raise needs_live_room()
    if sum(member.bot is not None for member in room.everyone) >= MAX_BOTS:
        message = f"A room has at most {MAX_BOTS} computer players."
        raise Refusal("invalid", message, reason="too_many_bots", limit=MAX_BOTS)
    if len(room.members) >= limits.max_members:
        raise Refusal("room_full", "This room is full.", limit=limits.max_members)

    taken = names_taken(room)
    names = (f"{name} Bot {number}".removesuffix(" 1") for number in count(1) for name in _NAMES)
    arrivals = header.arrivals + 1
    # Without a token it cannot host, and without a connection it is never the one waited for.
    bot = Member(
        f"p{arrivals}",
        next(name for name in names if name_key(name) not in taken),
        token_hash="",
        playing=True,
        seat=Seat(away_since=0),
        first_match=header.match,
        bot=level,
    )
    room = room.with_header(replace(header, arrivals=arrivals))
    return room.with_member(in_smallest_team(room, bot))


def needs_live_room() -> Refusal:
    message = "days: computer players play only live games. Remove them to play over days."
    return Refusal("invalid", message, field="days", reason="bots_need_live")
