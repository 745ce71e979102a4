"""What a client sends in a solo geography round."""

from typing import Annotated

from pydantic import Field

from sixtries_protocol.client_in import ClientMessage
from sixtries_protocol.game_settings import ClueSetting, Region

MAX_GUESSES = 6

ShortText = Annotated[str, Field(max_length=64)]


class GuessesBody(ClientMessage):
    """Every guess of the round so far, as place codes."""

    guesses: Annotated[list[ShortText], Field(min_length=1, max_length=MAX_GUESSES)]


class BonusBody(GuessesBody):
    """Without `pick`, the id of an option, this only asks for the options."""

    pick: ShortText | None = None


class GiveUpBody(ClientMessage):
    guesses: list[ShortText] = Field([], max_length=MAX_GUESSES)


class PracticeBody(ClientMessage):
    """No `regions` means the whole world. Places in `avoid` are drawn only if no other is left.

    `place` asks for that very place, to play a miss again.
    """

    clue: ClueSetting = "outline"
    regions: list[Region] = Field([], max_length=6)
    avoid: list[ShortText] = Field([], max_length=250)
    place: ShortText | None = None
