"""A computer player's next place, chosen from its board's distances and arrows alone.

It does not look at the outline, flag or capital, from which a program could name any place at once.
"""

import asyncio
from array import array
from functools import cache
from random import Random
from typing import NamedTuple, cast

from sixtries_geo.atlas import Atlas
from sixtries_geo.compass import compare
from sixtries_geo.drawing import within
from sixtries_protocol.bots import ChoiceRequest, Choices, Sight
from sixtries_protocol.client_out import Direction, GeoTry
from sixtries_protocol.game_settings import BotLevel, GameSettings


class Sense(NamedTuple):
    """A distance may seem longer or shorter by the factor `blur`. It heeds its latest `tries`."""

    blur: float
    tries: int


SENSES: dict[BotLevel, Sense] = {
    "easy": Sense(blur=2.5, tries=1),
    "medium": Sense(blur=1.6, tries=5),
    "hard": Sense(blur=1.1, tries=5),
}


class Chooser:
    def __init__(self, atlas: Atlas) -> None:
        self._places = list(atlas.places.values())
        self._atlas = atlas
        self._seen_from = cache(self._measure_from)

    async def choose(self, request: ChoiceRequest) -> Choices:
        settings, guesses = request.settings, []
        pool = self._pool(settings)
        for sight in request.sights:
            await asyncio.sleep(0)  # other calls get their turn
            guesses.append(self._guess(pool, sight))
        return Choices(guesses=guesses)

    def _pool(self, settings: GameSettings) -> list[int]:
        """The places that the lobby says are in play. An own list may have any."""
        drawn = set(within(self._atlas, settings.regions, settings.pool))
        numbered = enumerate(self._places)
        return [at for at, place in numbered if settings.custom or place.code in drawn]

    def _guess(self, pool: list[int], sight: Sight) -> str | None:
        tries, (blur, heeded) = cast(list[GeoTry], sight.tries), SENSES[sight.level]
        for attempt in tries[-heeded:]:
            kms, arrows = self._seen_from(attempt["place"])
            near, far, arrow = attempt["km"] / blur, attempt["km"] * blur, attempt["direction"]
            pool = [at for at in pool if arrows[at] == arrow and near <= kms[at] <= far]
        tried = {attempt["place"] for attempt in tries}
        places = [self._places[at] for at in pool if self._places[at].code not in tried]
        if not tries:
            places = [place for place in places if place.well_known] or places
        return Random(f"{sight.seed} {len(tries)}").choice(places).code if places else None

    def _measure_from(self, code: str) -> "tuple[array[int], list[Direction | None]]":
        tries = [compare(self._atlas.places[code], place) for place in self._places]
        return array("H", (each["km"] for each in tries)), [each["direction"] for each in tries]
