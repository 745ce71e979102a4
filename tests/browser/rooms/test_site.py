"""The site around the rooms: codes, settings, saves and being offline."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import check_accessible
from tests.support.browser_rooms import RECORD_SPEECH, button, host_from_home

SAVED_SETTINGS = {"version": 1, "data": {"theme": "dark", "language": "fr", "layout": "qwertz"}}


def test_a_wrong_code_says_what_is_wrong_and_a_pasted_link_works(visit, bots):
    room = bots()
    page = visit("/")
    field = page.get_by_label("Room code or link")
    refusals = {"K7OM2": "never contain 0, O", "K7Q": "five characters", "22222": "No room has"}
    for typed, refusal in refusals.items():
        field.fill(typed)
        field.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text(refusal)
    field.fill(f"{room.url}{room.path}?from=chat")
    field.press("Enter")
    expect(page.locator(".code")).to_have_text(room.code)
    page.goto("/r/22222")
    expect(page.get_by_role("heading", name="No such room")).to_be_visible()


def test_a_host_is_in_a_room_in_two_taps_and_the_screen_stays_awake(visit):
    record = """window.locks = [];
        navigator.wakeLock.request = async () => {
            locks.push("held");
            return {release: () => locks.push("released")};
        }"""
    page = visit("/", script=record)
    expect(page.locator(".words .button:not(.quiet)")).to_have_text(
        ["Host a room", "Play solo", ""]
    )
    button(page, "Host a room").click()
    button(page, "Create room").click()
    expect(page.locator(".members bdi")).to_have_text(["Host"])
    expect(page.get_by_text("works on this computer only")).to_be_visible()
    page.wait_for_function("() => locks.length")
    page.get_by_role("link", name="Six Tries home").click()
    page.wait_for_function("() => locks.join() === 'held,released'")
    page.get_by_role("link", name="Back to room").click()
    expect(button(page, "Start game")).to_be_visible()


def test_a_slow_link_shows_that_the_page_is_loading(visit):
    page = visit(None, service_workers="block")
    # Unanswered until the route is taken away.
    page.route("**/main-*.js", lambda _: None)
    page.goto("/", wait_until="commit")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.unroute("**/main-*.js")
    expect(button(page, "Play solo")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)


@pytest.mark.parametrize("path", ["/", "/r/22222", "/worldle", "/word"])
def test_a_page_names_all_its_scripts_at_once_so_that_none_waits_for_another(visit, path):
    page = visit(None, locale="de-AT", service_workers="block")
    asked = set()
    page.on("request", lambda request: asked.add(request.url.rpartition("/")[2]))
    named = set(re.findall(r"([\w-]+\.js)\"", page.goto(path).text()))
    expect(button(page, "Hilfe")).to_be_attached()
    assert {name for name in asked if name.endswith(".js")} == named


def test_each_language_loads_only_when_it_is_chosen(visit):
    page = visit(None)
    scripts = []
    page.on("request", lambda request: scripts.append(request.url.rpartition("/")[2][:3]))
    page.goto("/")
    button(page, "Settings").click()
    hosts = {"fr": "Créer un salon", "es": "Crear una sala", "de": "Raum eröffnen"}
    for language, label in (hosts | {"pt": "Criar uma sala"}).items():
        assert f"{language}-" not in scripts
        page.get_by_role("combobox").select_option(language)
        expect(page.locator(".words .primary")).to_have_text(label)
        expect(page.locator("html")).to_have_attribute("lang", language)
        assert f"{language}-" in scripts


def test_saves_of_version_1_are_read(visit, bots):
    room = bots()
    seat = room.absent_guest("Ada") | {"purpose": "member", "playing": True, "usedAt": 0}
    saves = {
        "sixtries.settings": SAVED_SETTINGS,
        "sixtries.seats": {"version": 1, "data": {"name": "Ada", "seats": [seat]}},
        "sixtries.lists": {"version": 1, "data": {"word": "share, plant"}},
    }
    texts = json.dumps({key: json.dumps(save) for key, save in saves.items()})
    room.host.do("transfer_host", player=seat["player"])
    page = visit(room.path, script=f"Object.assign(localStorage, {texts})")
    button(page, "Utiliser votre liste").click()
    expect(page.get_by_role("textbox")).to_have_value("share, plant")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_room_works_with_storage_blocked_and_the_player_is_told(visit):
    blocked = """Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("denied", "SecurityError") }})"""
    page = visit("/", script=f"{blocked};{RECORD_SPEECH}")
    host_from_home(page, "Ada")
    assert any("not saving" in line for line in page.evaluate("spoken"))


def test_reduced_motion_stops_every_animation(visit):
    page = visit("/", reduced_motion="no-preference")
    animation = "(node) => getComputedStyle(node).animationName"
    assert page.locator(".tile").first.evaluate(animation) == "flip"
    button(page, "Settings").click()
    page.get_by_label("Reduced motion").check()
    assert set(page.locator("*").evaluate_all(f"(all) => all.map({animation})")) == {"none"}


def test_offline_a_page_says_so_in_the_chosen_language_and_leads_back(visit):
    page = visit("/")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    button(page, "Settings").click()
    page.get_by_label("Language").select_option("de")
    page.wait_for_function("() => navigator.serviceWorker.controller.scriptURL.endsWith('de')")
    page.context.set_offline(True)
    page.goto("/credits")
    expect(page.get_by_role("heading")).to_have_text("Keine Verbindung")
    expect(page.locator("body")).to_have_css("background-color", "rgb(37, 22, 77)")
    check_accessible(page)
    page.context.set_offline(False)
    page.get_by_role("link", name="Erneut versuchen").click()
    expect(page.get_by_role("heading", name="Quellen")).to_be_visible()
