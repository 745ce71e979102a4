"""Rewrites services/sixtries_geo/data."""

import json
from collections.abc import Mapping

import shapely
from pydantic_core import to_jsonable_python

from sixtries_geo.paths import polygons
from sixtries_geo.world_map import NO_PLACE
from tools.places import list_names, names
from tools.places.borders import land_in_no_place, read_countries, without_great_lakes
from tools.places.clues import clue_facts
from tools.places.fine_outlines import from_digital_chart, whole_islands
from tools.places.flags import anonymous_flag
from tools.places.gazetteer import Gazetteer
from tools.places.rulings import RULINGS
from tools.places.silhouettes import main_parts, silhouette
from tools.places.world import coarse_world
from tools.sources import ROOT

DATA = ROOT / "services" / "sixtries_geo" / "data"
# An island place with fewer points than this in Natural Earth is drawn from GSHHG.
ENOUGH_POINTS = 1000


def write(name: str, records: Mapping[str, object]) -> None:
    """One place a line, so that a change reads well in a diff."""
    lines = (
        f'"{code}":{json.dumps(record, ensure_ascii=False, separators=(",", ":"))}'
        for code, record in sorted(to_jsonable_python(records).items())
    )
    (DATA / name).write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())
    print(f"{name}: {len(records)} places")


def main() -> None:
    countries = read_countries()
    register = names.Register(list(countries.lands))
    places = Gazetteer(countries).places(register)
    write("places.json", places)
    write("names-lgpl.json", {code: register.add(code, names.iso_aliases(code)) for code in places})
    write("list-names.json", list_names.official(places, countries.facts))
    write("list-names-by-sa.json", list_names.from_wikipedia(places))
    write("clues.json", clue_facts(places))
    write("flags.json", {code: anonymous_flag(code) for code in places if places[code].flag_rivals})

    lands = without_great_lakes(countries.lands)
    islands = [
        code
        for code, place in places.items()
        if place.description.coast == "island"
        and not place.neighbours
        and shapely.get_num_coordinates(lands[code]) < ENOUGH_POINTS
    ]
    fine = whole_islands(countries, islands)
    fine |= {code: from_digital_chart(code) for code in RULINGS.from_digital_chart}
    parts = {code: main_parts(code, land) for code, land in lands.items()}
    nobodys = land_in_no_place(countries)
    world = coarse_world(lands | {NO_PLACE: nobodys}, parts | {NO_PLACE: polygons(nobodys)})
    write("world.json", world)
    write("shapes.json", {code: silhouette(code, parts[code]) for code in lands.keys() - fine})
    write(
        "shapes-lgpl.json", {code: silhouette(code, main_parts(code, fine[code])) for code in fine}
    )


main()
