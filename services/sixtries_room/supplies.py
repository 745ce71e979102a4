"""What the rules need from the dictionary and geo services.

Deciding never waits. What is not at hand raises `Missing`; the worker sets the job aside, fetches,
and decides it again, so a slow service holds up only the rooms that need it.
"""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from sixtries_protocol.calls import Call, Reply, Request
from sixtries_protocol.game_settings import GameName, OwnList
from sixtries_protocol.puzzles import DrawRequest, ListReading, ListRequest, calls_for
from sixtries_rules.games import Game, Source, Value, rules_of
from sixtries_rules.state import Header
from sixtries_runtime.bus import Bus


class Missing(Exception):
    def __init__(self, fetch: Callable[[], Awaitable[object]]) -> None:
        self.fetch = fetch


class DataCache:
    """The games' data that never changes. Each item is fetched once and kept."""

    def __init__(self, bus: Bus) -> None:
        self.bus = bus
        self._kept: dict[Source[Any], dict[str, Any]] = defaultdict(dict)
        self._fetching: dict[tuple[Source[Any], str], asyncio.Future[None]] = {}

    def get(self, source: Source[Value], keys: Sequence[str]) -> Mapping[str, Value]:
        kept = self._kept[source]
        if lacking := [key for key in keys if key not in kept]:
            raise Missing(partial(self._fetch_all, source, lacking))
        return kept

    async def _fetch_all(self, source: Source[Any], keys: list[str]) -> None:
        await asyncio.gather(*(self._fetch_once(source, key) for key in keys))

    def _fetch_once(self, source: Source[Any], key: str) -> Awaitable[None]:
        if (item := (source, key)) not in self._fetching:
            self._fetching[item] = asyncio.ensure_future(self._fetch(source, key))
            self._fetching[item].add_done_callback(lambda _: self._fetching.pop(item))
        return self._fetching[item]

    async def _fetch(self, source: Source[Any], key: str) -> None:
        if key not in self._kept[source]:
            reply = await self.bus.request(source.call, source.request(key))
            self._kept[source][key] = source.keep(reply)


@dataclass(slots=True)
class JobSupplies:
    cache: DataCache
    fetched: dict[str, object]

    def game(self, header: Header) -> Game:
        return rules_of(header.settings.game).build(header, self.cache)

    def draw(self, header: Header) -> Sequence[str]:
        settings = header.settings
        request = DrawRequest(settings=settings, avoid=list(header.last_answers))
        calls = calls_for(settings.game, settings.language, settings.letters, settings.clue)
        return self._answer(calls.draw, request).answers

    def read_list(self, game: GameName, answers: OwnList, **words: Any) -> ListReading:
        request = ListRequest(answers=answers, **words)
        return self._answer(calls_for(game, request.language, request.letters).read_list, request)

    def _answer(self, call: Call[Request, Reply], request: Request) -> Reply:
        # Keyed by the request, since the settings may have changed while the job was set aside.
        key = call.subject + request.model_dump_json()
        if isinstance(answer := self.fetched.get(key), call.reply):
            return answer

        async def fetch() -> None:
            self.fetched[key] = await self.cache.bus.request(call, request)

        raise Missing(fetch)
