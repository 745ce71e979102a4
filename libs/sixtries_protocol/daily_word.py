"""The daily word: what a client sends and gets, and what the dictionary service is asked."""

from pydantic import BaseModel

from sixtries_protocol.calls import Call
from sixtries_protocol.client_out import Meaning, WordTry
from sixtries_protocol.game_settings import WordLanguage
from sixtries_protocol.geo import Document
from sixtries_protocol.geo_in import GuessesBody
from sixtries_protocol.geo_out import RoundStatus
from sixtries_protocol.puzzles import BoardReview


class WordGuessesBody(GuessesBody):
    """Every guess of the round so far. With `hard`, each must use the hints of those before it."""

    hard: bool = False


class DailyWord(BaseModel):
    number: int
    date: str
    letters: int


class RevealedWord(BaseModel):
    """`word` is folded, as the tries are."""

    word: str
    spelling: str
    meanings: list[Meaning]


class JudgedWordRound(BaseModel):
    """`answer` is null while the round is being played."""

    tries: list[WordTry]
    status: RoundStatus
    answer: RevealedWord | None


class DayRequest(BaseModel):
    language: WordLanguage
    date: str


class RoundRequest(DayRequest, WordGuessesBody):
    pass


PUBLIC = (DailyWord, JudgedWordRound, BoardReview)

PUZZLE = Call("sixtries.dictionary.daily_puzzle", DayRequest, Document)
GUESSES = Call("sixtries.dictionary.daily_guesses", RoundRequest, JudgedWordRound)
REVIEW = Call("sixtries.dictionary.daily_review", RoundRequest, BoardReview)
