"""The daily word's routes. The dictionary service answers them."""

from fastapi import APIRouter, Depends, Request, Response

from sixtries_gateway.api.bodies import NOT_CACHED
from sixtries_gateway.api.document_cache import DocumentCache
from sixtries_gateway.api.geo_routes import Day
from sixtries_gateway.dependencies import TheBus
from sixtries_protocol import daily_word
from sixtries_protocol.daily_word import DayRequest, RoundRequest, WordGuessesBody
from sixtries_protocol.game_settings import WordLanguage
from sixtries_protocol.puzzles import BoardReview

router = APIRouter(prefix="/api/words/daily", tags=["daily word"])

_puzzles = DocumentCache("public, max-age=60")


async def _not_cached(response: Response) -> None:
    response.headers.update(NOT_CACHED)


@router.get("/{date}", response_model=daily_word.DailyWord)
async def daily_word_puzzle(
    http: Request, bus: TheBus, date: Day, language: WordLanguage = "en"
) -> Response:
    request = DayRequest(language=language, date=date)
    return await _puzzles.respond(http, bus, daily_word.PUZZLE, request)


@router.post("/{date}/guesses", dependencies=[Depends(_not_cached)])
async def daily_word_guesses(
    bus: TheBus, date: Day, body: WordGuessesBody, language: WordLanguage = "en"
) -> daily_word.JudgedWordRound:
    request = RoundRequest(language=language, date=date, **dict(body))
    return await bus.request(daily_word.GUESSES, request)


@router.post("/{date}/review", dependencies=[Depends(_not_cached)])
async def daily_word_review(
    bus: TheBus, date: Day, body: WordGuessesBody, language: WordLanguage = "en"
) -> BoardReview:
    """The coach's figures for a round that is over."""
    request = RoundRequest(language=language, date=date, **dict(body))
    return await bus.request(daily_word.REVIEW, request)
