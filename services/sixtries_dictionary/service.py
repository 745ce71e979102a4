"""The dictionary service: the guess list, the draw, hosts' own lists and the review."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sixtries_dictionary.draw import draw
from sixtries_dictionary.own_list import word_vocabulary
from sixtries_dictionary.review import Reviewer
from sixtries_dictionary.side_work import SideWork
from sixtries_dictionary.words import load_words
from sixtries_lists.reading import read_list
from sixtries_protocol.calls import Nothing
from sixtries_protocol.dictionary import GUESS_LIST, GuessList
from sixtries_protocol.puzzles import PUZZLE_CALLS, Drawn, DrawRequest, ListReading, ListRequest
from sixtries_runtime.service import Context


@asynccontextmanager
async def running(context: Context) -> AsyncIterator[None]:
    words = load_words(context.settings.blocked_words())
    guess_list = GuessList(words=sorted(words.guesses))
    vocabulary = word_vocabulary(words)

    async def list_guesses(_: Nothing) -> GuessList:
        return guess_list

    async def draw_answers(request: DrawRequest) -> Drawn:
        return Drawn(answers=draw(words.answers, request.settings.length, set(request.avoid)))

    async def read_own_list(request: ListRequest) -> ListReading:
        return await asyncio.to_thread(read_list, request.answers, vocabulary, request.column)

    calls = PUZZLE_CALLS["word"]
    await context.bus.serve(GUESS_LIST, list_guesses)
    await context.bus.serve(calls.draw, draw_answers)
    await context.bus.serve(calls.read_list, SideWork(read_own_list))
    await context.bus.serve(calls.review, SideWork(Reviewer(words).review))
    yield
