"""Whole rounds, from the silhouette to the share text."""

import itertools
import math
import re

import httpx
from playwright.sync_api import expect

from tests.browser.worldle.player import (
    BOLIVIA,
    CLIPBOARD,
    FIJI,
    KENYA,
    MALTA,
    REUNION,
    name_of,
    returning,
)
from tests.support.browser import check_accessible, overflow, tap_targets


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_kenya_is_found_in_five_and_both_bonus_rounds_are_played(arrive, stack):
    ada = arrive(KENYA, clock="21:30", permissions=CLIPBOARD)
    expect(ada.heading).to_have_text(name_of(KENYA))
    ada.guess("Nigeria", "Egypt", "Ethiopia", "Tanzania")
    expect(ada.rows).to_have_text(
        ["Nigeria3,395 km83%", "Egypt3,084 km84%", "Ethiopia1,060 km94%", "Tanzania782 km96%"]
    )
    turns = ada.page.locator(".guess-arrow").evaluate_all(
        "arrows => arrows.map((arrow) => getComputedStyle(arrow).rotate)"
    )
    assert turns == ["90deg", "180deg", "180deg", "45deg"]
    fillings = ada.page.locator(".squares i").evaluate_all("""squares => squares.map((square) => {
        const {backgroundImage, backgroundColor} = getComputedStyle(square);
        return backgroundImage !== "none" ? "◩" : backgroundColor.endsWith(", 0)") ? "□" : "■";
    }).join("")""")
    assert fillings == "■■■■□" * 2 + "■■■■◩" * 2
    assert overflow(ada.page) == (0, 0)

    ada.guess("Kenya")
    expect(ada.result.get_by_role("heading")).to_have_text("Found in 5 guesses Kenya")
    expect(ada.result.get_by_role("timer")).to_have_text("02:30:00")
    ada.press("2. Egypt: 3,084 km")
    expect(ada.page.locator(".map-caption")).to_have_text("Egypt: 3,084 km")
    for site, address in ("Google Maps", r"google\.com/maps"), ("Wikipedia", r"en\.wikipedia\.org"):
        link = ada.result.get_by_role("link", name=site)
        expect(link).to_have_attribute("href", re.compile(f"{address}.*Kenya$"))

    asked = {"guesses": ["KE"]}
    flag_round = f"{stack.url}/api/daily/{KENYA}/bonus/flag"
    any_flag = httpx.post(flag_round, json=asked).json()["options"][0]["id"]
    flags = httpx.post(flag_round, json=asked | {"pick": any_flag}).json()["options"]
    ada.press("Flag bonus")
    flag = f"Flag {[flag['place'] for flag in flags].index('KE') + 1}"
    for pick, way_on in (flag, "Next: Capital bonus"), ("Nairobi", "Done"):
        expect(ada.button(pick)).to_be_visible()
        before = tap_targets(ada.page, "dialog")
        ada.press(pick)
        expect(ada.page.locator(".bonus-option.check")).to_contain_text("Kenya")
        assert tap_targets(ada.page, "dialog") == before
        ada.press(way_on)
    expect(ada.result.get_by_role("button", name="You earn a star")).to_have_count(2)

    assert ada.shared().split("\n") == [
        f"{name_of(KENYA)} 5/6 (100%)",
        "🟩🟩🟩🟩⬜➡️",
        "🟩🟩🟩🟩⬜⬇️",
        "🟩🟩🟩🟩🟨⬇️",
        "🟩🟩🟩🟩🟨↗️",
        "🟩🟩🟩🟩🟩🎉",
        "⭐⭐",
        f"{stack.url}/worldle",
    ]
    ada.page.reload()
    assert ada.figures() == {
        "Played": "1",
        "Won": "100%",
        "Current streak": "1",
        "Best streak": "1",
        "Average best distance": "0 km",
        "Bonus stars": "2",
    }


def test_fiji_is_missed_revealed_and_ringed_between_its_neighbours(arrive):
    ada = arrive(FIJI, permissions=CLIPBOARD)
    ada.guess("Cuba", "Japan", "Australia", "Tonga", "Vanuatu", "Samoa")
    expect(ada.result.get_by_role("heading")).to_have_text("Not found this time Fiji")
    expect(ada.input).to_have_count(0)
    dots = ada.page.locator(".map-dot")
    expect(dots).to_have_text(list("123456"))
    expect(ada.result).to_be_in_viewport(ratio=0.9)

    ring, spots = middle(ada.page.locator(".map-ring")), [middle(dot) for dot in dots.all()]
    assert spots[4][0] < ring[0] < spots[5][0]
    assert min(math.dist(*pair) for pair in itertools.combinations([ring, *spots], 2)) >= 28
    looks = dots.evaluate_all("""dots => dots.map((dot) => getComputedStyle(dot))
        .map((style) => [style.backgroundColor, style.borderRadius])""")
    colours, shapes = (set(each) for each in zip(*looks, strict=True))
    assert len(colours) == len(shapes) == 3

    before = ada.storage()
    ada.press("Flag bonus")
    expect(ada.page.locator(":focus")).to_contain_text("have their places described")
    check_accessible(ada.page)
    ada.press("Skip this round")
    ada.sees("Which is its capital?")
    ada.press("Skip this round")
    expect(ada.button("Flag bonus")).to_be_focused()
    assert ada.storage() == before

    assert ada.shared().startswith(f"{name_of(FIJI)} X/6 (96%)\n")
    figures = ada.figures()
    assert (figures["Won"], figures["Average best distance"]) == ("0%", "764 km")
    ada.press("Stats")
    expect(ada.dialog.locator(".chart-bar")).to_have_text(list("0000001"))
    check_accessible(ada.page)


def test_a_french_player_has_one_attempt_at_each_bonus_round(arrive):
    zoe = arrive(MALTA, locale="fr-FR")
    zoe.guess("Allemagne", "Malta")
    expect(zoe.rows.first).to_have_text(re.compile(r"^Allemagne1\s\d{3}\skm91\s%$"))
    expect(zoe.page.locator(".map-ring")).to_be_visible()
    zoe.press("Capitale")
    zoe.press("La Valette")
    zoe.sees("Une étoile gagnée")
    zoe.escape()

    zoe.page.reload()
    zoe.result.get_by_role("button", name="Capitale").click()
    wrong = zoe.page.locator(".bonus-option:not(.check)")
    expect(wrong).to_have_count(3)
    before = zoe.storage()
    wrong.first.click(force=True)
    zoe.sees("Une étoile gagnée")
    assert zoe.storage() == before


def test_bonus_rounds_that_do_not_apply_are_left_out(arrive):
    ada = arrive(REUNION)
    for day, name, offered in (REUNION, "Reunion", "Capital"), (BOLIVIA, "Bolivia", "Flag"):
        ada.page.goto(f"/worldle?day={day}")
        ada.guess(name)
        expect(ada.page.locator(".worldle-bonus button")).to_have_text([f"{offered} bonus"])


def practice_with_a_flag(stack):
    """A practice puzzle's id and its answer, which a lost round gives away."""
    uninhabited = {"guesses": ["BV", "HM", "GS", "UM", "TF", "IO"]}
    while True:
        puzzle = httpx.post(f"{stack.url}/api/practice").json()["id"]
        judged = httpx.post(f"{stack.url}/api/practice/{puzzle}/guesses", json=uninhabited).json()
        if judged.get("status") == "lost" and judged["answer"]["bonus"]:
            return puzzle, judged["answer"]["name"]


def test_practice_has_a_flag_round_goes_on_and_keeps_statistics_of_its_own(arrive, stack):
    puzzle, answer = practice_with_a_flag(stack)
    ada = arrive(KENYA, script=returning(practice={"id": puzzle}))
    ada.page.get_by_role("link", name="Practice").click()
    expect(ada.heading).to_have_text("Practice")
    ada.guess("Bouvet Island")
    ada.page.reload()
    ada.guess(answer)
    expect(ada.page.locator(".worldle-bonus button")).to_have_text(["Flag bonus"])
    expect(ada.result.get_by_role("timer")).to_have_count(0)
    check_accessible(ada.page)
    ada.press("Flag bonus")
    ada.press("Flag 1")
    expect(ada.page.locator(".bonus-option.check")).to_have_text(answer)
    ada.press("Done")

    ada.press("Next country")
    expect(ada.input).to_be_visible()
    expect(ada.rows).to_have_count(0)
    assert list(ada.figures("Practice").values()) == ["1", "1", "2"]
    assert ada.figures()["Played"] == "0"


def test_hide_and_rotate_are_fixed_by_the_first_guess_and_lifted_for_good(arrive):
    ada = arrive(KENYA, permissions=CLIPBOARD)
    ada.switch_on("Hide shape", "Rotate shape")
    expect(ada.shape).to_have_count(0)
    ada.guess("Egypt")
    check_accessible(ada.page)
    ada.press("Show shape")
    ada.page.reload()
    expect(ada.button("Cancel rotation")).to_be_visible()
    turned, frame = ada.shape.bounding_box(), ada.page.locator(".silhouette").bounding_box()
    assert frame["y"] - 1 <= turned["y"] <= frame["y"] + frame["height"] - turned["height"] + 1
    assert "rotate(0deg)" not in ada.shape.get_attribute("style")
    ada.guess("Kenya")
    assert ada.shared().startswith(f"{name_of(KENYA)} 2/6 (100%) 🌀\n")

    ada.set_clock(FIJI, "12:00")
    ada.page.reload()
    ada.press("Show shape")
    ada.press("Cancel rotation")
    expect(ada.shape).to_have_attribute("style", re.compile(r"rotate\(0deg\)"))


def test_an_american_starts_in_miles_and_changes_units_and_language_mid_round(arrive):
    ada = arrive(KENYA, locale="en-US")
    ada.guess("Egypt")
    expect(ada.rows).to_have_text(["Egypt1,916 mi84%"])
    ada.switch_on("Kilometres", "Hide shape")
    expect(ada.shape).to_be_visible()
    ada.press("Settings")
    ada.dialog.get_by_label("Language").select_option("de")
    expect(ada.rows).to_have_text(["Ägypten3.084 km84 %"])
    ada.page.reload()
    expect(ada.rows).to_have_text(["Ägypten3.084 km84 %"])


def test_nothing_received_before_the_end_names_the_answer(arrive):
    ada = arrive(KENYA, None, service_workers="block")
    received = []
    ada.page.on("response", lambda response: received.append(response))
    telling = re.compile(r"(?i:kenya|nairobi)|\b(KE|KEN)\b|[-/\"#]ke\b")

    def leaks():
        # The list of all places is the same every day.
        others = [response for response in received if "/api/places?" not in response.url]
        texts = [
            f"{each.url} {each.all_headers()} {each.body().decode(errors='replace')}"
            for each in others
            if not each.url.endswith(".woff2")
        ]
        return [found[0] for found in map(telling.search, texts) if found]

    ada.page.goto("/worldle")
    ada.guess("Nigeria", "Egypt", "Ethiopia", "Tanzania", "Uganda")
    ada.press("Describe in words")
    ada.sees("East Africa")
    assert any(f"/api/daily/{KENYA}/guesses" in response.url for response in received)
    assert leaks() == []
    assert not telling.search(ada.page.content() + str(ada.storage()))

    ada.guess("Somalia")
    expect(ada.page.locator(".map-dot")).to_have_count(6)
    assert leaks() != []
    received.clear()
    ada.press("Flag bonus")
    flags = ada.dialog.get_by_role("img")
    expect(flags).to_have_count(4)
    for flag in flags.all():
        expect(flag).not_to_have_js_property("naturalWidth", 0)
    assert len(received) == 5
    assert leaks() == []
    assert not telling.search(ada.page.locator(".bonus-options").inner_html())
