"""Totals in, rows and results out. It remembers nothing, so any instance can serve any room."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from nats.aio.msg import Msg

from sixtries_protocol.errors import Refusal
from sixtries_protocol.room_in import LAST_GAME, PAST_GAME, GameRequest, RoomRequest
from sixtries_protocol.room_out import Scored, room_subject
from sixtries_protocol.scoring import (
    PAST_RESULTS,
    RESULTS,
    TOTALS,
    PastResults,
    PastResultsRequest,
    ResultsRequest,
    Totals,
)
from sixtries_rules import standings
from sixtries_runtime import payloads
from sixtries_runtime.bus import Bus
from sixtries_runtime.service import Context
from sixtries_runtime.tasks import Tasks
from sixtries_scoring.metrics import GAMES_SCORED, ROWS_SCORED


class Scorer:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self.tasks = Tasks()

    async def take_totals(self, message: Msg) -> None:
        rooms = payloads.decode(Totals, message.data).rooms
        for room in rooms:
            await self._bus.publish(room_subject(room.code), standings.rows(room))
            if room.finished and room.complete:
                self.tasks.spawn(self._publish_results(room.code))
        ROWS_SCORED.inc(sum(len(room.members) for room in rooms))

    async def results(self, request: ResultsRequest) -> Scored:
        record = await self._bus.request(LAST_GAME, RoomRequest(code=request.code))
        GAMES_SCORED.inc()
        return Scored(match=record.series[-1].match, results=standings.results(record))

    async def past_results(self, request: PastResultsRequest) -> PastResults:
        record = await self._bus.request(PAST_GAME, GameRequest(**request.model_dump()))
        GAMES_SCORED.inc()
        return PastResults(record.series[-1].match, standings.results(record), record.game)

    async def _publish_results(self, code: str) -> None:
        with suppress(Refusal):  # a gateway that still lacks the results asks for the room again
            scored = await self.results(ResultsRequest(code=code))
            await self._bus.publish(room_subject(code), scored)


@asynccontextmanager
async def running(context: Context) -> AsyncIterator[None]:
    scorer = Scorer(context.bus)
    await context.bus.share(TOTALS, scorer.take_totals)
    await context.bus.serve(RESULTS, scorer.results)
    await context.bus.serve(PAST_RESULTS, scorer.past_results)
    yield
    await scorer.tasks.finish(timeout=3)
