"""Questions about a room that change nothing, and so bypass the worker's queue.

Whatever grows with the room is worked out in a thread.
"""

import asyncio
import hmac
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sixtries_protocol.calls import Nothing
from sixtries_protocol.codes import no_such_room
from sixtries_protocol.errors import Refusal, unavailable
from sixtries_protocol.room_in import (
    Answers,
    ChallengeRequest,
    GameRequest,
    Listed,
    MemberRequest,
    PlayedPuzzle,
    Previewed,
    PuzzleRequest,
    Reported,
    RoomRequest,
    Stamp,
    StampRequest,
    Summarised,
)
from sixtries_protocol.scoring import GameRecord
from sixtries_room import records, tokens
from sixtries_room.big_rooms import BIG_ROOM
from sixtries_room.kept_games import KeptGames
from sixtries_room.store import Store
from sixtries_rules import challenges, past_views, views
from sixtries_rules.rude_guesses import rude_guesses
from sixtries_rules.state import FinishedGame, Header, Limits, Member, Room
from sixtries_runtime.once import Once
from sixtries_runtime.threads import aside

# How old the other members in a big room's preview may be.
ROUGH_SECONDS = 1
# A running game's stamp changes this often, in case a failover has used a number twice.
RUNNING_STAMP_MS = 10_000
BYTES_PER_MEMBER = 10_000


class _Reader(NamedTuple):
    header: Header
    member: Member
    stamp: str


class Queries:
    def __init__(self, store: Store, limits: Limits) -> None:
        self._store, self._games, self._limits = store, KeptGames(store), limits
        self._rough = Once[Room](32, _size_of, ROUGH_SECONDS)
        self._reading_whole = asyncio.Semaphore(2)

    async def preview(self, request: RoomRequest) -> Previewed:
        room = await self._roughly(await self._header(request.code))
        return Previewed(preview=views.guest_view(room))

    async def seat(self, request: MemberRequest) -> Summarised:
        header, member, _ = await self._reader(request)
        room = (await self._roughly(header)).with_member(member)
        return Summarised(seat=await aside(views.seat_view, room, member))

    async def check_member(self, request: MemberRequest) -> Nothing:
        await self._reader(request)
        return Nothing()

    async def stamp(self, request: StampRequest) -> Stamp:
        """Refuses whom the calls below would, at a cost that does not grow with the room."""
        reader = header, member, running = await self._reader(request)
        if cut := _cut_of_running_game(reader, request.match, request.round):
            cut(Room(header, {member.id: member}))
            return Stamp(key=running, match=header.match)
        kept = await self._games.find(header, request.match)
        past_views.check_may_read(header, member, await self._games.outline(kept))
        return Stamp(key=kept.key, match=kept.match)

    async def last_stamp(self, request: RoomRequest) -> Stamp:
        kept = await self._games.find(await self._header(request.code), None)
        return Stamp(key=kept.key, match=kept.match)

    async def last_game(self, request: RoomRequest) -> GameRecord:
        kept = await self._games.find(await self._header(request.code), None)
        earlier = await self._games.totals_before(request.code, kept.match)
        return await aside(past_views.results_view, await self._games.whole(kept), earlier)

    async def past_games(self, request: MemberRequest) -> Listed:
        header, member, _ = await self._reader(request)
        return Listed(
            games=past_views.games_view(header, member, await self._games.outlines(header))
        )

    async def past_game(self, request: GameRequest) -> GameRecord:
        header, member, game = await self._game(request, None)
        earlier = await self._games.totals_before(request.code, game.totals.match)
        return await aside(past_views.past_results_view, header, member, game, earlier)

    async def past_puzzle(self, request: PuzzleRequest) -> PlayedPuzzle:
        header, member, game = await self._game(request, request.round)
        puzzle = await aside(past_views.puzzle_view, header, member, game, request.round)
        puzzle.rude = await aside(rude_guesses, puzzle, self._limits)
        return puzzle

    async def past_answers(self, request: GameRequest) -> Answers:
        return Answers(puzzles=past_views.answers_view(*await self._game(request, None)))

    async def report(self, request: GameRequest) -> Reported:
        header, member, game = await self._game(request, None)
        return Reported(puzzles=await aside(past_views.report_view, header, member, game))

    async def challenge(self, request: ChallengeRequest) -> Room:
        asker = MemberRequest(code=request.code, token=request.token)
        header, member, _ = await self._reader(asker)
        game = await self._games.whole(await self._games.find(header, request.body.match))
        game = past_views.challenge_view(header, member, game)
        return await aside(challenges.challenge, header, member, game, request.body.days)

    async def _game(
        self, request: GameRequest, round: int | None
    ) -> tuple[Header, Member, FinishedGame]:
        reader = header, member, _ = await self._reader(request)
        if cut := _cut_of_running_game(reader, request.match, round):
            room = await self._whole(header.code)
            if (room.header.match, room.header.phase) != (header.match, header.phase):
                raise unavailable()  # it moved on between the two reads, and the bus asks again
            return header, member, await aside(cut, room)
        kept = await self._games.find(header, request.match)
        return header, member, await self._games.whole(kept)

    async def _roughly(self, header: Header) -> Room:
        """The whole room. A crowd at the door of a big one shares a read of its members."""
        if header.arrivals <= BIG_ROOM:
            _, (values,) = await self._store.read({header.code: "*"})
            return _room_in(records.load_room(values, whole=True))
        key = header.code, header.match, header.phase, header.host
        room = await self._rough.get(key, partial(self._whole, header.code))
        return Room(header, room.members)

    async def _whole(self, code: str) -> Room:
        async with self._reading_whole:
            _, (values,) = await self._store.read({code: "*"})
            return _room_in(await aside(records.load_room, values, True))

    async def _header(self, code: str) -> Header:
        _, (values,) = await self._store.read({code: ""})
        return _room_in(records.load_room(values, whole=False)).header

    async def _reader(self, request: MemberRequest) -> _Reader:
        player = tokens.player_in(request.token)
        now, (values,) = await self._store.read({request.code: player})
        room = _room_in(loaded := records.load_room(values, whole=False))
        member = room.members.get(player)
        if not member or not hmac.compare_digest(member.token_hash, tokens.hash_of(request.token)):
            raise Refusal("bad_token", "That token does not belong to a member of this room.")
        stamp = f"{request.code} running {loaded.number} {now // RUNNING_STAMP_MS}"
        return _Reader(room.header, member, stamp)


def _cut_of_running_game(
    reader: _Reader, match: int | None, round: int | None
) -> Callable[[Room], FinishedGame] | None:
    """If `match` is running and can be read in part: what makes that part, or refuses it."""
    header, member, _ = reader
    if match != header.match:
        return None
    if header.settings.days and header.phase == "playing":
        if round is None:
            return partial(past_views.game_so_far, member=member)
        return partial(past_views.puzzle_so_far, member=member, round=round)
    if header.phase == "intermission" and round is not None:
        return partial(past_views.round_just_closed, round=round)
    return None


def _room_in(loaded: records.Loaded) -> Room:
    if loaded.room is None:
        raise no_such_room()
    return loaded.room


def _size_of(room: Room) -> int:
    return len(room.members) * BYTES_PER_MEMBER
