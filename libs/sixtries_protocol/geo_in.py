"""What a client sends in a solo geography round."""

from typing import Annotated

from pydantic import Field

from sixtries_protocol.client_in import ClientMessage

MAX_GUESSES = 6

ShortText = Annotated[str, Field(max_length=64)]


class GuessesBody(ClientMessage):
    """Every guess of the round so far, as place codes."""

    guesses: Annotated[list[ShortText], Field(min_length=1, max_length=MAX_GUESSES)]


class BonusBody(GuessesBody):
    """Without `pick`, the id of an option, this only asks for the options."""

    pick: ShortText | None = None
