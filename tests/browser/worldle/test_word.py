"""The daily word."""

import json
from datetime import date

from playwright.sync_api import expect

from tests.browser.worldle.player import CLIPBOARD, FIJI, KENYA, returning, stored
from tests.dictionary.pinning import pin_word
from tests.support.browser import check_accessible, overflow
from tests.support.small_screens import SmallScreens

GERMAN_SAVE = "sixtries.word-de"


class Guesser:
    def __init__(self, page):
        self.page = page
        self.rows = page.locator(".word-board .tiles:has([data-colour])")
        self.toast = page.locator(".toasts")

    def enter(self, word):
        """On a keyboard without umlauts, so those are tapped."""
        expect(self.page.locator(".keyboard")).to_be_visible()
        for letter in word:
            if letter.isascii():
                self.page.keyboard.press(letter)
            else:
                self.page.locator(".key", has_text=letter).click()
        self.page.keyboard.press("Enter")

    def guess(self, word):
        self.enter(word)
        expect(self.rows.last).to_have_text(word)

    def erase(self):
        for _ in range(5):
            self.page.keyboard.press("Backspace")


def name_of(day):
    return f"Wort des Tages #{(day - date(2026, 10, 31)).days}"


def german_save(**days):
    data = {"days": days, "practiceTotals": {}, "helpSeen": True}
    return stored(**{GERMAN_SAVE: json.dumps({"version": 1, "data": data})})


def test_a_german_round_in_hard_mode_is_finished_after_midnight(arrive):
    options = {"locale": "de", "permissions": CLIPBOARD, "zone": "Europe/Berlin"}
    ada = arrive(KENYA, "/", clock="23:59", **options)
    board = Guesser(ada.page)
    ada.page.get_by_role("link", name="Wort des Tages").click()
    ada.sees("Ä, Ö und Ü sind eigene Buchstaben")
    ada.escape()
    ada.press("Einstellungen")
    expect(ada.dialog).not_to_contain_text("Word Race")
    ada.dialog.get_by_label("Schwerer Modus").check()
    ada.escape()
    board.guess("grüne")
    assert overflow(ada.page) == (0, 0)

    ada.set_clock(FIJI, "00:01")
    ada.sees(f"{name_of(FIJI)} ist da")
    expect(ada.page.get_by_role("button", name="Heutiges Wort")).to_be_visible()
    ada.press("Einstellungen")
    ada.dialog.get_by_label("Schwerer Modus").uncheck()
    ada.escape()
    ada.page.reload()
    expect(ada.heading).to_have_text(name_of(KENYA))
    board.enter("apfel")
    expect(board.toast).to_contain_text("Schwerer Modus")
    check_accessible(ada.page)
    board.erase()
    board.guess("gross")
    expect(ada.result.get_by_role("heading")).to_have_text("Mit 2 Versuchen gefunden GROß")
    expect(ada.page.locator(".coach .reviewed")).to_have_count(2)
    check_accessible(ada.page)
    expect(ada.result.get_by_role("button", name="Solo auf Zeit")).to_be_visible()
    ada.press("Kopieren")
    expect(board.toast).to_contain_text("Kopiert")
    *lines, link = ada.page.evaluate("navigator.clipboard.readText()").split("\n")
    assert lines == [f"{name_of(KENYA)} (Deutsch) 2/6*", "🟩🟩⬜⬜⬜", "🟩🟩🟩🟩🟩"]
    assert link.endswith("/word/de")

    ada.press(f"{name_of(FIJI)} spielen")
    expect(board.rows).to_have_count(0)
    expect(ada.page.locator(".word-hard")).to_have_count(0)
    board.guess("könig")
    expect(ada.page.get_by_role("timer")).to_have_text("23:59:00")
    ada.page.get_by_role("link", name="EN English").click()
    expect(ada.page.get_by_role("button", name="Q", exact=True)).to_be_visible()
    expect(board.rows).to_have_count(0)
    ada.page.locator(".top-bar > a").click()
    links = ada.page.locator(".daily-link")
    expect(links.first).to_have_accessible_name("Wort des Tages (erledigt, Serie von 2 Tagen)")
    expect(links.last).to_have_accessible_name("Land des Tages")
    check_accessible(ada.page)


def test_a_double_click_typed_accents_a_foreign_letter_and_a_guess_that_tests_letters(
    arrive, stack
):
    pin_word(stack, "en", KENYA, "catch")
    ada = arrive(KENYA, "/", script=german_save(), service_workers="block")
    board, held = Guesser(ada.page), []
    # The second click falls while the next page is loading.
    ada.page.route("**/api/words/**", lambda route: held.append(route), times=1)
    with ada.page.expect_request("**/api/words/**"):
        ada.page.get_by_role("link", name="Today’s word").dblclick()
    ada.sees("Loading the puzzle")
    held[0].continue_()
    board.guess("match")
    assert ada.page.evaluate("String(getSelection())") == ""

    ada.page.get_by_role("link", name="ES Español").click()
    expect(ada.page.locator(".key", has_text="ñ")).to_be_visible()
    ada.page.keyboard.press("b")
    ada.page.keyboard.insert_text("ösque")
    expect(board.toast).to_contain_text("There is no Ö here")
    board.erase()
    ada.page.keyboard.insert_text("añiós")
    expect(ada.page.locator(".word-board .current")).to_have_text("añios")
    expect(board.rows).to_have_count(0)

    ada.page.go_back()
    expect(board.rows).to_have_text(["match"])
    for word in "below", "fuzzy", "catch":
        board.guess(word)
    notes = ada.page.locator(".coach p")
    expect(notes.filter(has_text="A good test of letters")).to_have_count(1)
    expect(notes.filter(has_text="Easy to miss")).to_have_count(1)


def test_a_round_from_another_server_two_tabs_a_lost_network_and_one_file(arrive):
    guesses = [{"text": word, "colours": "y----"} for word in ("grüne", "xxxxx", "apfel")]
    foreign = {"guesses": guesses, "status": "playing", "archive": False, "old": False}
    script = f"{returning()};{german_save(**{str(KENYA): foreign | {'hard': True}})}"
    ada = arrive(KENYA, "/word/de", script=script)
    first, second = Guesser(ada.page), Guesser(ada.page.context.new_page())
    expect(first.rows).to_have_text(["grüne", "apfel"])
    expect(first.rows.first.locator("[data-colour=g]")).to_have_count(2)

    second.page.goto("/word/de")
    held = []
    ada.page.route("**/guesses?*", lambda route: held.append(route), times=1)
    with ada.page.expect_request("**/guesses?*"):
        first.enter("milch")
    second.guess("tisch")
    held[0].continue_()
    for tab in first, second:
        expect(tab.rows).to_have_text(["grüne", "apfel", "tisch", "milch"])

    ada.page.context.set_offline(True)
    first.enter("gross")
    toast = first.toast.get_by_text("No connection. Try again.").bounding_box()
    assert toast["y"] + toast["height"] <= first.rows.first.bounding_box()["y"]
    ada.page.context.set_offline(False)
    ada.page.locator(".key.enter").click()
    ada.result.get_by_role("link", name="Today’s country").click()
    ada.guess("Kenya")
    ada.press("Stats")
    with ada.page.expect_download() as download:
        ada.press("Export")

    ben = arrive(KENYA, "/word/de", script=german_save())
    ben.press("Stats")
    ben.dialog.locator("[type=file]").set_input_files(download.value.path())
    ben.sees("Your save was read: 1 day, 1 daily word.")
    ben.escape()
    expect(ben.result.get_by_role("heading")).to_have_text("Found in 5 guesses GROß")
    SmallScreens(ben.page).speak("fr")
    expect(ben.page.locator(".worldle-figures dt").first).to_have_text("Partie")
    ben.press("Statistiques")
    expect(ben.dialog.get_by_role("heading", name="Mot du jour · Deutsch")).to_be_visible()
    ben.escape()
    SmallScreens(ben.page).speak("en")
    ben.page.wait_for_function("() => !history.state?.dialogs")
    ben.page.goto("/")
    for name in ("Today’s word (DE)", "Today’s country"):
        expect(ben.page.get_by_role("link", name=f"{name} (done, streak of 1 day)")).to_be_visible()
