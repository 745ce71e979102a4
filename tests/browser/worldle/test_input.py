"""Typing a place, and playing without a mouse or without sight."""

import httpx
from playwright.sync_api import expect

from tests.browser.worldle.player import KENYA
from tests.support.browser import DESKTOP, LANDSCAPE, check_accessible, overflow
from tests.support.browser_rooms import RECORD_SPEECH


def tab_to(page, target):
    expect(target).to_be_visible()
    for _ in range(25):
        if target.evaluate("element => element === document.activeElement"):
            break
        page.keyboard.press("Tab")
    expect(target).to_be_focused()
    expect(target).to_have_css("outline-style", "solid")


def test_unknown_repeated_and_misspelt_names_are_free(arrive):
    ada = arrive(KENYA)
    ada.guess("Netherlands")
    for text, message in (
        ("<b>qqqq", "Unknown place. Check the spelling."),
        ("Holland", "Already guessed: Netherlands"),
        ("Portgual", "Unknown place. Pick one from the list."),
    ):
        ada.enter(text)
        ada.sees(message)
        expect(ada.input).to_have_value(text)
    check_accessible(ada.page)
    ada.input.press("ArrowDown")
    ada.input.press("Enter")
    expect(ada.names).to_have_text(["Netherlands", "Portugal"])

    ada.input.fill("korea")
    expect(ada.options.first).to_be_visible()
    # As when a phone's keyboard rises under a list that is open already.
    ada.page.set_viewport_size({"width": 360, "height": 345})
    expect(ada.page.get_by_role("listbox")).to_be_in_viewport(ratio=0.99)
    ada.options.filter(has_text="South Korea").click()
    expect(ada.input).to_have_value("South Korea")
    ada.press("Guess")
    expect(ada.names).to_have_text(["Netherlands", "Portugal", "South Korea"])


def test_dead_keys_work_and_the_enter_that_ends_a_composition_sends_nothing(arrive):
    ada = arrive(KENYA)
    ada.input.press_sequentially("C")
    keys = ada.page.context.new_cdp_session(ada.page)

    def compose(text):
        keys.send("Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1})

    compose("^")
    keys.send("Input.insertText", {"text": "ô"})
    ada.page.keyboard.type("te")
    expect(ada.input).to_have_value("Côte")
    expect(ada.options.first).to_contain_text("Ivoire")

    ada.input.fill("")
    compose("日本")
    expect(ada.options.first).to_contain_text("Japan")
    ada.page.keyboard.press("Enter")
    keys.send("Input.insertText", {"text": "日本"})
    expect(ada.input).to_have_value("日本")
    expect(ada.rows).to_have_count(0)
    ada.page.keyboard.press("Enter")
    expect(ada.names).to_have_text(["Japan"])


def test_on_a_slow_link_a_second_enter_is_free_and_typing_ahead_loses_nothing(arrive):
    ada = arrive(KENYA)
    ada.input.focus()
    slow = {"offline": False, "latency": 400, "downloadThroughput": -1, "uploadThroughput": -1}
    ada.page.context.new_cdp_session(ada.page).send("Network.emulateNetworkConditions", slow)
    ada.page.keyboard.type("egypt\n\nchad\nmal")
    expect(ada.names).to_have_text(["Egypt", "Chad"])
    expect(ada.input).to_have_value("mal")


def test_a_newcomer_plays_by_keyboard_alone_and_hears_each_row_once(arrive, stack):
    ada = arrive(KENYA, script=RECORD_SPEECH, viewport=DESKTOP)
    keyboard = ada.page.keyboard
    examples = ada.dialog.locator(".guess-distance")
    true = [httpx.get(f"{stack.url}/api/compare/{code}/PE").json() for code in ("CA", "BR", "PE")]
    expect(examples).to_have_text([f"{attempt['km']:,} km" for attempt in true])
    for summary in ada.dialog.locator("summary").all():
        tab_to(ada.page, summary)
        keyboard.press("Enter")
    check_accessible(ada.page)
    ada.escape()

    expect(ada.input).to_be_focused()
    tab_to(ada.page, ada.button("Describe in words"))
    keyboard.press("Enter")
    ada.sees("East Africa. Has a coast. Large: 300,000 to 2 million km². Neighbours by land: 5.")
    tab_to(ada.page, ada.input)
    keyboard.type("nige")
    keyboard.press("ArrowDown")
    expect(ada.page.get_by_role("option", selected=True)).to_have_text("Nigeria")
    keyboard.type("\nkenya\n")
    expect(ada.result.get_by_role("heading")).to_be_focused()
    assert ada.page.evaluate("spoken") == [
        "Nigeria: the answer is 3,395 kilometers east. Proximity 83%. 5 guesses left.",
        "Kenya is right.",
    ]

    tab_to(ada.page, ada.page.locator(".map-dot").first)
    expect(ada.page.locator(".map-caption")).to_have_text("Nigeria: 3,395 km")
    check_accessible(ada.page)
    tab_to(ada.page, ada.button("Flag bonus"))
    keyboard.press("Enter")
    for onwards in "Next: Capital bonus", "Done":
        tab_to(ada.page, ada.page.locator(".bonus-option[aria-disabled=false]").first)
        keyboard.press("Enter")
        tab_to(ada.page, ada.button(onwards))
        check_accessible(ada.page)
        keyboard.press("Enter")
    expect(ada.result.get_by_role("button", name="Flag bonus")).to_be_focused()

    tab_to(ada.page, ada.button("Settings"))
    keyboard.press("Enter")
    tab_to(ada.page, ada.dialog.get_by_label("High contrast"))
    keyboard.press("Space")
    check_accessible(ada.page)
    ada.escape()
    check_accessible(ada.page)
    ada.page.reload()
    expect(ada.result).to_be_visible()
    expect(ada.dialog).to_have_count(0)


def test_long_german_names_fit_sideways_and_at_twice_the_size(arrive):
    ada = arrive(KENYA, locale="de")
    sizes = LANDSCAPE, {"width": 320, "height": 256}, {"width": 180, "height": 320}
    for names in ("Südgeorgien", "Zentralafrikanische"), ("Kenia",):
        ada.guess(*names)
        for size in sizes:
            ada.page.set_viewport_size(size)
            assert overflow(ada.page)[0] == 0, size


def test_fullscreen_leaves_the_game_alone_on_the_screen(arrive):
    ada = arrive(KENYA)
    modes = ada.page.get_by_role("navigation")
    ada.press("Fullscreen")
    expect(ada.page.locator(":fullscreen")).to_have_count(1)
    expect(modes).to_be_hidden()
    expect(ada.input).to_be_visible()
    assert overflow(ada.page) == (0, 0)
    ada.press("Fullscreen")
    expect(ada.page.locator(":fullscreen")).to_have_count(0)
    expect(modes).to_be_visible()
