"""The room routes: each checks limits and forwards."""

import secrets
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from sixtries_gateway.api.bodies import NOT_CACHED
from sixtries_gateway.api.passphrase import check_passphrase
from sixtries_gateway.dependencies import TheBus, TheGateway
from sixtries_gateway.gateway import Gateway
from sixtries_gateway.limits import address_of, rate_limited
from sixtries_protocol import room_in
from sixtries_protocol.client_in import ChallengeBody, CreateBody, JoinBody, ListBody, PassBody
from sixtries_protocol.client_out import Admission, RoomPreview, SeatSummary
from sixtries_protocol.codes import read_code
from sixtries_protocol.errors import Refusal
from sixtries_protocol.passes import hashed_pass
from sixtries_protocol.puzzles import ListReading, ListRequest, calls_for

ADMISSION_SECONDS = 3

router = APIRouter(prefix="/api", tags=["rooms"])


async def _room_code(code: str, request: Request, gateway: TheGateway) -> AsyncIterator[str]:
    """Wrong codes and tokens are counted, so that nobody can try them all."""
    failures, address = gateway.limits.failed_joins, address_of(request.scope)
    if failures.is_spent(address):
        raise rate_limited("wrong codes from this address")
    try:
        yield read_code(code)
    except Refusal as refusal:
        if refusal.code in ("no_such_room", "bad_token"):
            failures.take(address)
        raise


async def _token(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str:
    if bearer is None:
        raise Refusal("bad_token", "Send a member's token as `Authorization: Bearer TOKEN`.")
    return bearer.credentials


RoomCode = Annotated[str, Depends(_room_code)]
Token = Annotated[str, Depends(_token)]


def _check_capacity(gateway: Gateway) -> None:
    if gateway.is_full():
        message = "The server is full right now. Running games go on; try again in a minute."
        raise Refusal("unavailable", message, reason="overloaded")


def _may_create(request: Request, gateway: Gateway) -> None:
    _check_capacity(gateway)
    if not gateway.limits.rooms.take(address_of(request.scope)):
        raise rate_limited("new rooms from this address")


def _admission_terms(
    gateway: Gateway, body: JoinBody | ChallengeBody | PassBody
) -> tuple[str, int]:
    """The request id, and the time after which the request must no longer take effect."""
    request_id = body.request_id or secrets.token_urlsafe(24)
    return request_id, gateway.clock.now() + ADMISSION_SECONDS * 1000


@router.post("/rooms", status_code=201)
async def create_room(body: CreateBody, request: Request, gateway: TheGateway) -> Admission:
    # Where anybody may host, somebody who plays alone may also invite a friend.
    body.solo = body.solo and bool(gateway.settings.host_passphrase)
    if not body.solo:
        check_passphrase(body.passphrase, request, gateway)
    _may_create(request, gateway)
    request_id, expires_at = _admission_terms(gateway, body)
    asked = room_in.CreateRequest(body=body, request_id=request_id, expires_at=expires_at)
    newer = body.bots or body.solo or room_in.changes_format_2_settings(body.settings or {})
    call = room_in.FORMAT_2_CREATE if newer else room_in.CREATE
    return (await gateway.bus.request(call, asked, ADMISSION_SECONDS)).admission


@router.post("/rooms/{code}/challenges", status_code=201)
async def create_challenge(
    room: RoomCode, token: Token, body: ChallengeBody, request: Request, gateway: TheGateway
) -> Admission:
    check_passphrase(body.passphrase, request, gateway)
    _may_create(request, gateway)
    request_id, expires_at = _admission_terms(gateway, body)
    asked = room_in.ChallengeRequest(
        code=room, token=token, body=body, request_id=request_id, expires_at=expires_at
    )
    return (await gateway.bus.request(room_in.CHALLENGE, asked, ADMISSION_SECONDS)).admission


@router.post("/rooms/{code}/passes", status_code=201)
async def use_pass(room: RoomCode, body: PassBody, gateway: TheGateway) -> Admission:
    request_id, expires_at = _admission_terms(gateway, body)
    hashed = hashed_pass(room, body.typed)
    asked = room_in.PassRequest(
        code=room, hashed=hashed, request_id=request_id, expires_at=expires_at
    )
    return (await gateway.bus.request(room_in.USE_PASS, asked, ADMISSION_SECONDS)).admission


@router.post("/rooms/{code}/players", status_code=201)
async def join_room(room: RoomCode, body: JoinBody, gateway: TheGateway) -> Admission:
    _check_capacity(gateway)
    request_id, expires_at = _admission_terms(gateway, body)
    asked = room_in.JoinRequest(code=room, body=body, request_id=request_id, expires_at=expires_at)
    return (await gateway.bus.request(room_in.FORMAT_2_JOIN, asked, ADMISSION_SECONDS)).admission


# A pasted link has slashes in it.
router.post("/rooms/{code:path}/players", status_code=201, include_in_schema=False)(join_room)


@router.get("/rooms/{code}")
async def preview_room(room: RoomCode, bus: TheBus) -> RoomPreview:
    return (await bus.request(room_in.PREVIEW, room_in.RoomRequest(code=room))).preview


@router.get("/rooms/{code}/seat")
async def show_seat(code: str, token: Token, bus: TheBus, response: Response) -> SeatSummary:
    """A missing room and a wrong token get one answer, so neither counts as a failed join."""
    response.headers.update(NOT_CACHED)
    try:
        asked = room_in.MemberRequest(code=read_code(code), token=token)
        return (await bus.request(room_in.SEAT, asked)).seat
    except Refusal as refusal:
        if refusal.code in ("no_such_room", "bad_token"):
            raise Refusal("bad_token", "No room of that code has a seat with that token.") from None
        raise


@router.post("/lists")
async def preview_list(body: ListBody, bus: TheBus) -> ListReading:
    request = ListRequest(**body.model_dump(exclude={"game"}))
    if not body.model_fields_set & {"language", "letters", "hints"}:
        request.hints = "none"  # a page of the first release would drop them without a word
    return await bus.request(calls_for(body.game, body.language, body.letters).read_list, request)
