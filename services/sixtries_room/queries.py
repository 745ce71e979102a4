"""Questions about a room that change nothing, and so bypass the worker's queue."""

import hmac
from collections.abc import Iterable

from sixtries_protocol.calls import Nothing
from sixtries_protocol.codes import no_such_room
from sixtries_protocol.errors import Refusal, unavailable
from sixtries_protocol.room_in import (
    ChallengeRequest,
    GameRequest,
    Listed,
    MemberRequest,
    PlayedPuzzle,
    Previewed,
    PuzzleRequest,
    Reported,
    RoomRequest,
    Summarised,
)
from sixtries_protocol.scoring import GameRecord, GameTotals
from sixtries_room import keys, records, tokens
from sixtries_room.store import Store
from sixtries_rules import challenges, views
from sixtries_rules.past_views import round_just_closed
from sixtries_rules.state import FinishedGame, Header, Member, Room


class Queries:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def preview(self, request: RoomRequest) -> Previewed:
        return Previewed(preview=views.guest_view(await self._room(request.code, "*")))

    async def seat(self, request: MemberRequest) -> Summarised:
        _, member = await self._reader(request)
        return Summarised(seat=views.seat_view(await self._room(request.code, "*"), member))

    async def check_member(self, request: MemberRequest) -> Nothing:
        await self._reader(request)
        return Nothing()

    async def last_game(self, request: RoomRequest) -> GameRecord:
        game = await self._last_game(request.code)
        return views.results_view(game, await self._games_before(request.code, game))

    async def past_games(self, request: MemberRequest) -> Listed:
        header, member = await self._reader(request)
        games = await self._kept_games(header, _kept_matches(header))
        return Listed(games=views.games_view(header, member, games))

    async def past_game(self, request: GameRequest) -> GameRecord:
        header, member = await self._reader(request)
        game = await self._game_or_so_far(header, member, request.match)
        earlier = await self._games_before(request.code, game)
        return views.past_results_view(header, member, game, earlier)

    async def past_puzzle(self, request: PuzzleRequest) -> PlayedPuzzle:
        header, member = await self._reader(request)
        if room := await self._if_still_open(header, request.match):
            game = views.puzzle_so_far(room, member, request.round)
        elif (header.match, header.phase) == (request.match, "intermission"):
            game = round_just_closed(await self._room(request.code, "*"), request.round)
        else:
            game = await self._game(header, request.match)
        return views.puzzle_view(header, member, game, request.round)

    async def report(self, request: GameRequest) -> Reported:
        header, member = await self._reader(request)
        game = await self._game_or_so_far(header, member, request.match)
        return Reported(puzzles=views.report_view(header, member, game))

    async def challenge(self, request: ChallengeRequest) -> Room:
        header, member = await self._reader(MemberRequest(code=request.code, token=request.token))
        game = views.challenge_view(header, member, await self._game(header, request.body.match))
        return challenges.challenge(header, member, game, request.body.days)

    async def _game_or_so_far(
        self, header: Header, member: Member, match: int | None
    ) -> FinishedGame:
        if room := await self._if_still_open(header, match):
            return views.game_so_far(room, member)
        return await self._game(header, match)

    async def _if_still_open(self, header: Header, match: int | None) -> Room | None:
        """The whole room, if `match` is its running open game."""
        if not (header.settings.days and (header.match, header.phase) == (match, "playing")):
            return None
        room = await self._room(header.code, "*")
        if (room.header.match, room.header.phase) != (match, "playing"):
            raise unavailable()  # it ended between the two reads, and the bus asks again
        return room

    async def _room(self, code: str, members: str) -> Room:
        _, (values,) = await self._store.read({code: members})
        if room := records.load_room(values, whole=members == "*").room:
            return room
        raise no_such_room()

    async def _reader(self, request: MemberRequest) -> tuple[Header, Member]:
        player = tokens.player_in(request.token)
        room = await self._room(request.code, player)
        member = room.members.get(player)
        if not member or not hmac.compare_digest(member.token_hash, tokens.hash_of(request.token)):
            raise Refusal("bad_token", "That token does not belong to a member of this room.")
        return room.header, member

    async def _last_game(self, code: str) -> FinishedGame:
        (stored,) = await self._store.fields(code, [keys.LAST_GAME_FIELD])
        if stored is None:
            raise Refusal("wrong_phase", "No game has finished in this room yet.")
        return records.load_finished_game(stored)

    async def _game(self, header: Header, match: int | None) -> FinishedGame:
        if match is None:
            return await self._last_game(header.code)
        if match in _kept_matches(header) and (found := await self._kept_games(header, [match])):
            return found[0]
        if match == header.match and header.phase != "lobby":
            raise Refusal("wrong_phase", "That game has not finished yet.")
        message = f"This room has no such game. It keeps its last {keys.GAMES_KEPT}."
        raise Refusal("not_found", message, reason="no_such_game")

    async def _kept_games(self, header: Header, matches: Iterable[int]) -> list[FinishedGame]:
        fields = {match: keys.past_game_field(match) for match in matches}
        if (last := _last_finished(header)) in fields:
            fields[last] = keys.LAST_GAME_FIELD
        stored = await self._store.fields(header.code, [*fields.values()]) if fields else []
        games = {
            game.totals.match: game
            for game in map(records.load_finished_game, filter(None, stored))
        }
        return [games[match] for match in fields if match in games]

    async def _games_before(self, code: str, game: FinishedGame) -> list[GameTotals]:
        last = game.totals.match
        earlier = range(max(1, last - keys.SERIES_LENGTH + 1), last)
        names = [keys.series_field(match) for match in earlier]
        stored = await self._store.fields(code, names) if names else []
        # In a full ring, later games have taken the places of the oldest.
        totals = map(records.load_game_totals, filter(None, stored))
        return [each for each in totals if each.match < last]


def _last_finished(header: Header) -> int:
    return header.match - (header.phase != "finished")


def _kept_matches(header: Header) -> range:
    """The newest first."""
    last = _last_finished(header)
    return range(last, max(0, last - keys.GAMES_KEPT), -1)
