"""Playing against computer players."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import check_accessible, overflow
from tests.support.browser_rooms import button, host_from_home, more_options, on_puzzle, ranking

BOTS = {"Pixel Bot", "Chip Bot", "Turbo Bot"}


def remembering(**data):
    saved = json.dumps({"version": 1, "data": {"seats": [], **data}})
    return f'localStorage["sixtries.seats"] ??= {json.dumps(saved)}'


def robots(part):
    return part.get_by_role("img", name="Computer, ")


def with_one_puzzle(route):
    route.continue_(post_data=route.request.post_data.replace('"puzzles":5', '"puzzles":1'))


def test_a_race_is_one_tap_from_home_and_survives_a_reload_and_a_second_game(visit):
    page = visit("/", service_workers="block", script=remembering(name="Shithead"))
    page.route("**/api/rooms", with_one_puzzle)
    page.locator(".places").get_by_role("button", name="Race 3 bots").click()
    on_puzzle(page, 1)
    page.reload()
    expect(robots(page.locator(".rivals"))).to_have_count(2)
    expect(page.locator(".leaderboard li", has_text="Turbo Bot")).to_contain_text("hard")
    check_accessible(page)
    page.goto("/")
    page.get_by_role("link", name="Back to your solo game").click()
    button(page, "Skip").click()

    # The easy one may miss, and then ranks below somebody who made no guess.
    points = {name: scored for _, name, scored in ranking(page)}
    assert {*points} == {*BOTS, "Player"} and points["Turbo Bot"] > points["Player"] == 0
    expect(robots(page.get_by_role("region", name="Final ranking"))).to_have_count(3)
    check_accessible(page)
    page.locator(".answers button").first.click()
    expect(robots(page.get_by_role("dialog"))).to_have_count(3)
    page.keyboard.press("Escape")
    button(page, "Challenge a friend").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("not allowed")
    expect(page.get_by_label("Your name")).to_have_value("Shithead")
    page.keyboard.press("Escape")
    button(page, "Play again").click()
    on_puzzle(page, 1)
    expect(robots(page.locator(".rivals"))).to_have_count(2)


@pytest.mark.browsers
def test_a_refusal_below_the_button_comes_into_view(visit):
    page = visit("/", service_workers="block", viewport={"width": 360, "height": 480})
    refusal = {"status": 429, "json": {"code": "rate_limited"}}
    page.route("**/api/rooms", lambda route: route.fulfill(**refusal))
    button(page, "Play solo").click()
    expect(page.get_by_role("main").get_by_role("alert")).to_be_in_viewport()


@pytest.mark.browsers
def test_going_out_of_a_solo_knockout_asks_for_no_cheers(visit):
    solo = {"game": "geo", "mode": "knockout", "advance": "host"}
    page = visit("/", script=remembering(name="Ada", solo=solo))
    button(page, "Solo options").click()
    more_options(page)
    for _ in range(3):
        button(page, "Add a computer player: Hard").click()
    listed = page.get_by_role("group", name="Computer players").get_by_role("listitem")
    expect(listed).to_contain_text(["Pixel Bot", "Chip Bot", "Turbo Bot"])
    button(page, "Start game").click()
    button(page, "Skip").click()
    button(page, "Give up").click()
    expect(page.locator(".standings:not(:has(.reaction-bar)) .fate")).to_have_text("You are out!")


@pytest.mark.browsers
def test_a_host_adds_and_removes_them_under_more_options(visit):
    page = visit("/", viewport={"width": 320, "height": 568})
    host_from_home(page, "Ada")
    expect(page.get_by_text("Computer players")).to_have_count(0)
    more_options(page)
    listed = page.get_by_role("group", name="Computer players").get_by_role("listitem")
    for count in range(1, 8):
        button(page, "Add a computer player: Hard").click()
        expect(listed).to_have_count(count)
    button(page, "Add a computer player: Easy").click()
    expect(page.locator(".announcer")).to_contain_text("at most 7 computer players")
    # From the top, or some button is always half under the dock.
    page.evaluate("scrollTo(0, 0)")
    check_accessible(page)
    assert overflow(page)[0] == 0

    button(page, "Remove Pixel Bot").click()
    button(page, "Manage Chip Bot").click()
    expect(button(page, "Make host")).to_have_count(0)
    button(page, "Remove from room").click()
    expect(robots(page.locator(".members"))).to_have_count(5)
    page.get_by_label("Play over days").click()
    expect(page.locator(".announcer")).to_contain_text("only play live")
    expect(listed).to_have_count(5)
