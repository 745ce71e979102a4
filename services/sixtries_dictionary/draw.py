"""The draw of a game's answers."""

from collections.abc import Collection, Sequence
from secrets import SystemRandom

from sixtries_dictionary.words import Library
from sixtries_protocol.errors import Refusal
from sixtries_protocol.game_settings import DRAWN_LENGTHS, GameSettings

_chance = SystemRandom()


def draw_for(library: Library, settings: GameSettings, avoid: Sequence[str]) -> list[str]:
    """In their true spelling."""
    lengths = DRAWN_LENGTHS if settings.letters == "any" else [settings.letters]
    lists = [library.words(settings.language, length) for length in lengths]
    pool = [word for words in lists for word in words.answers]
    drawn = draw(pool, settings.length, set(avoid))
    return [library.words(settings.language, len(word)).spellings[word] for word in drawn]


def draw(answers: Sequence[str], count: int, avoid: Collection[str]) -> list[str]:
    """Words to avoid are drawn only when the others run out."""
    if count > len(answers):
        message = f"Only {len(answers)} words can be drawn on this server. Choose fewer."
        raise Refusal("invalid", message, reason="too_few", available=len(answers))
    fresh = [word for word in answers if word not in avoid]
    drawn = _chance.sample(fresh, min(count, len(fresh)))
    return drawn + _chance.sample([word for word in answers if word in avoid], count - len(drawn))
