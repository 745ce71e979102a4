"""The dictionary service: guess lists, the draw, hosts' lists, the review and the daily word."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sixtries_dictionary.chooser import Chooser
from sixtries_dictionary.daily import Clock, serving_daily_words
from sixtries_dictionary.draw import draw_for
from sixtries_dictionary.own_list import read_words
from sixtries_dictionary.review import Reviewer
from sixtries_dictionary.side_work import SideWork
from sixtries_dictionary.words import Library
from sixtries_protocol.bots import CHOOSE
from sixtries_protocol.calls import Nothing
from sixtries_protocol.dictionary import (
    GUESS_LINES,
    GUESS_LIST,
    GuessLines,
    GuessLinesRequest,
    GuessList,
)
from sixtries_protocol.puzzles import (
    ANY_WORD_CALLS,
    PUZZLE_CALLS,
    Drawn,
    DrawRequest,
    ListReading,
    ListRequest,
)
from sixtries_runtime.service import Context


@asynccontextmanager
async def running(context: Context, clock: Clock = time.time) -> AsyncIterator[None]:
    library = Library(context.settings.blocked_words())

    async def list_guesses(_: Nothing) -> GuessList:
        return GuessList(words=[*library.words("en", 5).guesses])

    async def guess_lines(request: GuessLinesRequest) -> GuessLines:
        return GuessLines(lines=library.words(request.language, request.letters).guesses.lines)

    async def draw_answers(request: DrawRequest) -> Drawn:
        return Drawn(answers=draw_for(library, request.settings, request.avoid))

    async def read_own_list(request: ListRequest) -> ListReading:
        return await asyncio.to_thread(read_words, request, library)

    read_in_turn, review_in_turn = SideWork(read_own_list), SideWork(Reviewer(library).review)
    await context.bus.serve(GUESS_LIST, list_guesses)
    await context.bus.serve(GUESS_LINES, guess_lines)
    await context.bus.serve(CHOOSE["word"], SideWork(Chooser(library).choose))
    for calls in (PUZZLE_CALLS["word"], ANY_WORD_CALLS):
        await context.bus.serve(calls.draw, draw_answers)
        await context.bus.serve(calls.read_list, read_in_turn)
        await context.bus.serve(calls.review, review_in_turn)
    async with serving_daily_words(context, library, review_in_turn, clock):
        yield
