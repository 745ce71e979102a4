"""What the rules need from the dictionary and geo services.

Deciding never waits. What is not at hand raises `Missing`; the worker sets the job aside, fetches,
and decides it again, so a slow service holds up only the rooms that need it.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial

from sixtries_protocol.calls import Call, Nothing, Reply, Request
from sixtries_protocol.dictionary import GUESS_LIST
from sixtries_protocol.game_settings import GameName, OwnList
from sixtries_protocol.geo import ROOM_PUZZLE, PlaceRequest, RoomPuzzle
from sixtries_protocol.puzzles import PUZZLE_CALLS, DrawRequest, ListReading, ListRequest
from sixtries_rules.games import Game
from sixtries_rules.geo_game import GeoGame
from sixtries_rules.state import Header
from sixtries_rules.word_game import WordGame
from sixtries_runtime.bus import Bus


class Missing(Exception):
    def __init__(self, fetch: Callable[[], Awaitable[object]]) -> None:
        self.fetch = fetch


class Shelf:
    """Builds each game's plug-in from data that never changes, which is fetched once and kept."""

    def __init__(self, bus: Bus) -> None:
        self.bus = bus
        self._words: frozenset[str] = frozenset()
        self._places: dict[str, RoomPuzzle] = {}
        self._fetching: dict[str, asyncio.Future[None]] = {}

    def game(self, header: Header) -> Game:
        match header.settings.game:
            case "word":
                if not self._words:
                    raise Missing(partial(self._once, "words", self._fetch_words))
                return WordGame(self._words, header.answers, header.settings.hard)
            case "geo":
                if lacking := [code for code in header.answers if code not in self._places]:
                    raise Missing(partial(self._fetch_places, lacking))
                return GeoGame(self._places)

    def _once(self, name: str, fetch: Callable[[], Awaitable[None]]) -> Awaitable[None]:
        if name not in self._fetching:
            self._fetching[name] = asyncio.ensure_future(fetch())
            self._fetching[name].add_done_callback(lambda _: self._fetching.pop(name))
        return self._fetching[name]

    async def _fetch_words(self) -> None:
        self._words = frozenset((await self.bus.request(GUESS_LIST, Nothing())).words)

    async def _fetch_places(self, codes: list[str]) -> None:
        await asyncio.gather(*(self._once(c, partial(self._fetch_place, c)) for c in codes))

    async def _fetch_place(self, code: str) -> None:
        if code not in self._places:
            self._places[code] = await self.bus.request(ROOM_PUZZLE, PlaceRequest(code=code))


@dataclass(slots=True)
class JobSupplies:
    shelf: Shelf
    fetched: dict[str, object]

    def game(self, header: Header) -> Game:
        return self.shelf.game(header)

    def draw(self, header: Header) -> Sequence[str]:
        request = DrawRequest(settings=header.settings, avoid=list(header.last_answers))
        return self._answer(PUZZLE_CALLS[header.settings.game].draw, request).answers

    def read_list(self, game: GameName, answers: OwnList) -> ListReading:
        return self._answer(PUZZLE_CALLS[game].read_list, ListRequest(answers=answers))

    def _answer(self, call: Call[Request, Reply], request: Request) -> Reply:
        # Keyed by the request, since the settings may have changed while the job was set aside.
        key = call.subject + request.model_dump_json()
        if isinstance(answer := self.fetched.get(key), call.reply):
            return answer

        async def fetch() -> None:
            self.fetched[key] = await self.shelf.bus.request(call, request)

        raise Missing(fetch)
