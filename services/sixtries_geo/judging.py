"""A solo player's list of guesses, checked and scored."""

from sixtries_geo.atlas import Atlas
from sixtries_geo.compass import compare
from sixtries_geo.place import Place
from sixtries_protocol.client_out import GeoTry
from sixtries_protocol.errors import Refusal
from sixtries_protocol.geo_in import MAX_GUESSES
from sixtries_protocol.geo_out import RoundStatus


def judge(atlas: Atlas, answer: Place, codes: list[str]) -> tuple[list[GeoTry], RoundStatus]:
    tries: dict[str, GeoTry] = {}
    for index, code in enumerate(codes):
        field = f"guesses.{index}"
        guess = atlas.place(code, field)
        if guess.code in tries:
            raise _invalid(field, f"{guess.code} has been guessed already")
        if answer.code in tries:
            raise _invalid(field, f"{guess.code} comes after the round has ended")
        tries[guess.code] = compare(guess, answer)
    if answer.code in tries:
        return list(tries.values()), "won"
    return list(tries.values()), "lost" if len(tries) == MAX_GUESSES else "playing"


def _invalid(field: str, reason: str) -> Refusal:
    return Refusal("invalid", f"{field}: {reason}.", field=field)
