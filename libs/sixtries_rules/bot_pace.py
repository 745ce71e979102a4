"""When a computer player makes its next move."""

from hashlib import blake2b

from sixtries_protocol.game_settings import BotLevel
from sixtries_rules.pacing import pacing_of
from sixtries_rules.progress import is_done, progress_of, round_of
from sixtries_rules.state import BotPlan, Header, Member, Room

# The shortest and the longest pause before a guess. A puzzle's first needs half as long.
PAUSE_MS: dict[BotLevel, tuple[int, int]] = {
    "easy": (7000, 19_000),
    "medium": (6000, 16_000),
    "hard": (5000, 13_000),
}
# On a shorter clock they hurry as people do, down to this share of their pause.
UNHURRIED_SECONDS, MOST_HURRIED = 60, 0.3


def bots_in(room: Room) -> list[Member]:
    return [member for member in room.everyone if member.bot]


def plan_of(header: Header, bot: Member) -> BotPlan:
    plan = bot.plan
    return plan if plan and plan.match == header.match else BotPlan(header.match)


def next_move_at(header: Header, bot: Member) -> int | None:
    """None if it is done, or the clock will run out first."""
    if header.phase != "playing" or header.ends_at is None or bot.bot is None:
        return None
    progress, pacing = progress_of(header, bot), pacing_of(header)
    if is_done(header, progress):
        return None
    # Play that was settled at once has times that may lie after the next round's beginning.
    begins_round = pacing.shared_round(header) is not None and not progress.tries
    since = max(header.round_began_at, 0 if begins_round else plan_of(header, bot).moved_at)

    move = f"{header.code} {header.match} {bot.id} {round_of(header, progress)}"
    luck = blake2b(f"{move} {len(progress.tries)}".encode()).digest()[0] / 255
    shortest, longest = PAUSE_MS[bot.bot]
    pause = (shortest + luck * (longest - shortest)) * (1 if progress.tries else 0.5)
    haste = min(1, max(MOST_HURRIED, pacing.seconds(header.settings) / UNHURRIED_SECONDS))
    at = since + round(pause * haste)
    return at if at < header.ends_at else None


def moves_due(room: Room) -> dict[str, int]:
    """The time of each computer player's next move, for those that have one."""
    times = ((bot.id, next_move_at(room.header, bot)) for bot in bots_in(room))
    return {bot: at for bot, at in times if at is not None}
