"""The draw of a game's answers."""

from collections.abc import Collection, Sequence
from secrets import SystemRandom

from sixtries_protocol.errors import Refusal

_chance = SystemRandom()


def draw(answers: Sequence[str], count: int, avoid: Collection[str]) -> list[str]:
    """Words to avoid are drawn only when the others run out."""
    if count > len(answers):
        message = f"Only {len(answers)} words can be drawn on this server. Choose fewer."
        raise Refusal("invalid", message, reason="too_few", available=len(answers))
    fresh = [word for word in answers if word not in avoid]
    drawn = _chance.sample(fresh, min(count, len(fresh)))
    return drawn + _chance.sample([word for word in answers if word in avoid], count - len(drawn))
