"""Which places can be asked for with which clue, and the draw of a game."""

import random
from collections.abc import Collection, Iterable

from sixtries_geo.atlas import Atlas
from sixtries_geo.place import Place
from sixtries_protocol.clues import MIXED, kind_of_round, kinds_of
from sixtries_protocol.errors import Refusal
from sixtries_protocol.game_settings import ClueKind, GameSettings, Pool, Region

_chance = random.SystemRandom()


def within(atlas: Atlas, regions: Collection[Region], pool: Pool = "all") -> list[str]:
    def allowed(place: Place) -> bool:
        pools = {"all": True, "sovereign": place.sovereign, "well_known": place.well_known}
        return pools[pool] and (not regions or any(each in regions for each in place.regions))

    return [code for code, place in atlas.places.items() if allowed(place)]


def askable(atlas: Atlas, kind: ClueKind, codes: Collection[str]) -> list[str]:
    """Those that have this clue, and do not share it with a better-known one of `codes`."""
    if kind == "outline":
        return [code for code in codes if atlas.places[code].drawable]
    facts = atlas.clue_facts
    return [
        code
        for code in codes
        if facts[code].inhabited
        and atlas.has_clue(code, kind)
        and facts[code].mistaken_for.get(kind) not in codes
    ]


def draw(atlas: Atlas, settings: GameSettings, avoid: Iterable[str]) -> list[str]:
    codes = within(atlas, settings.regions, settings.pool)
    # In a mixed game any place may have to fall back on its outline. Others need every clue.
    needed = kinds_of("outline" if settings.clue == "mixed" else settings.clue)
    pool = [*set(codes).intersection(*(askable(atlas, kind, codes) for kind in needed))]
    if len(pool) < settings.length:
        message = f"These settings leave only {len(pool)} places for {settings.length} puzzles."
        raise Refusal("invalid", message, reason="too_few", available=len(pool))
    _chance.shuffle(pool)
    pool.sort(key=set(avoid).__contains__)

    kinds = [kind_of_round(settings.clue, round) for round in range(settings.length)]
    drawn: dict[int, str] = {}
    # Outlines come last, since every place that is left has one.
    for kind in MIXED:
        fitting = set(askable(atlas, kind, codes))
        for round in (round for round, wanted in enumerate(kinds) if wanted == kind):
            drawn[round] = next((code for code in pool if code in fitting), pool[0])
            pool.remove(drawn[round])
    return [drawn[round] for round in range(settings.length)]
