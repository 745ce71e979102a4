"""Reads the project's own tables."""

import tomllib
from pathlib import Path
from typing import Annotated, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict

from sixtries_protocol.game_settings import ClueKind, Region
from sixtries_protocol.geo_out import Coast, Language, Subregion

TABLES = Path(__file__).with_name("tables")
LANGUAGES: tuple[Language, ...] = get_args(Language)
Codes = Annotated[list[str], BeforeValidator(str.split)]


class Rulings(BaseModel):
    model_config = ConfigDict(extra="forbid")

    uninhabited: Codes
    unrecognisable: Codes
    not_sovereign: Codes
    well_known: Codes
    coasts: dict[str, Coast]
    missed_borders: list[Codes]
    false_borders: list[Codes]
    also_in: dict[str, Region]
    no_capital: Codes
    twin_capitals: list[Codes]
    parents_flag: Codes
    twin_flags: list[Codes]
    mistaken_for: dict[ClueKind, dict[str, str]]
    similar_flags: list[Codes]
    from_digital_chart: Codes
    reach_km: dict[str, float]
    only_within_km: dict[str, float]
    main_island: dict[str, tuple[float, float]]
    centres: dict[str, tuple[float, float]]
    subregions: dict[Subregion, Codes]
    cut_outs: dict[str, tuple[str, float, float, float, float]]


RULINGS = Rulings.model_validate(tomllib.loads((TABLES / "rulings.toml").read_text("utf-8")))


def rows(table: str) -> dict[str, list[str]]:
    """Each line's code, with the cells that follow it."""
    lines = (TABLES / f"{table}.txt").read_text("utf-8").splitlines()
    return {line[:2]: line[3:].split("|") for line in lines if not line.startswith("#")}


def translations(table: str) -> dict[str, dict[Language, str]]:
    """The cells of a table with a column per language, without the empty ones."""
    return {
        code: {language: cell for language, cell in zip(LANGUAGES, cells, strict=True) if cell}
        for code, cells in rows(table).items()
    }


def fellows(code: str, groups: list[list[str]]) -> list[str]:
    """The other members of every group that holds `code`."""
    members = (other for group in groups if code in group for other in group)
    return [other for other in dict.fromkeys(members) if other != code]
