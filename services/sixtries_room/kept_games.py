"""A room's finished games. Each is read from Redis once, however many ask about it."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from sixtries_protocol.errors import Refusal, unavailable
from sixtries_protocol.scoring import GameTotals
from sixtries_room import keys, records
from sixtries_room.metrics import GAMES_READ
from sixtries_room.store import Store
from sixtries_rules.state import FinishedGame, Header
from sixtries_runtime.once import Once
from sixtries_runtime.threads import aside

BYTES_PER_PLAYER, BYTES_PER_BOARD = 600, 200
# Few, so that Redis serves commands between two reads of a big room's series.
TOTALS_PER_READ = 10


class Kept(NamedTuple):
    """Where a game is stored. After a failover its match may have finished a second time."""

    code: str
    match: int
    field: str
    finished_at: int
    size: int

    @property
    def key(self) -> str:
        return f"{self.code} {self.match} {self.finished_at} {self.size}"


class KeptGames:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._games, self._outlines = Once(64, _size_of), Once(32, _size_of)

    async def find(self, header: Header, match: int | None) -> Kept:
        """Without `match`, the last finished game."""
        wanted = _last_finished(header) if match is None else match
        if wanted in _matches(header) and (found := await self._stored(header, [wanted])):
            return found[0]
        if match is None:
            raise Refusal("wrong_phase", "No game has finished in this room yet.")
        if match == header.match and header.phase != "lobby":
            raise Refusal("wrong_phase", "That game has not finished yet.")
        message = f"This room has no such game. It keeps its last {keys.GAMES_KEPT}."
        raise Refusal("not_found", message, reason="no_such_game")

    async def outlines(self, header: Header) -> list[FinishedGame]:
        """The newest first."""
        return [await self.outline(kept) for kept in await self._stored(header, _matches(header))]

    async def whole(self, kept: Kept) -> FinishedGame:
        return await self._games.get(kept.key, partial(self._read, kept))

    async def outline(self, kept: Kept) -> FinishedGame:
        """The game with its boards emptied: enough to list it, and to say who may read it."""

        async def emptied() -> FinishedGame:
            game = await self.whole(kept)
            return replace(game, boards=dict.fromkeys(game.boards, ()))

        return await self._outlines.get(kept.key, emptied)

    async def totals_before(self, code: str, match: int) -> list[GameTotals]:
        earlier = range(max(1, match - keys.SERIES_LENGTH + 1), match)
        names, totals = [*map(keys.series_field, earlier)], []
        for start in range(0, len(names), TOTALS_PER_READ):
            stored = await self._store.fields(code, names[start : start + TOTALS_PER_READ])
            totals += await aside(_load_totals, stored)
        # In a full ring, later games have taken the places of the oldest.
        return [each for each in totals if each.match < match]

    async def _stored(self, header: Header, matches: Iterable[int]) -> list[Kept]:
        fields = {match: keys.past_game_field(match) for match in matches}
        if (last := _last_finished(header)) in fields:
            fields[last] = keys.LAST_GAME_FIELD
        stamps = await self._store.stamps(header.code, fields)
        found = [
            Kept(header.code, match, field, *stamp)
            for (match, field), stamp in zip(fields.items(), stamps, strict=True)
        ]
        # A game that the first release finished leaves an older one in its place in the ring.
        return [
            kept
            for kept in found
            if kept.size and (await self.outline(kept)).totals.match == kept.match
        ]

    async def _read(self, kept: Kept) -> FinishedGame:
        (stored,) = await self._store.fields(kept.code, [kept.field])
        if stored is None or len(stored) != kept.size:
            raise unavailable()  # another game finished meanwhile, and the bus asks again
        GAMES_READ.inc()
        return await aside(records.load_finished_game, stored)


def _load_totals(stored: list[bytes | None]) -> list[GameTotals]:
    return [records.load_game_totals(each) for each in stored if each]


def _size_of(game: FinishedGame) -> int:
    return sum(BYTES_PER_PLAYER + BYTES_PER_BOARD * len(boards) for boards in game.boards.values())


def _last_finished(header: Header) -> int:
    return header.match - (header.phase != "finished")


def _matches(header: Header) -> range:
    last = _last_finished(header)
    return range(last, max(0, last - keys.GAMES_KEPT), -1)
