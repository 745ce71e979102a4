"""Totals in, rows and results out. It only caches, so any instance can serve any room."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

from msgspec import Raw, json
from nats.aio.msg import Msg

from sixtries_protocol.errors import Refusal, unavailable
from sixtries_protocol.lean_results import packed
from sixtries_protocol.room_in import (
    LAST_GAME,
    LAST_STAMP,
    PAST_GAME,
    STAMP,
    GameRequest,
    RoomRequest,
    Stamp,
    StampRequest,
)
from sixtries_protocol.room_out import EncodedScored, Scored, room_subject
from sixtries_protocol.scoring import (
    PAST_RESULTS,
    RESULTS,
    TOTALS,
    GameRecord,
    PastResults,
    PastResultsRequest,
    ResultsRequest,
    Totals,
)
from sixtries_rules import standings
from sixtries_runtime import payloads
from sixtries_runtime.bus import Bus
from sixtries_runtime.once import Once
from sixtries_runtime.service import Context
from sixtries_runtime.tasks import Tasks
from sixtries_runtime.threads import aside
from sixtries_scoring.metrics import GAMES_SCORED, ROWS_SCORED

BYTES_PER_PLAYER, BYTES_PER_PUZZLE = 1000, 200


class Scorer:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._results = Once(64, _size_of)
        self.tasks = Tasks()

    async def take_totals(self, message: Msg) -> None:
        rooms = payloads.decode(Totals, message.data).rooms
        for room in rooms:
            await self._bus.publish(room_subject(room.code), standings.rows(room))
            if room.finished and room.complete:
                self.tasks.spawn(self._publish_results(room.code))
        ROWS_SCORED.inc(sum(len(room.members) for room in rooms))

    async def results(self, request: ResultsRequest) -> Scored:
        room = RoomRequest(code=request.code)
        stamp = await self._bus.request(LAST_STAMP, room)
        past = await self._scored(stamp, partial(self._bus.request, LAST_GAME, room))
        return Scored(match=past.match, results=past.results)

    async def past_results(self, request: PastResultsRequest) -> PastResults:
        stamp = await self._bus.request(STAMP, StampRequest(**request.model_dump()))
        asked = GameRequest(code=request.code, token=request.token, match=stamp.match)
        return await self._scored(stamp, partial(self._bus.request, PAST_GAME, asked))

    async def _scored(
        self, stamp: Stamp, fetch: Callable[[], Awaitable[GameRecord]]
    ) -> PastResults:
        async def score() -> PastResults:
            record = await fetch()
            match = record.series[-1].match
            if stamp.key and match != stamp.match:
                raise unavailable()  # a later game has finished meanwhile
            GAMES_SCORED.inc()
            return PastResults(match, await aside(standings.results, record), record.game)

        return await (self._results.get(stamp.key, score) if stamp.key else score())

    async def _publish_results(self, code: str) -> None:
        with suppress(Refusal):  # a gateway that still lacks the results asks for the room again
            scored = await self.results(ResultsRequest(code=code))
            await self._bus.publish(room_subject(code), await aside(_encoded, scored))


def _encoded(scored: Scored) -> EncodedScored:
    plain, lean = json.encode(scored.results), json.encode(packed(scored.results))
    return EncodedScored(scored.match, Raw(plain), Raw(lean))


def _size_of(past: PastResults) -> int:
    each = BYTES_PER_PLAYER + BYTES_PER_PUZZLE * len(past.results["answers"])
    return each * len(past.results["standings"])


@asynccontextmanager
async def running(context: Context) -> AsyncIterator[None]:
    scorer = Scorer(context.bus)
    await context.bus.share(TOTALS, scorer.take_totals)
    await context.bus.serve(RESULTS, scorer.results)
    await context.bus.serve(PAST_RESULTS, scorer.past_results)
    yield
    await scorer.tasks.finish(timeout=3)
