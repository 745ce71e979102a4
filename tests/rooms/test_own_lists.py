"""Hosts' lists through POST /api/lists, with the real words and places."""

import pytest

from tests.support.client import call

# The game, the text, its items, and whether it has no problem.
LISTS = [
    ("word", "1. grasp 2. sheepish 3. betray", "grasp", False),
    ("word", "cat dog about sun first", "about first", False),
    (
        "word",
        "Lesson 1:\nbanana, comic, solid, tree\nTest: Friday\n"
        "Lesson 2:\nawake, praise, waist, feast",
        "comic solid awake waist feast",
        False,
    ),
    ("geo", "Peru\nHong Kong SAR, China\nChad", "PE HK TD", True),
    ("geo", "Peru\nPuerto Rico, USA\nChad", "PE PR TD", False),
    ("geo", "Saint Martin (Dutch part)\nChina, Republik", "SX TW", True),
    ("geo", "Sudan (South)\nGuinea (Equatorial)", "SS GQ", True),
    ("geo", "Niger (the)\nBahamas, The\nFrance (la)\nPerú (el)", "NE BS FR PE", True),
    ("geo", "Korea (the Republic of)\nKongo, Demokratische Republik", "KR CD", True),
    (
        "geo",
        "Fédération de Russie\nRépublique arabe syrienne\nRepública de Moldova",
        "RU SY MD",
        True,
    ),
    (
        "geo",
        "Wallis and Futuna Islands\nÎles Caïmanes\nTrinidad y Tabago\nSeri Lanca",
        "WF KY TT LK",
        True,
    ),
    ("geo", "l'Italie\no Brasil\nOesterreich", "IT BR AT", True),
    ("word", "Week 3\ncat dog about sun first", "about first", False),
    ("geo", "States\nPeru\nChad", "PE TD", False),
    ("geo", "Peru\nAntigua and Barbados\nChad", "PE TD", False),
    ("geo", "Peru, Chad, Antigua and Barbados", "PE TD", False),
    ("geo", "Peru\nTrinidad & Togo", "PE", False),
    ("geo", "Peru, Chile and Chad", "PE CL TD", True),
    ("geo", "Peru, Chad, and Chile", "PE TD CL", True),
    ("geo", "Peru, Mali and United Arab Emirates", "PE ML AE", True),
    ("geo", "Peru, Chile\nChad", "PE CL TD", True),
    ("geo", "BE,Peru\nDE,Chad\nMA,Chile", "PE TD CL", False),
    ("geo", "A,Peru\nB,Chad", "PE TD", False),
    ("geo", "Peru\nHong Kong, China\nChad", "PE HK TD", True),
    ("geo", "China, Taiwan, Samoa, US", "CN TW WS US", True),
    ("geo", "de, Korea, South, la", "DE KR LA", True),
    ("geo", "Chad\nPer\ufffd", "TD", False),
]


async def read(stack, game, answers, **more):
    body = {"game": game, "answers": answers, **more}
    return (await call(stack.url, "POST", "/api/lists", json=body)).json()


def played(reading):
    return " ".join(item["answer"] for item in reading["items"])


@pytest.mark.parametrize(("game", "text", "items", "clean"), LISTS)
async def test_a_list_gives_its_items_and_says_if_anything_is_left(stack, game, text, items, clean):
    reading = await read(stack, game, text)
    assert (played(reading), not reading["problems"]) == (items, clean)


@pytest.mark.parametrize(
    ("game", "text", "doubts"),
    [
        ("word", "crane\nslate\nTotal", {"total": "heading"}),
        ("word", "crane\nwords\nslate", {"words": "heading"}),
        ("word", "total\ncrane, slate, robot, total", {}),
        ("geo", "Peru\nStates\nChad", {"US": "heading"}),
        ("geo", "Peru, Chad, GA", {"GA": "code"}),
        ("geo", "PE, TD, GA", {}),
        ("geo", "Peru, Hong Kong, China", {"CN": "part"}),
        ("geo", "Guyane\nSaint-Martin\nPérou", {"GF": "shared", "MF": "shared"}),
    ],
)
async def test_an_item_that_may_mean_something_else_is_marked(stack, game, text, doubts):
    items = (await read(stack, game, text))["items"]
    assert {item["answer"]: item["doubt"] for item in items if item["doubt"]} == doubts


async def test_the_host_may_choose_a_column_or_all_cells(stack):
    text = "crane, slate\nfloor, robot"
    guessed = await read(stack, "word", text)
    assert guessed["columns"] == [["crane", "floor"], ["slate", "robot"]]
    assert (guessed["column"], played(guessed)) == (0, "crane floor")
    for column, items in {1: "slate robot", "all": "crane slate floor robot", 7: ""}.items():
        chosen = await read(stack, "word", text, column=column)
        assert (chosen["column"], played(chosen)) == (column, items)
    for plain in ("crane, slate", "crane\nslate"):
        reading = await read(stack, "word", plain, column=1)
        assert (reading["columns"], played(reading)) == ([], "crane slate")
    for column in (-1, "first"):
        assert (await read(stack, "word", text, column=column))["code"] == "invalid"


async def test_a_name_with_a_slip_is_offered_whole_and_keeps_its_place(stack):
    reading = await read(stack, "geo", "Peru, Antigua and Barbados, Chad")
    (problem,) = reading["problems"]
    assert (problem["suggestions"][0], problem["position"]) == ("AG", 1)
    assert [item["position"] for item in reading["items"]] == [0, 2]


@pytest.mark.parametrize(
    ("game", "text", "kinds"),
    [
        ("geo", "Country,Capital\nQqq,Lima\nChad,Paris", {1: "header", 2: "unknown"}),
        ("word", "Values,\nWord,Meaning\ncrane,bird", {1: "header", 2: "header"}),
    ],
)
async def test_a_table_starts_below_the_names_of_its_columns(stack, game, text, kinds):
    problems = (await read(stack, game, text))["problems"]
    assert {p["line"]: p["kind"] for p in problems if p["kind"] != "second_column"} == kinds
