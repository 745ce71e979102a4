"""What only the dictionary service is asked."""

from pydantic import BaseModel

from sixtries_protocol.calls import Call, Nothing


class GuessList(BaseModel):
    words: list[str]


GUESS_LIST = Call("sixtries.dictionary.guess_list", Nothing, GuessList)
