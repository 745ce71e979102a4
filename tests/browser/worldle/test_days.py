"""Midnight, the archive, and a server that goes away."""

import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.worldle.player import CLIPBOARD, FIJI, KENYA, MALTA, name_of, wait_for_geo
from tests.support.browser import check_accessible
from tests.support.stack import free_port


@pytest.mark.parametrize("zone", ["America/Los_Angeles", "Pacific/Auckland"])
def test_a_round_begun_before_midnight_is_finished_after_it(arrive, zone):
    ada = arrive(KENYA, clock="23:59", zone=zone)
    ada.guess("Egypt")
    ada.set_clock(FIJI, "00:01")
    ada.sees(f"{name_of(FIJI)} is ready")
    ada.guess("Tanzania")
    ada.page.reload()
    ada.guess("Kenya")
    expect(ada.heading).to_have_text(name_of(KENYA))
    expect(ada.names).to_have_text(["Egypt", "Tanzania", "Kenya"])

    ada.press(f"Play {name_of(FIJI)}")
    expect(ada.heading).to_have_text(name_of(FIJI))
    ada.guess("Fiji")
    assert ada.figures()["Current streak"] == "2"


def test_yesterdays_round_is_offered_the_next_day(arrive):
    ada = arrive(KENYA)
    ada.guess("Egypt")
    ada.set_clock(FIJI, "12:00")
    ada.page.reload()
    expect(ada.heading).to_have_text(name_of(FIJI))
    ada.press("Finish it")
    expect(ada.names).to_have_text(["Egypt"])
    ada.guess("Kenya")
    assert ada.figures()["Current streak"] == "1"


def test_in_new_york_the_puzzle_changes_at_midnight_when_the_clocks_change(arrive):
    ada = arrive(KENYA, zone="America/New_York")
    for changed in date(2025, 3, 9), date(2025, 11, 2):
        for day, clock in (changed, "23:59:59"), (changed + timedelta(days=1), "00:00"):
            ada.set_clock(day, clock)
            ada.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
            expect(ada.heading).to_have_text(name_of(day))
    ada.sees("There is no puzzle for your device’s date")


def test_an_archive_round_counts_but_does_not_repair_the_streak(arrive):
    ada = arrive(KENYA, permissions=CLIPBOARD)
    ada.guess("Kenya")
    ada.set_clock(MALTA, "12:00")
    ada.press("Today’s puzzle")
    ada.guess("Malta")
    ada.press("Stats")
    expect(ada.dialog.get_by_role("link")).to_have_count(30)
    ada.dialog.get_by_role("link", name=f"{name_of(FIJI)}: Not played").click()
    ada.guess("Fiji")
    assert ada.shared().startswith(f"{name_of(FIJI)} 1/6 (100%) 🗓️\n")
    figures = ada.figures()
    assert [figures[name] for name in ("Played", "Current streak", "Best streak")] == list("311")
    ada.page.go_back()
    expect(ada.result.get_by_role("heading")).to_contain_text("Malta")


def test_a_day_that_cannot_be_played_says_why(arrive):
    ada = arrive(KENYA, None)
    for day, why in ("2026-02-30", "does not exist"), (FIJI, "not come yet"), ("2022-03-01", "30"):
        ada.page.goto(f"/worldle?day={day}")
        expect(ada.page.locator(".worldle-banner")).to_contain_text(why)
    check_accessible(ada.page)
    ada.press("Today’s puzzle")
    expect(ada.input).to_be_visible()


def test_a_guess_is_given_back_while_the_server_is_away_and_the_answer_outlives_it(arrive, stack):
    # Not a pinned day: its answer is the server's own choice.
    ada = arrive(KENYA - timedelta(days=3))
    ada.guess("Bouvet Island")
    first = ada.rows.first.text_content()
    geo = stack.one("geo")
    geo.kill()
    try:
        ada.enter("Heard Island")
        ada.sees("The server cannot answer right now")
        expect(ada.input).to_have_value("Heard Island")
    finally:
        geo.start()
        wait_for_geo(stack)
    ada.input.press("Enter")
    expect(ada.rows).to_have_count(2)
    expect(ada.rows.first).to_have_text(first)


def test_all_works_under_a_sub_path_over_plain_http(arrive, stack):
    gateway = stack.add("gateway", {"SIXTRIES_ROOT_PATH": "/games"}).wait_listening()
    port = free_port()
    location = f"location /games/ {{ proxy_buffering off; proxy_pass {gateway.url}/; }}"
    stack.start_nginx(port, f"server {{ listen 127.0.0.1:{port}; {location} }}")
    site = f"http://lan.test:{port}/games"

    ada = arrive(FIJI, f"{site}/worldle", base_url=site)
    assert ada.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    ada.press("Stats")
    ada.dialog.get_by_role("link", name=name_of(KENYA)).click()
    expect(ada.page).to_have_url(f"{site}/worldle?day={KENYA}")
    ada.guess("Kenya")
    ada.press("Flag bonus")
    expect(ada.dialog.get_by_role("img").first).not_to_have_js_property("naturalWidth", 0)
    ada.escape()
    ada.press("Share")
    expect(ada.page.locator(".toasts").get_by_text("Copied")).to_be_visible()
    ada.page.evaluate("document.execCommand = () => false; 0")
    ada.press("Share")
    expect(ada.dialog.get_by_role("textbox")).to_have_value(re.compile(f"\n{site}/worldle$"))
