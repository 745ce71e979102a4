"""The flag and capital rounds. Nothing is stored: the secret gives everyone the same options."""

from sixtries_geo.atlas import Atlas
from sixtries_geo.place import Place
from sixtries_geo.rounds import Round
from sixtries_protocol.errors import Refusal
from sixtries_protocol.geo_out import BonusKind, BonusOption, BonusResult, BonusRound, Language
from sixtries_runtime.daily.secret import Secret

OPTIONS = 4


def bonus_kinds(played: Round) -> list[BonusKind]:
    kinds: list[BonusKind] = ["flag"] if played.answer.flag_rivals and played.clue != "flag" else []
    if played.mode == "daily" and played.answer.capital_rivals:
        kinds.append("capital")
    return kinds


def bonus_round(
    atlas: Atlas, played: Round, kind: BonusKind, language: Language, pick: str | None
) -> BonusRound:
    if kind not in bonus_kinds(played):
        raise Refusal("not_found", f"This puzzle has no {kind} round.")
    # The label differs with every puzzle, so an id learnt in one says nothing in the next.
    label = f"{played.secret.number(f'{kind} label {played.key}', 16**12):012x}"
    ids = {code: played.secret.seal(kind, label, code) for code in _offered(atlas, played, kind)}
    if pick is not None and pick not in ids.values():
        raise Refusal("invalid", "pick: this is not one of the round's options.", field="pick")

    def option(place: Place) -> BonusOption:
        return BonusOption(
            id=ids[place.code],
            label=place.capital[language] if kind == "capital" and place.capital else None,
            image=f"api/flags/{ids[place.code]}.svg" if kind == "flag" else None,
            place=None if pick is None else place.code,
        )

    right = ids[played.answer.code]
    return BonusRound(
        kind=kind,
        options=[option(atlas.places[code]) for code in sorted(ids, key=ids.__getitem__)],
        result=None if pick is None else BonusResult(right=pick == right, answer=right),
    )


def owner_of_option(atlas: Atlas, secret: Secret, option: str) -> str:
    if code := secret.unseal("flag", option, atlas.flags):
        return code
    raise Refusal("not_found", "There is no such flag.")


def _offered(atlas: Atlas, played: Round, kind: BonusKind) -> list[str]:
    """Must not change: a saved round holds its pick, and asks for the same options again."""
    rivals = played.answer.flag_rivals if kind == "flag" else played.answer.capital_rivals
    offered = [played.answer.code]
    for code in played.secret.shuffled(f"{kind} rivals {played.key}", rivals):
        rival = atlas.places[code]
        if set(offered).isdisjoint(rival.flag_twins if kind == "flag" else rival.capital_twins):
            offered.append(code)
    return offered[:OPTIONS]
