import re
from collections import Counter
from itertools import accumulate
from xml.etree import ElementTree

import pytest
import shapely

from sixtries_geo.atlas import reveal
from sixtries_geo.daily_order import REST_DAYS
from sixtries_geo.world_map import NO_PLACE, draw_world


def outlines(path):
    rings = []
    for ring in path.removesuffix("z").split("z"):
        numbers = [int(number) for number in re.findall(r"-?\d+", ring)]
        points = zip(accumulate(numbers[::2]), accumulate(numbers[1::2]), strict=True)
        rings.append(shapely.Polygon(points))
    return rings


def test_there_are_250_places_and_enough_answers_for_the_daily_order(atlas):
    assert len(atlas.places) == 250
    assert {"XK", "NA", "SS"} <= atlas.places.keys()
    assert not {"AN", "GZ"} & atlas.places.keys()
    # A date in the archive may be fixed last, with 180 dates before it and 33 after it taken.
    assert len(atlas.drawable) > REST_DAYS + 33
    assert not {"AQ", "BV", "HM", "UM", "MC", "GI"} & set(atlas.drawable)
    assert sum(place.sovereign for place in atlas.places.values()) == 193 + 4


def test_every_shape_fills_its_box_and_leads_back_to_its_place(atlas):
    for code in atlas.places:
        shape = atlas.shapes[code]
        assert re.fullmatch(r"(M[\d ]+l[-\d ]+z)+", shape) and len(shape) < 25_000, code
        left, top, right, bottom = shapely.total_bounds(outlines(shape))
        assert min(left, top) >= 0 and max(right, bottom) <= 1000, code
        assert max(right - left, bottom - top) > 970, code
        assert atlas.place_with_shape(shape[:64]).code == code


def test_every_answer_has_a_detailed_outline(atlas):
    for code in atlas.drawable:
        assert shapely.get_num_coordinates(outlines(atlas.shapes[code])).sum() >= 45, code


@pytest.mark.parametrize(
    ("code", "share"), [("FR", 0.01), ("US", 0.1), ("MY", 0.5), ("MT", 0.2), ("FJ", 0.4)]
)
def test_corsica_alaska_and_other_second_parts_are_kept(atlas, code, share):
    first, second = sorted(shapely.area(outlines(atlas.shapes[code])), reverse=True)[:2]
    assert second / first > share


@pytest.mark.parametrize(
    ("code", "corner"), [("FR", "south-east"), ("US", "north-west"), ("MT", "north-west")]
)
def test_north_is_up_and_east_is_right(atlas, code, corner):
    """Corsica, Alaska and Gozo lie in that corner."""
    main, second = sorted(outlines(atlas.shapes[code]), key=lambda part: -part.area)[:2]
    vertical = "south" if second.centroid.y > main.centroid.y else "north"
    horizontal = "east" if second.centroid.x > main.centroid.x else "west"
    assert f"{vertical}-{horizontal}" == corner


def test_russia_has_no_seam_and_south_africa_has_a_hole(atlas):
    first, second = sorted(shapely.area(outlines(atlas.shapes["RU"])), reverse=True)[:2]
    assert second / first < 0.006  # Sakhalin; Chukotka beyond 180° would be larger
    land, lesotho = outlines(atlas.shapes["ZA"])[:2]
    assert land.contains(lesotho) and land.exterior.is_ccw != lesotho.exterior.is_ccw


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("KE", ("eastern_africa", "coastal", "large", 5)),
        ("MN", ("eastern_asia", "landlocked", "large", 2)),
        ("KZ", ("central_asia", "landlocked", "huge", 5)),
        ("FR", ("western_europe", "coastal", "large", 8)),
        ("CN", ("eastern_asia", "coastal", "huge", 16)),
        ("FJ", ("melanesia", "island", "small", 0)),
        ("HT", ("caribbean", "island", "small", 1)),
        ("MO", ("eastern_asia", "coastal", "tiny", 1)),
    ],
)
def test_descriptions(atlas, code, words):
    assert tuple(atlas.places[code].description.model_dump().values()) == words


def test_borders_are_mutual_and_45_places_are_landlocked(atlas):
    for place in atlas.places.values():
        assert all(place.code in atlas.places[other].neighbours for other in place.neighbours)
    assert Counter(p.description.coast for p in atlas.places.values())["landlocked"] == 45


def test_flag_markup_names_nothing_and_its_references_hold(atlas):
    for code, flag in atlas.flags.items():
        root = ElementTree.fromstring(flag)
        ids = {element.get("id") for element in root.iter()} - {None}
        assert all(re.fullmatch(r"_\d+", name) for name in ids), code
        assert set(re.findall(r'(?:href="|url\()#([^")]+)', flag)) <= ids, code
        assert not "".join(root.itertext()), code
        telling = rf"flag|class=|aria-|<!--|\b{code}-[a-z]|{atlas.places[code].names['en']}"
        assert not re.search(telling, flag, re.IGNORECASE), code


def test_centres_lie_on_their_land_on_the_world_map(atlas):
    world = draw_world(atlas.lands)
    drawn = {place.code: place for place in world.places}
    assert drawn.keys() == {*atlas.places, NO_PLACE}
    abyei = shapely.Point(1800 + 284, 900 - 97)
    assert any(land.contains(abyei) for land in outlines(drawn[NO_PLACE].path))
    for code in ("KE", "MN", "BR", "AU", "PL", "US"):
        place = atlas.places[code]
        x, y = (place.lon + 180) / 360 * world.width, (90 - place.lat) / 180 * world.height
        assert outlines(drawn[code].path)[0].contains(shapely.Point(x, y))
    left, _, width, _ = drawn["FJ"].box
    assert left < world.width < left + width < world.width + 30
    assert all(min(place.box[2:]) >= 1 for place in world.places)


@pytest.mark.parametrize(
    ("code", "language", "address"),
    [
        ("KE", "en", "https://en.wikipedia.org/wiki/Kenya"),
        ("GE", "en", "https://en.wikipedia.org/wiki/Georgia_%28country%29"),
        ("IE", "en", "https://en.wikipedia.org/wiki/Republic_of_Ireland"),
        ("AT", "de", "https://de.wikipedia.org/wiki/%C3%96sterreich"),
    ],
)
def test_wikipedia_links(atlas, code, language, address):
    assert reveal(atlas.places[code], language, []).wikipedia == address
