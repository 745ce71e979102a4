"""The geography routes. The geo service writes every body; these only pass it on."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response

from sixtries_gateway.api.bodies import NOT_CACHED
from sixtries_gateway.api.document_cache import DocumentCache
from sixtries_gateway.dependencies import TheBus
from sixtries_protocol import geo, geo_out
from sixtries_protocol.calls import Nothing
from sixtries_protocol.client_out import GeoTry
from sixtries_protocol.geo_in import BonusBody, GiveUpBody, GuessesBody, PracticeBody
from sixtries_protocol.geo_out import BonusKind, Language

SVG = "image/svg+xml"
Code = Annotated[str, Path(examples=["KE"])]
Day = Annotated[str, Path(json_schema_extra={"format": "date"})]
Practice = geo_out.OutlinePractice | geo_out.CluePractice


router = APIRouter(tags=["geography"])

_places = DocumentCache("public, max-age=3600")
_world_map = DocumentCache("public, max-age=86400")
_dailies = DocumentCache("public, max-age=60")
_flags = DocumentCache("private, max-age=86400", SVG, etags=False)


def _passed_on(document: geo.Document, status: int = 200) -> Response:
    return Response(document.text, status, NOT_CACHED, "application/json")


@router.get("/api/places", response_model=geo_out.PlaceList)
async def places(http: Request, bus: TheBus, lang: Language = "en") -> Response:
    return await _places.respond(http, bus, geo.PLACES, geo.PlacesRequest(lang=lang))


@router.get("/api/map", response_model=geo_out.WorldMap)
async def world_map(http: Request, bus: TheBus) -> Response:
    return await _world_map.respond(http, bus, geo.WORLD_MAP, Nothing())


@router.get("/api/compare/{guess}/{answer}", response_model=GeoTry)
async def compare(bus: TheBus, guess: Code, answer: Code) -> Response:
    request = geo.CompareRequest(guess=guess, answer=answer)
    return _passed_on(await bus.request(geo.COMPARE, request))


@router.get("/api/description", response_model=geo_out.Description)
async def description(bus: TheBus, shape: Annotated[str, Query(min_length=1)]) -> Response:
    """A silhouette in words. The first 64 characters of its path are enough."""
    return _passed_on(await bus.request(geo.DESCRIBE, geo.DescribeRequest(shape=shape)))


@router.get("/api/daily/{date}", response_model=geo_out.DailyPuzzle)
async def daily(http: Request, bus: TheBus, date: Day) -> Response:
    return await _dailies.respond(http, bus, geo.PUZZLE, geo.PuzzleRequest(mode="daily", key=date))


@router.post("/api/daily/{date}/guesses", response_model=geo_out.JudgedRound)
async def daily_guesses(
    bus: TheBus, date: Day, body: GuessesBody, lang: Language = "en"
) -> Response:
    request = geo.GuessesRequest(mode="daily", key=date, lang=lang, guesses=body.guesses)
    return _passed_on(await bus.request(geo.GUESSES, request))


@router.post("/api/daily/{date}/bonus/{kind}", response_model=geo_out.BonusRound)
async def daily_bonus(
    bus: TheBus, date: Day, kind: BonusKind, body: BonusBody, lang: Language = "en"
) -> Response:
    request = geo.BonusRequest(mode="daily", key=date, kind=kind, lang=lang, **dict(body))
    return _passed_on(await bus.request(geo.BONUS, request))


@router.post("/api/practice", response_model=Practice, status_code=201)
async def new_practice(bus: TheBus, body: PracticeBody | None = None) -> Response:
    if body and body.model_dump(exclude_defaults=True):
        return _passed_on(await bus.request(geo.CHOSEN_PRACTICE, body), 201)
    return _passed_on(await bus.request(geo.NEW_PRACTICE, Nothing()), 201)


@router.get("/api/practice/{id}", response_model=Practice)
async def practice(bus: TheBus, id: str) -> Response:
    request = geo.PuzzleRequest(mode="practice", key=id)
    return _passed_on(await bus.request(geo.ANY_PUZZLE, request))


@router.post("/api/practice/{id}/guesses", response_model=geo_out.JudgedRound)
async def practice_guesses(
    bus: TheBus, id: str, body: GuessesBody, lang: Language = "en"
) -> Response:
    request = geo.GuessesRequest(mode="practice", key=id, lang=lang, guesses=body.guesses)
    return _passed_on(await bus.request(geo.ANY_GUESSES, request))


@router.post("/api/practice/{id}/answer", response_model=geo_out.JudgedRound)
async def give_up(bus: TheBus, id: str, body: GiveUpBody, lang: Language = "en") -> Response:
    """Ends a practice round early."""
    request = geo.GiveUpRequest(key=id, lang=lang, guesses=body.guesses)
    return _passed_on(await bus.request(geo.GIVE_UP, request))


@router.post("/api/practice/{id}/bonus/{kind}", response_model=geo_out.BonusRound)
async def practice_bonus(
    bus: TheBus, id: str, kind: BonusKind, body: BonusBody, lang: Language = "en"
) -> Response:
    request = geo.BonusRequest(mode="practice", key=id, kind=kind, lang=lang, **dict(body))
    return _passed_on(await bus.request(geo.ANY_BONUS, request))


@router.get(
    "/api/flags/{option}.svg", response_class=Response, responses={200: {"content": {SVG: {}}}}
)
async def flag(http: Request, bus: TheBus, option: str) -> Response:
    return await _flags.respond(http, bus, geo.ANY_FLAG, geo.FlagRequest(option=option))


@router.get("/api/flags/{option}/description", response_model=geo_out.FlagDescription)
async def flag_description(bus: TheBus, option: str) -> Response:
    """The flag's place in words that do not name it."""
    return _passed_on(await bus.request(geo.DESCRIBE_FLAG, geo.FlagRequest(option=option)))
