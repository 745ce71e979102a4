"""How a game's service is asked for computer players' guesses. It is never told an answer."""

from pydantic import BaseModel

from sixtries_protocol.calls import Call
from sixtries_protocol.client_out import Try
from sixtries_protocol.game_settings import BotLevel, GameName, GameSettings


class Sight(BaseModel):
    """One board as its player sees it. The same sight always gets the same guess."""

    level: BotLevel
    seed: str
    letters: int | None
    tries: list[Try]


class ChoiceRequest(BaseModel):
    settings: GameSettings
    sights: list[Sight]


class Choices(BaseModel):
    """A guess for each sight, or None to give the puzzle up."""

    guesses: list[str | None]


CHOOSE: dict[GameName, Call[ChoiceRequest, Choices]] = {
    "word": Call("sixtries.dictionary.choose", ChoiceRequest, Choices),
    "geo": Call("sixtries.geo.choose", ChoiceRequest, Choices),
}
