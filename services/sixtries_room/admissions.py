"""The ways to get a token: creating a room or a challenge, joining, and using a pass."""

import asyncio

from sixtries_protocol.client_in import CreateBody, JoinBody
from sixtries_protocol.errors import Refusal
from sixtries_protocol.room_in import (
    Admitted,
    ChallengeRequest,
    CreateRequest,
    JoinRequest,
    Outcome,
    PassRequest,
)
from sixtries_room import tokens
from sixtries_room.capacity import Capacity
from sixtries_room.jobs import Admit, HashedPass, Job
from sixtries_room.queries import Queries
from sixtries_room.worker import Worker
from sixtries_rules.challenges import with_challenger
from sixtries_rules.state import Limits, Room

AdmissionRequest = CreateRequest | ChallengeRequest | JoinRequest | PassRequest


class Admissions:
    def __init__(
        self, worker: Worker, queries: Queries, limits: Limits, capacity: Capacity
    ) -> None:
        self._capacity = capacity
        self._worker, self._queries, self._limits = worker, queries, limits

    async def create(self, request: CreateRequest) -> Admitted:
        return await self._create(request.body, request)

    async def challenge(self, request: ChallengeRequest) -> Admitted:
        room = await self._queries.challenge(request)
        if request.body.name is not None:
            room = with_challenger(room, request.body.name, self._limits)
        return await self._create(room, request)

    async def join(self, request: JoinRequest) -> Admitted:
        return await self._admit(request.code, request.body, request)

    async def use_pass(self, request: PassRequest) -> Admitted:
        # With the pass in the secret, a request id that was used to join gives another token here.
        again = request.model_copy(update={"request_id": f"{request.request_id} {request.hashed}"})
        return await self._admit(request.code, HashedPass(request.hashed), again)

    async def _create(self, body: CreateBody | Room, request: AdmissionRequest) -> Admitted:
        self._capacity.check()
        codes = tokens.candidate_codes(request.request_id, self._limits.blocked_words)
        while True:
            admitted = await self._admit(next(codes), body, request)
            if admitted.admission["player"]:
                return admitted

    async def _admit(
        self, code: str, body: JoinBody | Room | HashedPass, request: AdmissionRequest
    ) -> Admitted:
        secret = tokens.secret_for(request.request_id, code)
        answered: asyncio.Queue[Outcome] = asyncio.Queue()
        work = Admit(code, body, tokens.hash_of(secret))
        self._worker.submit(Job(work, request.expires_at, answered.put_nowait))
        outcome = await answered.get()
        if outcome.problem:
            raise Refusal.of(outcome.problem)
        token = tokens.token_of(outcome.player, secret)
        return Admitted(admission={"code": code, "player": outcome.player, "token": token})
