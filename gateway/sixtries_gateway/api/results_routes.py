"""The routes for a room's finished games. The room service decides who may read which."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Path, Query, Response

from sixtries_gateway.api.results_csv import results_csv, translated_csv
from sixtries_gateway.api.room_routes import RoomCode, Token
from sixtries_gateway.dependencies import TheBus
from sixtries_protocol import room_in
from sixtries_protocol.client_out import PastGames, Report, Results, Review
from sixtries_protocol.game_settings import MAX_PUZZLES
from sixtries_protocol.geo_out import Language
from sixtries_protocol.puzzles import PUZZLE_CALLS, NamesRequest, ReviewRequest, calls_for
from sixtries_protocol.scoring import PAST_RESULTS, PastResultsRequest

REVIEW_SECONDS = 10
NOT_CACHED = {"Cache-Control": "no-store"}
Match = Annotated[
    int | None, Query(ge=-(2**53), le=2**53, description="Without it, the last finished game.")
]


async def _not_cached(response: Response) -> None:
    response.headers.update(NOT_CACHED)


router = APIRouter(prefix="/api/rooms/{code}", tags=["rooms"], dependencies=[Depends(_not_cached)])


@router.get("/games")
async def list_games(room: RoomCode, token: Token, bus: TheBus) -> PastGames:
    listed = await bus.request(room_in.PAST_GAMES, room_in.MemberRequest(code=room, token=token))
    return {"games": listed.games}


@router.get("/results")
async def show_results(room: RoomCode, token: Token, bus: TheBus, match: Match = None) -> Results:
    asked = PastResultsRequest(code=room, token=token, match=match)
    return (await bus.request(PAST_RESULTS, asked)).results


@router.get("/report")
async def show_report(room: RoomCode, token: Token, bus: TheBus, match: Match = None) -> Report:
    asked = room_in.GameRequest(code=room, token=token, match=match)
    return {"puzzles": (await bus.request(room_in.REPORT, asked)).puzzles}


@router.get("/results.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
async def download_results(
    room: RoomCode,
    token: Token,
    bus: TheBus,
    separator: Literal["comma", "semicolon"] = "comma",
    match: Match = None,
    lang: Language | None = None,
) -> Response:
    past = await bus.request(PAST_RESULTS, PastResultsRequest(code=room, token=token, match=match))
    delimiter = "," if separator == "comma" else ";"
    if lang is None:
        text = results_csv(past.results, delimiter)
    else:
        names = past.results.get("spellings", past.results["answers"])
        if naming := PUZZLE_CALLS[past.game].names:
            names = (await bus.request(naming, NamesRequest(answers=names, lang=lang))).names
        text = translated_csv(past.results, delimiter, lang, names)
    saved_as = {"Content-Disposition": f'attachment; filename="results-{room}-{past.match}.csv"'}
    return Response(text, headers=saved_as | NOT_CACHED, media_type="text/csv")


@router.get("/review/{round}")
async def review_puzzle(
    room: RoomCode,
    round: Annotated[int, Path(ge=0, lt=MAX_PUZZLES)],
    token: Token,
    bus: TheBus,
    match: Match = None,
) -> Review:
    asked = room_in.PuzzleRequest(code=room, token=token, round=round, match=match)
    played = await bus.request(room_in.PAST_PUZZLE, asked)
    boards = ReviewRequest(
        answer=played.answer,
        boards=[board.guesses for board in played.boards],
        language=played.language,
        hard=played.hard,
        clue=played.clue,
    )
    calls = calls_for(played.game, played.language, len(played.answer), played.clue)
    review = await bus.request(calls.review, boards, REVIEW_SECONDS)
    made: Review = {
        "match": played.match,
        "game": played.game,
        "round": round,
        "answer": played.answer,
        "spelling": played.spelling or played.answer,
        "language": played.language,
        "meanings": review.meanings,
        "hint": played.hint,
        "shape": review.shape,
        "clue": review.clue,
        "boards": [
            {
                "player": board.player,
                "name": board.name,
                "outcome": board.outcome,
                "tries": reviewed.tries,
                "possible": reviewed.possible,
                "remaining": reviewed.remaining,
                "better": reviewed.better,
                "spellings": reviewed.spellings,
            }
            for board, reviewed in zip(played.boards, review.boards, strict=True)
        ],
    }
    for board, shown in zip(played.boards, made["boards"], strict=True):
        if board.bot:
            shown["bot"] = board.bot
    return made
