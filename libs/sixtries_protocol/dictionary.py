"""What only the dictionary service is asked."""

from pydantic import BaseModel

from sixtries_protocol.calls import Call, Nothing
from sixtries_protocol.game_settings import WordLanguage


class GuessList(BaseModel):
    words: list[str]


class GuessLinesRequest(BaseModel):
    language: WordLanguage
    letters: int


class GuessLines(BaseModel):
    """Sorted, with a line break after each word."""

    lines: str


GUESS_LINES = Call("sixtries.dictionary.guess_lines", GuessLinesRequest, GuessLines)
# English words of five letters, which a dictionary of the first release also serves.
GUESS_LIST = Call("sixtries.dictionary.guess_list", Nothing, GuessList)
