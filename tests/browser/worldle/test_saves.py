"""Tabs, new phones, the old version's save, and storage that fails."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.worldle.player import FIJI, KENYA, SAMPLES, SAVE_KEY, Player, returning, stored
from tests.support.browser import check_accessible

OLD = json.loads((SAMPLES / "old-storage.json").read_text())
FILL_STORAGE = """if (location.host) for (let size = 1 << 22, n = 0; size; n++)
    try { localStorage.setItem(`filler${n}`, "x".repeat(size)) } catch { size >>= 1 }"""
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError") } })"""


def old_round(*names, distance=5_000_000):
    return [{"name": name, "distance": distance, "direction": "NNE"} for name in names]


def as_stored(keys):
    return {key: json.dumps(value) for key, value in keys.items()}


def test_two_tabs_agree_even_when_their_guesses_cross(arrive):
    first = arrive(KENYA)
    second = Player(first.page.context.new_page())
    second.page.goto("/worldle")
    first.guess("Egypt")
    expect(second.names).to_have_text(["Egypt"])

    held = []
    first.page.route("**/guesses?*", lambda route: held.append(route), times=1)
    with first.page.expect_request("**/guesses?*"):
        first.enter("Chad")
    second.guess("Mali")
    expect(first.names).to_have_text(["Egypt", "Mali"])
    held[0].continue_()
    for tab in first, second:
        expect(tab.names).to_have_text(["Egypt", "Mali", "Chad"])


def test_the_old_save_is_read_once_and_left_untouched(arrive):
    ada = arrive(KENYA, script=stored(**as_stored(OLD)))
    ada.escape()
    ada.sees("Your save was read: 5 days.")
    expect(ada.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(ada.button("Cancel rotation")).to_be_visible()
    figures = ada.figures()
    assert list(figures.values())[:5] == ["5", "60%", "0", "3", "592 mi"]
    assert as_stored(OLD).items() <= ada.storage().items()

    ada.page.reload()
    expect(ada.input).to_be_visible()
    expect(ada.page.locator(".worldle-banner")).to_have_count(0)


def test_todays_old_round_is_scored_again_up_to_its_first_right_guess(arrive):
    guesses = {
        str(KENYA): old_round("Égypte", "Atlantis", "EGYPT", "Kenia", "Peru"),
        str(FIJI): old_round("Samoa", "Atlantis"),
    }
    ada = arrive(KENYA, script=f"{returning()};{stored(**as_stored({'guesses': guesses}))}")
    expect(ada.rows).to_have_text(["Egypt3,084 km84%", "Kenya0 km100%"])
    expect(ada.result.get_by_role("heading")).to_have_text("Found in 2 guesses Kenya")
    ada.set_clock(FIJI, "12:00")
    ada.press("Today’s puzzle")
    expect(ada.rows).to_have_text(["Samoa964 km95%"])
    ada.guess("Fiji")
    assert ada.figures()["Current streak"] == "2"


def test_a_new_phone_merges_an_export_and_a_pasted_old_save_and_refuses_junk(arrive, tmp_path):
    old_phone = arrive(KENYA)
    old_phone.guess("Kenya")
    old_phone.press("Stats")
    with old_phone.page.expect_download() as download:
        old_phone.press("Export")
    exported = download.value.path()
    cut = tmp_path / "cut.json"
    cut.write_text(exported.read_text()[:-5])

    ada = arrive(FIJI)
    ada.guess("Fiji")
    ada.press("Stats")
    before = ada.storage()
    ada.dialog.locator("[type=file]").set_input_files(cut)
    ada.sees("That is not a save of this game")
    assert ada.storage() == before
    with ada.page.expect_file_chooser() as chooser:
        ada.press("Import a file")
    chooser.value.set_files(exported)
    ada.sees("Your save was read: 1 day.")
    ada.dialog.locator("summary").click()
    ada.dialog.get_by_role("textbox").fill(json.dumps(OLD))
    ada.press("Import this text")
    ada.sees("Your save was read: 5 days.")
    check_accessible(ada.page)
    ada.escape()
    figures = ada.figures()
    assert (figures["Played"], figures["Current streak"]) == ("7", "2")


def damaged_sample():
    sample = json.loads((SAMPLES / "save-1.json").read_text())
    days = sample["data"]["days"]
    sample["data"]["days"] = {"2022-05-01": days["2026-11-06"], "2022-05-02": {"guesses": "?"}}
    return json.dumps(sample)


@pytest.mark.parametrize(
    ("text", "message", "played"),
    [
        ('{"version":1,"da', "could not be read", "1"),
        (damaged_sample(), "could not be read", "2"),
        ('{"version":2,"data":{}}', "newer version", "1"),
    ],
    ids=["cut short", "one bad day", "newer"],
)
def test_an_unusable_save_is_kept_as_a_backup_and_the_game_plays(arrive, text, message, played):
    ada = arrive(KENYA, script=stored(**{SAVE_KEY: text}))
    ada.sees(message)
    ada.guess("Kenya")
    assert ada.figures()["Played"] == played
    assert ada.storage()[f"{SAVE_KEY}.backup1"] == text


@pytest.mark.parametrize("script", [FILL_STORAGE, BLOCK_STORAGE], ids=["full", "blocked"])
def test_without_storage_the_game_plays_and_says_that_it_is_not_saving(arrive, script):
    ada = arrive(KENYA, script=script)
    ada.escape()
    ada.guess("Egypt", "Kenya")
    ada.sees("This browser is not saving")
    assert ada.figures()["Played"] == "1"


def test_a_practice_round_that_the_server_no_longer_knows_gives_way_to_a_new_one(arrive):
    sample = (SAMPLES / "save-1.json").read_text()
    ada = arrive(KENYA, "/worldle/practice", script=stored(**{SAVE_KEY: sample}))
    expect(ada.page.locator(".toasts")).to_contain_text("That practice round has expired")
    expect(ada.input).to_be_visible()
    expect(ada.rows).to_have_count(0)
    assert ada.figures("Practice") == {"Played": "3", "Wins": "2", "Average guesses per win": "3.5"}
