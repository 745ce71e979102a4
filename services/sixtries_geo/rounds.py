"""Solo rounds: from a date or a practice id to the place behind it."""

import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from sixtries_geo.atlas import Atlas
from sixtries_geo.daily_order import DailyOrder
from sixtries_geo.drawing import askable, within
from sixtries_geo.place import Place
from sixtries_protocol.clues import kinds_of
from sixtries_protocol.errors import Refusal
from sixtries_protocol.game_settings import ClueKind
from sixtries_protocol.geo import SoloMode
from sixtries_protocol.geo_in import PracticeBody
from sixtries_runtime.daily.calendar import current_days, open_day
from sixtries_runtime.daily.secret import Secret

PRACTICE_SECONDS = 7 * 24 * 3600
LEAST_TURN = 30
# The format's version and, in version 2, the clue.
_ID_STARTS: dict[ClueKind, str] = {"outline": "1", "flag": "2f", "capital": "2c"}
_CLUES = {start: kind for kind, start in _ID_STARTS.items()}
# After the start come the second of issue, a random part and the keyed hash.
_PRACTICE_ID = re.compile(r"(?P<start>1|2[fc])(?P<issued>[0-9a-f]{9})[0-9a-f]{36}")


@dataclass(frozen=True)
class Round:
    """`key` is the date or the practice id."""

    mode: SoloMode
    key: str
    answer: Place
    secret: Secret
    clue: ClueKind = "outline"

    @property
    def rotation(self) -> int:
        return LEAST_TURN + self.secret.number(f"rotation {self.key}", 361 - 2 * LEAST_TURN)


class Rounds:
    def __init__(self, atlas: Atlas, order: DailyOrder, clock: Callable[[], float]) -> None:
        self._atlas = atlas
        self._order = order
        self._clock = clock

    async def find(self, mode: SoloMode, key: str) -> Round:
        if mode == "daily":
            return await self._daily(open_day(key, self._clock()))
        return await self._practice(key)

    async def new_practice(self, wish: PracticeBody | None = None) -> Round:
        wish, now = wish or PracticeBody(), self._clock()
        kind = secrets.choice(kinds_of(wish.clue))
        if wish.place is not None:
            # A daily's answer is allowed here, since a refusal would tell which it is.
            code = self._atlas.place(wish.place, "place").code
            kind = kind if self._atlas.has_clue(code, kind) else "outline"
        else:
            dailies = {await self._order.answer(day) for day in current_days(now)}
            pool = set(askable(self._atlas, kind, within(self._atlas, wish.regions))) - dailies
            code = secrets.choice([*(pool.difference(wish.avoid) or pool)])
        secret = await self._order.secret()
        label = f"{_ID_STARTS[kind]}{int(now):09x}{secrets.token_hex(6)}"
        key = secret.seal("practice", label, code)
        return Round("practice", key, self._atlas.places[code], secret, kind)

    async def _daily(self, day: date) -> Round:
        answer = self._atlas.places[await self._order.answer(day)]
        return Round("daily", str(day), answer, await self._order.secret())

    async def _practice(self, key: str) -> Round:
        parts = _PRACTICE_ID.fullmatch(key)
        if parts and self._clock() - int(parts["issued"], 16) <= PRACTICE_SECONDS:
            secret = await self._order.secret()
            if code := secret.unseal("practice", key, self._atlas.places):
                place = self._atlas.places[code]
                return Round("practice", key, place, secret, _CLUES[parts["start"]])
        raise Refusal("no_such_puzzle", "This practice round has expired or never existed.")
