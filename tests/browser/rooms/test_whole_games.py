"""From the home page to the results, in every mode of both games."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import check_accessible
from tests.support.browser_dialogs import from_menu
from tests.support.browser_rooms import (
    button,
    host_from_home,
    join,
    judged_rows,
    on_puzzle,
    ranking,
    told,
    type_place,
    type_words,
    use_list,
)

# Ada takes 2 and 1 tries, Ben 1 and 3, and Cy, who comes late, 3 and then a skip.
WORD_RANKINGS = {
    "Marathon": [(1, "Ada", 11), (2, "Ben", 10), (3, "Cy", 4)],
    "Race": [(1, "Ben", 2), (2, "Ada", 2), (3, "Cy", 1)],
    "Survival": [(1, "Ada", 2), (2, "Ben", 2), (3, "Cy", 1)],
    "Blitz": [(1, "Ada", 16), (2, "Ben", 14), (3, "Cy", 6)],
}


def solved(page, tries):
    expect(page.locator(".verdict")).to_contain_text(f"Solved in {tries}")


def skip(page, mode):
    button(page, "Skip").click()
    if mode == "Survival":
        expect(page.get_by_role("dialog")).to_contain_text("ends your game")
        button(page, "Give up").click()


@pytest.mark.parametrize("mode", WORD_RANKINGS)
def test_three_friends_play_words_with_a_refresh_and_a_late_join(visit, mode):
    ada = visit("/")
    code = host_from_home(ada, "Ada")
    ada.get_by_role("radio", name=mode, exact=True).check()
    use_list(ada, "share, plant")
    ben = visit("/")
    ben.get_by_label("Room code or link").fill(f" {code[:2]}-{code[2:]}".lower())
    button(ben, "Join").click()
    join(ben, "Ben")
    expect(ben.get_by_role("heading", name=mode, exact=True)).to_be_visible()
    button(ada, "Start game").click()

    on_puzzle(ada, 1)
    type_words(ada, "crane")
    expect(judged_rows(ada)).to_have_count(1)
    expect(ben.locator(".rival").get_by_label("grey, yellow, green, grey, green")).to_be_visible()
    assert "crane" not in ben.content().lower()
    ada.reload()
    expect(judged_rows(ada)).to_have_text(["crane"])
    cy = join(visit(f"/r/{code}"), "Cy")
    on_puzzle(cy, 1)

    type_words(ada, "share")
    solved(ada, 2)
    type_words(cy, "crane", "shore", "share")
    solved(cy, 3)
    type_words(ben, "share")
    on_puzzle(ben, 2)
    type_words(ben, "crane", "slant", "plant")
    solved(ben, 3)
    on_puzzle(ada, 2)
    type_words(ada, "plant")
    solved(ada, 1)
    skip(cy, mode)

    for page in (ada, ben, cy):
        assert ranking(page) == WORD_RANKINGS[mode]
    expect(ada.get_by_role("columnheader", name="PLANT")).to_be_visible()
    tries = cy.locator("tr[aria-current=true] .mark")
    assert [mark.get_attribute("aria-label") for mark in tries.all()] == [
        "Solved in 3 tries",
        "Skipped",
    ]


@pytest.mark.parametrize(
    ("mode", "points"), [("Marathon", 5), ("Race", 1), ("Survival", 1), ("Blitz", 8)]
)
def test_a_geography_game(visit, mode, points):
    page = visit("/")
    host_from_home(page, "Ada", opener="Host a geography room")
    page.get_by_role("radio", name=mode, exact=True).check()
    use_list(page, "1. Kenya\n2. Holland")
    button(page, "Start game").click()
    on_puzzle(page, 1)
    expect(page.locator(".geo-board .silhouette")).to_be_visible()
    type_place(page, "egypt")
    expect(page.locator(".guess")).to_contain_text("3,084 km")
    type_place(page, "kenya")
    on_puzzle(page, 2)
    expect(page.locator(".earlier")).to_have_text("Previous place: Kenya · Solved in 2 tries")
    skip(page, mode)

    expect(page.locator(".score dd")).to_have_text([str(points), "1", "2"])
    expect(page.locator(".answers small")).to_have_text(["Solved in 2 tries", "Skipped"])
    button(page, "Netherlands").scroll_into_view_if_needed()
    expect(page.locator(".answers .silhouette")).to_have_count(2)
    button(page, "Kenya").click()
    expect(page.get_by_role("dialog").get_by_role("button", name="Egypt")).to_be_visible()


def test_one_tap_starts_words_alone_and_so_does_playing_again(visit):
    watch_for_lobby = """new MutationObserver(() => {
        if (document.querySelector(".lobby")) throw new Error("the lobby showed");
    }).observe(document, {childList: true, subtree: true})"""
    page = visit("/", script=watch_for_lobby)
    button(page, "Play solo").click()
    on_puzzle(page, 1)
    from_menu(page, "End game")
    expect(page.get_by_role("heading", name="You solved 0 of 5")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text(re.compile("ranking|everyone"))
    check_accessible(page)
    button(page, "Play again").click()
    on_puzzle(page, 1)


def test_the_results_have_a_review_a_share_text_and_a_series(in_game):
    page, room = in_game(
        settings={"answers": ["share"]}, permissions=["clipboard-read", "clipboard-write"]
    )
    type_words(page, "crane", "share")
    room.host.guess("tears", "shore", "share")
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    button(page, "Copy").click()
    told(page, "Copied")
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Word Race · Marathon",
        "1st of 2 · 5 points",
        "2️⃣",
        "🥇 Ada · 5 points",
        "🥈 Bot · 4 points",
        f"{room.url}/",
    ]

    button(page, "SHARE").click()
    review = page.get_by_role("dialog")
    expect(review).to_contain_text("noun")
    expect(review.locator(".tiles")).to_have_text(["crane", "share", "tears", "shore", "share"])
    expect(review.locator(".reviewed b").last).to_have_text("1")
    page.keyboard.press("Escape")
    expect(button(page, "SHARE")).to_be_focused()

    room.host.do("rematch")
    room.host.do("configure", settings={"answers": ["plant"]})
    room.host.do("start")
    on_puzzle(page, 1)
    type_words(page, "plant")
    room.host.guess("slant", "plant")
    series = page.get_by_role("region", name="Series")
    expect(series.locator("tr[aria-current=true] td")).to_have_text(["4", "2", "2"])
    expect(page.locator("main")).to_contain_text("With a solve, you get one more for every player")
