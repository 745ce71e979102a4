"""Back, Forward and reloading, with dialogs open and with storage blocked."""

import pytest
from playwright.sync_api import expect

from tests.support.browser_rooms import button, host_from_home, join, told

BLOCKED = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {
        get() { throw new DOMException("denied", "SecurityError") }})"""
FULL = """Storage.prototype.setItem = () => {
    throw new DOMException("full", "QuotaExceededError") }"""


def at_entry(page, index):
    """Waits until the tab is that many entries above its first."""
    page.wait_for_function("(index) => navigation.currentEntry.index === index", arg=index)


def test_back_closes_the_top_dialog_and_no_entry_is_left_over(visit):
    page = visit("/")
    dialogs = page.locator("dialog[open]")
    home = page.url
    # The room is opened from inside a dialog.
    host_from_home(page, "Ada")
    at_entry(page, 1)
    room = page.url

    def open_both():
        button(page, "Room menu").click()
        button(page, "Leave room").click()
        expect(dialogs).to_have_count(2)
        at_entry(page, 3)

    open_both()
    for left in 1, 0:
        page.go_back()
        expect(dialogs).to_have_count(left)
        assert page.url == room
    page.go_forward()
    at_entry(page, 1)
    expect(dialogs).to_have_count(0)

    open_both()
    button(page, "Cancel").click()
    page.keyboard.press("Escape")
    at_entry(page, 1)
    open_both()
    page.reload()
    at_entry(page, 1)
    expect(button(page, "Start game")).to_be_visible()

    # Closing a dialog leaves the page where it has scrolled to since.
    button(page, "Help").click()
    at_entry(page, 2)
    page.evaluate("scrollTo(0, 200)")
    page.keyboard.press("Escape")
    at_entry(page, 1)
    page.wait_for_function("() => history.scrollRestoration === 'auto'")
    assert page.evaluate("scrollY") == 200

    page.go_back()
    expect(button(page, "Host a room")).to_be_visible()
    page.go_forward()
    open_both()
    page.get_by_role("dialog", name="Leave room").get_by_role("button", name="Leave room").click()
    expect(page).to_have_url(home)
    entries = page.evaluate("navigation.entries().map(({url}) => url)")
    assert entries == [home, room, home]


def test_a_projector_view_chosen_in_the_menu_lasts_over_a_reload_and_back_closes_it(visit):
    page = visit("/")
    host_from_home(page, "Ada")
    button(page, "Room menu").click()
    page.get_by_role("dialog").get_by_role("button", name="Projector view").click()
    page.wait_for_function("() => history.state?.flags?.length")
    at_entry(page, 2)
    page.go_back()
    button(page, "Projector view").click()
    page.wait_for_function("() => history.state?.flags?.length")
    page.reload()
    button(page, "Close projector view").click()
    at_entry(page, 1)
    page.reload()
    expect(button(page, "Projector view")).to_be_visible()

    # What the last release wrote, and a sample of version 1.
    for state in "projecting", {"version": 1, "dialogs": 0, "flags": ["projecting"], "unsaved": {}}:
        page.evaluate("(state) => history.replaceState(state, '')", state)
        page.reload()
        expect(button(page, "Close projector view")).to_be_visible()
        at_entry(page, 2)
        page.go_back()
        expect(button(page, "Projector view")).to_be_visible()
    page.go_back()
    host_from_home(page, "Ada")
    expect(button(page, "Projector view")).to_be_visible()


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_a_reload_comes_back_to_the_same_seat(visit, bots, script):
    room = bots()
    page = join(visit(room.path, script=script), "Ada")
    told(page, "This browser is not saving")
    button(page, "Help").click()
    page.reload()
    expect(page.locator(".members li", has_text="You")).to_contain_text("Ada")
    at_entry(page, 0)

    page.get_by_role("link", name="Six Tries home").click()
    page.reload()
    page.get_by_role("link", name="Back to room").click()
    expect(page.locator(".members bdi")).to_have_text(["Bot", "Ada"])
    assert page.url == room.url + room.path
