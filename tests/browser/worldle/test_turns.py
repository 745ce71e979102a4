"""No turn or attempt is spent, lost or changed without the player seeing it."""

import csv
import json
import re

from playwright.sync_api import expect

from tests.browser.worldle.player import FIJI, KENYA, MALTA, name_of, returning
from tests.support.browser import WEB, check_accessible

PLACE_NAMES = WEB / "src/games/geo/samples/place-names.csv"
COUNT_PERSIST_CALLS = """window.persistCalls = 0;
    navigator.storage.persist = async () => { persistCalls++; return false }"""


def hold(page, pattern):
    """The requests that match wait in the returned list."""
    held = []
    page.route(pattern, lambda route: held.append(route))
    return held


def test_the_likeliest_place_comes_first_and_a_shared_name_is_picked_by_the_player(arrive):
    ada = arrive(KENYA)
    listed = ada.page.request.get("/api/places?lang=en").json()["places"]
    names = {place["code"]: place["name"] for place in listed}
    for row in csv.DictReader(PLACE_NAMES.read_text(encoding="utf-8").splitlines()):
        ada.input.fill(row["typed"])
        expect(ada.options.first.locator("span")).to_have_text(names[row["first_suggestion"]])

    for shared in "Congo", "kor", "Korea":
        ada.enter(shared)
        ada.sees("This fits several places. Pick one.")
        expect(ada.input).to_have_value(shared)
        expect(ada.page.get_by_role("option", selected=True)).to_have_count(0)
    ada.input.press("ArrowDown")
    ada.input.press("Enter")
    expect(ada.names).to_have_text([names["KP"]])
    ada.guess("arab", "hel", "kingdom")
    expect(ada.names).to_have_text([names[code] for code in ("KP", "AE", "SH", "GB")])


def test_a_failed_guess_stays_in_sight_and_a_slow_bonus_pick_is_marked_at_once(arrive):
    ada = arrive(KENYA, script=f"{returning()};{COUNT_PERSIST_CALLS}", service_workers="block")
    page = ada.page
    held = hold(page, "**/guesses?*")
    with page.expect_request("**/guesses?*"):
        ada.enter("Egypt")
    ada.enter("Egypt")
    ada.sees("Already guessed: Egypt")
    ada.input.fill("Ch")
    held.pop().abort()
    note = page.locator(".failed-guess")
    expect(note).to_contain_text("Not counted: Egypt. No connection")
    expect(note).to_be_in_viewport()
    boxes = [note.bounding_box(), page.get_by_role("listbox").bounding_box()]
    upper, lower = sorted(boxes, key=lambda box: box["y"])
    assert upper["y"] + upper["height"] <= lower["y"]
    page.unroute("**/guesses?*")
    page.keyboard.type("ad\nMal")
    expect(ada.names).to_have_text(["Chad"])
    ada.input.press("Escape")
    check_accessible(page)
    ada.press("Send again: Egypt")
    expect(ada.names).to_have_text(["Chad", "Egypt"])
    expect(note).to_have_count(0)
    expect(ada.input).to_have_value("Mal")
    expect(ada.input).to_be_focused()

    assert page.evaluate("persistCalls") == 0
    ada.guess("Kenya")
    assert page.evaluate("persistCalls") == 1

    ada.press("Capital bonus")
    expect(ada.button("Nairobi")).to_be_visible()
    held = hold(page, "**/bonus/capital?*")
    with page.expect_request("**/bonus/capital?*"):
        ada.press("Nairobi")
    picked = page.locator(".bonus-option.picked[aria-busy=true]")
    expect(picked).to_have_text("Nairobi")
    ada.sees("Checking your pick…")
    expect(page.locator(".bonus-option[aria-disabled=true]")).to_have_count(4)
    # The verdict needs no second request.
    held.pop().continue_()
    expect(page.locator(".bonus-option.check")).to_contain_text("Nairobi")
    expect(picked).to_have_count(0)
    page.unroute("**/bonus/capital?*")


def test_a_new_day_is_announced_and_the_daily_tab_leads_to_it(arrive):
    ada = arrive(KENYA, clock="23:59")
    ada.input.fill("Eg")
    ada.set_clock(FIJI, "00:00")
    ada.sees(f"A new day has begun: this is {name_of(FIJI)}.")
    expect(ada.input).to_have_value("")
    ada.guess("Samoa")
    expect(ada.page.locator(".worldle-banner")).to_have_count(0)

    ada.set_clock(MALTA, "08:00")
    ada.page.get_by_role("link", name="Daily").click()
    expect(ada.heading).to_have_text(name_of(MALTA))
    expect(ada.rows).to_have_count(0)
    expect(ada.page.locator(".worldle-banner p")).to_have_text(["Yesterday’s round still counts."])


def test_hide_and_rotate_apply_again_at_once_until_the_first_guess(arrive):
    ada = arrive(KENYA)

    def off_and_on(setting):
        ada.press("Settings")
        ada.dialog.get_by_label(setting).uncheck()
        ada.dialog.get_by_label(setting).check()
        ada.escape()

    ada.switch_on("Hide shape", "Rotate shape")
    for mode in "Daily", "Practice":
        ada.page.get_by_role("link", name=mode).click()
        ada.button("Show shape").press("Space")
        ada.button("Cancel rotation").press("Space")
        off_and_on("Rotate shape")
        expect(ada.button("Cancel rotation")).to_be_visible()
        off_and_on("Hide shape")
        expect(ada.shape).to_have_count(0)
    ada.page.get_by_role("link", name="Daily").click()
    ada.guess("Egypt")
    ada.press("Show shape")
    off_and_on("Hide shape")
    expect(ada.shape).to_be_visible()


def test_an_import_says_what_it_read_where_a_phone_shows_it(arrive):
    ada = arrive(KENYA, script=f"{returning()};{COUNT_PERSIST_CALLS}")
    ada.press("Stats")
    ada.sees(re.compile("Safari erases it after 7 days.*Export"))

    def exported(totals):
        data = {"days": {}, "practiceTotals": totals}
        return json.dumps({"format": "sixtries-worldle", "version": 1, "data": data})

    practised = {"other": {"played": 3, "wins": 2, "winningGuesses": 7}}
    report = ada.dialog.get_by_role("status")
    for text, message in (
        ("junk", "That is not a save of this game, or it is cut short. Nothing was changed."),
        (exported({}), "That save has no daily rounds and no finished practice rounds."),
        (exported(practised), "Your save was read: 3 practice rounds."),
    ):
        ada.button("Import a file").evaluate("button => button.scrollIntoView({block: 'end'})")
        file = {"name": "save.json", "mimeType": "application/json", "buffer": text.encode()}
        ada.dialog.locator("[type=file]").set_input_files(file)
        expect(report).to_have_text(message)
        expect(report).to_be_in_viewport(ratio=0.99)
    assert ada.page.evaluate("persistCalls") == 2
