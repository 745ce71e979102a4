"""The routes for a room's finished games. The room service decides who may read which."""

from typing import Annotated, Literal

import msgspec
from fastapi import APIRouter, Path, Response

from sixtries_gateway.api.bodies import NOT_CACHED
from sixtries_gateway.api.game_cache import TheGame
from sixtries_gateway.api.results_csv import results_csv, translated_csv
from sixtries_gateway.api.room_routes import RoomCode, Token
from sixtries_gateway.dependencies import TheBus
from sixtries_protocol import room_in
from sixtries_protocol.game_settings import MAX_PUZZLES
from sixtries_protocol.geo_out import Language
from sixtries_protocol.puzzles import (
    PUZZLE_CALLS,
    NamesRequest,
    PuzzleReview,
    ReviewRequest,
    calls_for,
)
from sixtries_protocol.results_out import PastGames, Report, Results, Review, Thumbnails
from sixtries_protocol.room_in import GameRequest, PlayedPuzzle
from sixtries_protocol.scoring import PAST_RESULTS, PastResults, PastResultsRequest
from sixtries_runtime.bus import Bus
from sixtries_runtime.threads import aside

REVIEW_SECONDS = 10

router = APIRouter(prefix="/api/rooms/{code}", tags=["rooms"])


@router.get("/games")
async def list_games(room: RoomCode, token: Token, bus: TheBus, response: Response) -> PastGames:
    response.headers.update(NOT_CACHED)
    listed = await bus.request(room_in.PAST_GAMES, room_in.MemberRequest(code=room, token=token))
    return {"games": listed.games}


@router.get("/results", response_model=Results)
async def show_results(game: TheGame, bus: TheBus) -> Response:
    async def make(asked: GameRequest) -> bytes:
        return msgspec.json.encode((await _results(bus, asked)).results)

    return await game.respond("results", make)


@router.get("/report", response_model=Report)
async def show_report(game: TheGame, bus: TheBus) -> Response:
    async def make(asked: GameRequest) -> bytes:
        reported = await bus.request(room_in.REPORT, asked)
        return msgspec.json.encode(Report(puzzles=reported.puzzles))

    return await game.respond("report", make)


@router.get("/results.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
async def download_results(
    game: TheGame,
    bus: TheBus,
    separator: Literal["comma", "semicolon"] = "comma",
    lang: Language | None = None,
) -> Response:
    async def make(asked: GameRequest) -> bytes:
        past, delimiter = await _results(bus, asked), "," if separator == "comma" else ";"
        if lang is None:
            return (await aside(results_csv, past.results, delimiter)).encode()
        names = past.results.get("spellings", past.results["answers"])
        if naming := PUZZLE_CALLS[past.game].names:
            names = (await bus.request(naming, NamesRequest(answers=names, lang=lang))).names
        return (await aside(translated_csv, past.results, delimiter, lang, names)).encode()

    response = await game.respond((separator, lang), make, media_type="text/csv")
    name = f"results-{game.room}-{game.match}.csv"
    response.headers["Content-Disposition"] = f'attachment; filename="{name}"'
    return response


@router.get("/thumbnails", response_model=Thumbnails)
async def show_thumbnails(game: TheGame, bus: TheBus) -> Response:
    """What each puzzle showed."""

    async def make(asked: GameRequest) -> bytes:
        answers = await bus.request(room_in.PAST_ANSWERS, asked)
        reviews = [await _reviewed(bus, puzzle) for puzzle in answers.puzzles]
        shown = Thumbnails(
            thumbnails=[{"shape": each.shape, "clue": each.clue} for each in reviews]
        )
        return msgspec.json.encode(shown)

    return await game.respond("thumbnails", make)


@router.get("/review/{round}", response_model=Review)
async def review_puzzle(
    game: TheGame, round: Annotated[int, Path(ge=0, lt=MAX_PUZZLES)], bus: TheBus
) -> Response:
    async def make(asked: GameRequest) -> bytes:
        puzzle = room_in.PuzzleRequest(**asked.model_dump(), round=round)
        played = await bus.request(room_in.PAST_PUZZLE, puzzle)
        return msgspec.json.encode(_review(played, round, await _reviewed(bus, played)))

    return await game.respond("review", make, round)


async def _results(bus: Bus, asked: GameRequest) -> PastResults:
    return await bus.request(PAST_RESULTS, PastResultsRequest(**asked.model_dump()))


async def _reviewed(bus: Bus, played: PlayedPuzzle) -> PuzzleReview:
    boards = ReviewRequest(
        answer=played.answer,
        boards=[board.guesses for board in played.boards],
        language=played.language,
        hard=played.hard,
        clue=played.clue,
    )
    calls = calls_for(played.game, played.language, len(played.answer), played.clue)
    return await bus.request(calls.review, boards, REVIEW_SECONDS)


def _review(played: PlayedPuzzle, round: int, review: PuzzleReview) -> Review:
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
        "clues": review.clues,
        "rude": played.rude,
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
