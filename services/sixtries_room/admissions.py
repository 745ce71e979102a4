"""Creating a room and joining one."""

import asyncio

from sixtries_protocol.client_in import JoinBody
from sixtries_protocol.errors import Refusal
from sixtries_protocol.room_in import Admitted, CreateRequest, JoinRequest, Outcome
from sixtries_room import tokens
from sixtries_room.jobs import Admit, Job
from sixtries_room.worker import Worker


class Admissions:
    def __init__(self, worker: Worker, blocked_words: frozenset[str]) -> None:
        self._worker, self._blocked_words = worker, blocked_words

    async def create(self, request: CreateRequest) -> Admitted:
        codes = tokens.candidate_codes(request.request_id, self._blocked_words)
        while True:
            admitted = await self._admit(next(codes), request.body, request)
            if admitted.admission["player"]:
                return admitted

    async def join(self, request: JoinRequest) -> Admitted:
        return await self._admit(request.code, request.body, request)

    async def _admit(
        self, code: str, body: JoinBody, request: CreateRequest | JoinRequest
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
