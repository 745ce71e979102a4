"""The daily word: a date's puzzle, a round's guesses and its review. Nothing of a round is kept."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from datetime import date
from typing import get_args

from sixtries_dictionary.daily_order import LETTERS, WordOrder, keep_secrets_stored
from sixtries_dictionary.words import Library
from sixtries_protocol import daily_word
from sixtries_protocol.client_out import WordTry
from sixtries_protocol.daily_word import DayRequest, JudgedWordRound, RevealedWord, RoundRequest
from sixtries_protocol.errors import Refusal
from sixtries_protocol.game_settings import WordLanguage
from sixtries_protocol.geo import Document
from sixtries_protocol.geo_in import MAX_GUESSES
from sixtries_protocol.puzzles import BoardReview, PuzzleReview, ReviewRequest
from sixtries_rules.word_game import WordGame
from sixtries_runtime.daily.calendar import day_number, open_day
from sixtries_runtime.redis_connection import connect_redis
from sixtries_runtime.service import Context
from sixtries_runtime.tasks import Tasks

FIRST_DAY = date(2026, 11, 1)

Clock = Callable[[], float]
Review = Callable[[ReviewRequest], Awaitable[PuzzleReview]]


class DailyWords:
    def __init__(
        self,
        library: Library,
        orders: Mapping[WordLanguage, WordOrder],
        review: Review,
        clock: Clock,
    ) -> None:
        self._library, self._orders, self._review, self._clock = library, orders, review, clock

    async def puzzle(self, request: DayRequest) -> Document:
        """Fixes the word too, so a puzzle that has opened can be played without the store."""
        day, _ = await self._find(request)
        number = day_number(day, FIRST_DAY)
        puzzle = daily_word.DailyWord(number=number, date=str(day), letters=LETTERS)
        return Document(text=puzzle.model_dump_json())

    async def guesses(self, request: RoundRequest) -> JudgedWordRound:
        _, spelling = await self._find(request)
        words = self._library.words(request.language, LETTERS)
        word = words.lexicon.fold(spelling)
        game = WordGame(words.guesses, [word], request.hard, words.lexicon)
        tries = _judge(game, word, request.guesses)
        won = tries[-1]["text"] == word
        if not won and len(tries) < MAX_GUESSES:
            return JudgedWordRound(tries=tries, status="playing", answer=None)
        answer = RevealedWord(word=word, spelling=spelling, meanings=words.meanings_of(word))
        return JudgedWordRound(tries=tries, status="won" if won else "lost", answer=answer)

    async def review(self, request: RoundRequest) -> BoardReview:
        judged = await self.guesses(request)
        if judged.answer is None:
            raise Refusal("wrong_phase", "The review opens once the round is over.")
        board = [made["text"] for made in judged.tries]
        asked = ReviewRequest(
            answer=judged.answer.word, boards=[board], language=request.language, hard=request.hard
        )
        return (await self._review(asked)).boards[0]

    async def _find(self, request: DayRequest) -> tuple[date, str]:
        day = open_day(request.date, self._clock())
        if day < FIRST_DAY:
            message = f"The first daily word is that of {FIRST_DAY}."
            raise Refusal("no_such_puzzle", message, reason="expired")
        if request.language not in self._orders:
            message = "The daily word needs a store: set SIXTRIES_REDIS_URL for the dictionary."
            raise Refusal("unavailable", message)
        return day, await self._orders[request.language].answer(day)


def _judge(game: WordGame, answer: str, guesses: list[str]) -> list[WordTry]:
    """A refusal names its guess as `field`, since it need not be the last."""
    tries: list[WordTry] = []
    for index, text in enumerate(guesses):
        field = f"guesses.{index}"
        made = [earlier["text"] for earlier in tries]
        if answer in made:
            raise Refusal("invalid", f"{field}: it comes after the round has ended.", field=field)
        try:
            verdict = game.judge(text, answer, tries)
        except Refusal as refusal:
            refusal.problem.setdefault("details", {})["field"] = field
            raise
        if verdict.guess in made:
            raise Refusal("invalid", f"{field}: it has been guessed already.", field=field)
        tries.append(WordTry(text=verdict.guess, colours=verdict.glimpse))
    return tries


@asynccontextmanager
async def serving_daily_words(
    context: Context, library: Library, review: Review, clock: Clock
) -> AsyncIterator[None]:
    """The store is no readiness check, and need not be set: rooms use this service without it."""
    redis = connect_redis(context.settings) if context.settings.redis_url else None
    languages: tuple[WordLanguage, ...] = get_args(WordLanguage)
    orders = {name: WordOrder(redis, name, library) for name in languages} if redis else {}
    daily = DailyWords(library, orders, review, clock)
    await context.bus.serve(daily_word.PUZZLE, daily.puzzle)
    await context.bus.serve(daily_word.GUESSES, daily.guesses)
    await context.bus.serve(daily_word.REVIEW, daily.review)
    background = Tasks()
    if redis:
        background.spawn(keep_secrets_stored(orders.values()))
    try:
        yield
    finally:
        await background.finish(0)
        if redis:
            await redis.aclose()
