import json
import re
from datetime import UTC, datetime, timedelta

import httpx
import pytest

from sixtries_protocol import geo_out
from tests.geo.pinning import pin_daily

TODAY = datetime.now(UTC).date()
KENYA, FIJI, BOLIVIA = (f"/api/daily/{TODAY - timedelta(days)}" for days in (27, 28, 29))
SIX_MISSES = ["CU", "JP", "AU", "TO", "VU", "WS"]


@pytest.fixture(scope="module")
def web(stack):
    for path, code in ((KENYA, "KE"), (FIJI, "FJ"), (BOLIVIA, "BO")):
        pin_daily(stack, path[-10:], code)
    with httpx.Client(base_url=stack.url, timeout=20) as client:
        yield client


def refusal(response):
    return response.status_code, response.json()["code"]


def test_a_win_in_five_with_both_bonus_rounds_in_french(web, atlas):
    puzzle = geo_out.DailyPuzzle(**web.get(KENYA).json())
    assert puzzle.shape == atlas.shapes["KE"] and puzzle.description.neighbours == 5
    body = {"guesses": ["ng", "EG", "ET", "TZ", "ke"]}
    won = web.post(f"{KENYA}/guesses?lang=fr", json=body).json()
    assert [tried["km"] for tried in won["tries"]] == [3395, 3084, 1060, 782, 0]
    assert (won["status"], won["answer"]["bonus"]) == ("won", ["flag", "capital"])
    assert won["answer"]["wikipedia"] == "https://fr.wikipedia.org/wiki/Kenya"

    for kind in won["answer"]["bonus"]:
        path = f"{KENYA}/bonus/{kind}"
        ids = [option["id"] for option in web.post(f"{path}?lang=fr", json=body).json()["options"]]
        lost = web.post(path, json={"guesses": SIX_MISSES}).json()
        assert [option["id"] for option in lost["options"]] == ids
        picks = [web.post(path, json=body | {"pick": pick}).json() for pick in ids]
        rights = [picked["result"]["right"] for picked in picks]
        assert rights == [option["place"] == "KE" for option in picks[0]["options"]]
        assert {picked["result"]["answer"] for picked in picks} == {ids[rights.index(True)]}


def test_a_loss_reveals_the_answer_in_the_asked_language(web):
    lost = web.post(f"{FIJI}/guesses?lang=de", json={"guesses": SIX_MISSES}).json()
    assert (lost["status"], lost["answer"]["code"]) == ("lost", "FJ")
    assert lost["answer"]["name"] == "Fidschi"
    assert lost["answer"]["maps"].endswith("query=Fiji")


def test_a_practice_round_to_its_end(web, atlas):
    created = web.post("/api/practice")
    puzzle = geo_out.PracticePuzzle(**created.json())
    assert created.status_code == 201 and created.headers["cache-control"] == "no-store"
    assert web.get(f"/api/practice/{puzzle.id}").json() == created.json()
    body = {"guesses": [atlas.place_with_shape(puzzle.shape).code]}
    assert web.post(f"/api/practice/{puzzle.id}/guesses", json=body).json()["status"] == "won"
    capital = web.post(f"/api/practice/{puzzle.id}/bonus/capital", json=body)
    assert refusal(capital) == (404, "not_found")


def test_nothing_names_the_answer_before_the_end_or_a_flag_before_the_pick(web, atlas):
    unfinished = {"guesses": SIX_MISSES[:5]}
    early = [web.post(f"{KENYA}/bonus/{kind}", json=unfinished) for kind in ("flag", "capital")]
    assert {refusal(response) for response in early} == {(409, "wrong_phase")}
    question = web.post(f"{KENYA}/bonus/flag", json={"guesses": SIX_MISSES})
    options = question.json()["options"]
    flags = [web.get("/" + option["image"]) for option in options]
    assert atlas.flags["KE"] in [flag.text for flag in flags]
    assert all(flag.headers["content-type"] == "image/svg+xml" for flag in flags)
    assert not any("etag" in flag.headers for flag in flags)
    assert {option["place"] for option in options} == {None}

    playing = web.post(f"{KENYA}/guesses", json=unfinished)
    assert playing.json()["answer"] is None
    for response in (web.get(KENYA), playing, *early, question, *flags):
        seen = f"{response.url} {response.headers} {response.text}"
        assert not re.search(r"\bken?\b|ken[yi]a|nairobi|37\.906", seen, re.IGNORECASE)


@pytest.mark.parametrize(
    ("guesses", "named"),
    [
        ([], "guesses"),
        ([*SIX_MISSES, "PE"], "guesses"),
        (["EG", "ZZ"], "ZZ"),
        (["EG", "ß"], "ß"),
        (["EG", "PE", "eg"], "EG has been guessed"),
        (["KE", "EG"], "EG comes after"),
        ([5], "guesses"),
        (["\ud800"], "not valid JSON"),
        ("KE", "guesses"),
    ],
)
@pytest.mark.parametrize("route", ["guesses", "bonus/flag"])
def test_bad_guesses_are_named(web, route, guesses, named):
    body, headers = json.dumps({"guesses": guesses}), {"content-type": "application/json"}
    response = web.post(f"{KENYA}/{route}", content=body, headers=headers)
    assert refusal(response) == (422, "invalid") and named in response.json()["message"]


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("/api/daily/2026-02-30", (422, "invalid")),
        ("/api/daily/20261107", (422, "invalid")),
        ("/api/daily/0000-01-01", (422, "invalid")),
        ("/api/daily/today", (422, "invalid")),
        ("/api/daily/9999-12-31", (404, "no_such_puzzle")),
        ("/api/daily/0001-01-01", (404, "no_such_puzzle")),
        ("/api/practice/é", (404, "no_such_puzzle")),
        ("/api/compare/KE/ZZ", (422, "invalid")),
        ("/api/places?lang=tlh", (422, "invalid")),
        ("/api/flags/ke.svg", (404, "not_found")),
        ("/api/flags/é.svg", (404, "not_found")),
        ("/api/description?shape=M0", (404, "not_found")),
    ],
)
def test_bad_addresses(web, path, expected):
    assert refusal(web.get(path)) == expected


def test_a_skipped_round_and_a_pick_from_nowhere_are_refused(web):
    body = {"guesses": ["BO"]}
    assert web.post(f"{BOLIVIA}/guesses", json=body).json()["answer"]["bonus"] == ["flag"]
    assert refusal(web.post(f"{BOLIVIA}/bonus/capital", json=body)) == (404, "not_found")
    assert refusal(web.post(f"{BOLIVIA}/bonus/flag", json=body | {"pick": "BO"})) == (
        422,
        "invalid",
    )


def test_compare_and_a_room_s_description(web, atlas):
    tried = {"place": "RU", "km": 1635, "miles": 1016, "direction": "S", "proximity": 91}
    assert web.get("/api/compare/ru/MN").json() == tried
    words = web.get("/api/description", params={"shape": atlas.shapes["CA"][:64]}).json()
    assert words == {
        "region": "northern_america",
        "coast": "coastal",
        "size": "huge",
        "neighbours": 1,
    }


@pytest.mark.parametrize(("path", "most_bytes"), [("/api/map", 64_000), ("/api/places", 25_000)])
def test_big_answers_are_compressed_and_revalidated(web, path, most_bytes):
    packed = web.get(path, headers={"accept-encoding": "gzip"})
    plain = web.get(path, headers={"accept-encoding": "identity"})
    assert packed.num_bytes_downloaded < most_bytes < plain.num_bytes_downloaded
    assert packed.json() == plain.json() and len(plain.json()["places"]) >= 250
    assert web.get(path, headers={"if-none-match": packed.headers["etag"]}).status_code == 304


def test_each_language_is_kept_apart(web):
    for language, name in (("de", "Ägypten"), ("pt", "Egito"), ("de", "Ägypten")):
        places = web.get("/api/places", params={"lang": language}).json()["places"]
        assert next(place["name"] for place in places if place["code"] == "EG") == name
