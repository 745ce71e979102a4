"""Questions about a room that change nothing, and so bypass the worker's queue."""

import hmac

from sixtries_protocol.calls import Nothing
from sixtries_protocol.codes import no_such_room
from sixtries_protocol.errors import Refusal
from sixtries_protocol.room_in import (
    MemberRequest,
    PlayedBoard,
    PlayedPuzzle,
    Previewed,
    PuzzleRequest,
    RoomRequest,
)
from sixtries_protocol.scoring import GameRecord
from sixtries_room import keys, records, tokens
from sixtries_room.store import Store
from sixtries_rules.state import Board, FinishedGame, Room
from sixtries_rules.views import guest_view

UNPLAYED = Board("unplayed", 0, "")


class Queries:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def preview(self, request: RoomRequest) -> Previewed:
        return Previewed(preview=guest_view(await self._room(request.code, "*")))

    async def check_member(self, request: MemberRequest) -> Nothing:
        player = tokens.player_in(request.token)
        member = (await self._room(request.code, player)).members.get(player)
        if not member or not hmac.compare_digest(member.token_hash, tokens.hash_of(request.token)):
            raise Refusal("bad_token", "That token does not belong to a member of this room.")
        return Nothing()

    async def last_game(self, request: RoomRequest) -> GameRecord:
        game = await self._finished_game(request.code)
        last = game.totals.match
        earlier = range(max(1, last - keys.SERIES_LENGTH + 1), last)
        names = [keys.series_field(match) for match in earlier]
        stored = await self._store.fields(request.code, names) if names else []
        return GameRecord(
            answers=list(game.answers),
            puzzles={
                player: [
                    {"outcome": board.outcome, "guesses": board.used}
                    for board in _every_board(game, player)
                ]
                for player in game.boards
            },
            series=[*map(records.load_game_totals, filter(None, stored)), game.totals],
        )

    async def last_puzzle(self, request: PuzzleRequest) -> PlayedPuzzle:
        await self.check_member(request)
        game = await self._finished_game(request.code)
        if not 0 <= request.round < len(game.answers):
            raise Refusal("no_such_puzzle", "The last game had no such puzzle.")
        boards = []
        for finisher in game.totals.finishers:
            outcome, _, guesses = _every_board(game, finisher.player)[request.round]
            boards.append(
                PlayedBoard(
                    player=finisher.player,
                    name=finisher.name,
                    outcome=outcome,
                    guesses=guesses.split(),
                )
            )
        answer = game.answers[request.round]
        return PlayedPuzzle(match=game.totals.match, game=game.game, answer=answer, boards=boards)

    async def _room(self, code: str, members: str) -> Room:
        _, (values,) = await self._store.read({code: members})
        if room := records.load_room(values, whole=members == "*").room:
            return room
        raise no_such_room()

    async def _finished_game(self, code: str) -> FinishedGame:
        (stored,) = await self._store.fields(code, [keys.LAST_GAME_FIELD])
        if stored is None:
            raise Refusal("wrong_phase", "No game has finished in this room yet.")
        return records.load_finished_game(stored)


def _every_board(game: FinishedGame, player: str) -> tuple[Board, ...]:
    played = game.boards[player]
    return played + (UNPLAYED,) * (len(game.answers) - len(played))
