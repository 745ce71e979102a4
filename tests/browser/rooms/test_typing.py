"""Keys, real and on screen."""

import re

from playwright.sync_api import expect

from tests.support.browser_rooms import (
    MISSES,
    RECORD_SPEECH,
    button,
    judged_rows,
    on_puzzle,
    told,
    type_words,
    typed_row,
)

PRESS = """(init) => document.activeElement.dispatchEvent(
    new KeyboardEvent("keydown", {bubbles: true, ...init}))"""


def test_a_key_keeps_its_best_colour_until_the_next_word(in_game):
    page, _ = in_game()
    type_words(page, "shows")
    expect(button(page, "S green")).to_be_visible()
    expect(button(page, "W grey")).to_be_visible()
    type_words(page, "share")
    expect(page.locator(".key[data-colour]")).to_have_count(0)


def test_enter_after_a_click_guesses_and_presses_nothing_again(in_game):
    page, _ = in_game()
    for letter in "CRANE":
        button(page, letter).click()
    page.keyboard.press("Enter")
    expect(judged_rows(page)).to_have_text(["crane"])
    expect(typed_row(page)).to_have_text("")

    button(page, "Help").click()
    page.keyboard.type("xyz")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    type_words(page, "slate")
    expect(judged_rows(page)).to_have_text(["crane", "slate"])

    button(page, "Skip").dblclick()
    on_puzzle(page, 2)
    page.keyboard.press("Enter")
    type_words(page, "slant")
    expect(judged_rows(page)).to_have_text(["slant"])
    on_puzzle(page, 2)


def test_chords_type_nothing_and_other_layouts_type_the_printed_letter(in_game):
    page, _ = in_game()
    for chord in ("Control+b", "Meta+l", "Alt+x"):
        page.keyboard.press(chord)
    page.evaluate(PRESS, {"key": "a", "code": "KeyQ"})
    page.evaluate(PRESS, {"key": "Dead", "code": "BracketLeft"})
    page.evaluate(PRESS, {"key": "ô", "code": "KeyO"})
    page.keyboard.type("rta")
    page.evaluate(PRESS, {"key": "Enter", "isComposing": True})
    expect(typed_row(page)).to_have_text("aorta")

    button(page, "Settings").click()
    for layout in ("AZERTY", "QWERTZ"):
        page.get_by_role("radio", name=layout).check()
        expect(page.locator(".keyboard > div").first).to_have_text(f"{layout}UIOP")


def test_a_word_that_is_not_one_shakes_and_costs_nothing(in_game):
    count_shakes = """window.shakes = 0; const animate = Element.prototype.animate;
        Element.prototype.animate = function (...how) {
            if (this.matches(".tiles")) shakes++;
            return animate.apply(this, how);
        }"""
    page, _ = in_game(reduced_motion="no-preference", script=count_shakes)
    type_words(page, "cranx")
    told(page, "Not a real English word")
    assert page.evaluate("shakes") == 1
    page.keyboard.press("Backspace")
    page.keyboard.type("e\n\nsl")
    expect(judged_rows(page)).to_have_text(["crane"])
    assert page.locator(".toasts p").count() == 0
    expect(typed_row(page)).to_have_text("sl")


def test_a_game_by_keyboard_alone_says_each_row_once_in_words(visit, bots):
    room = bots(playing=False, answers=["share"], mode="blitz", seconds=300)
    page = visit(room.path, script=RECORD_SPEECH)
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("Ada\n")
    expect(page.get_by_role("main")).to_contain_text("Waiting for the host")
    room.host.do("start")
    on_puzzle(page, 1)
    type_words(page, "crane", "share")
    expect(page.get_by_role("heading", name="You solved 1 of 1")).to_be_visible()
    page.wait_for_function("() => spoken.at(-1).startsWith('Game over')")
    assert page.evaluate("spoken")[-4:] == [
        "Puzzle 1 of 1",
        "crane: C grey, R yellow, A green, N grey, E green",
        "share: S green, H green, A green, R green, E green",
        "Game over. You solved 1 of 1 8 points",
    ]
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("Solved in 2 tries")


def test_the_deadline_ends_a_blitz_round_that_nobody_finishes_and_clears_the_row(in_game):
    page, _ = in_game(settings={"mode": "blitz", "seconds": 10})
    page.keyboard.type("cra")
    expect(typed_row(page)).to_have_text("cra")
    on_puzzle(page, 2)
    expect(typed_row(page)).to_have_text("")


# As a browser's translator does: each text node that may be translated gives way to a <font>.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
        const {data, parentElement: parent} = node;
        if (!data.trim() || !parent.translate || parent.matches("font")) continue;
        const font = document.createElement("font");
        font.textContent = `«${data}»`;
        node.replaceWith(font);
    }
}"""
SHOW_ORIGINAL = """() => document.querySelectorAll("font")
    .forEach((font) => font.replaceWith(font.textContent.slice(1, -1)))"""


def test_other_scripts_a_translator_and_a_screen_reader_all_get_the_letters_right(in_game):
    page, room = in_game()
    for key, code in zip("скфτε", "CRATE", strict=True):
        page.evaluate(PRESS, {"key": key, "code": f"Key{code}"})
    page.evaluate(PRESS, {"key": "ж", "code": "Semicolon"})
    told(page, "Words use the letters A to Z")
    expect(typed_row(page)).to_have_text("crate")

    page.evaluate(TRANSLATE)
    expect(page.locator(".play-status font").first).to_be_visible()
    expect(page.locator(".tiles font, .keyboard font, bdi font")).to_have_count(0)
    page.keyboard.press("Backspace")
    page.keyboard.press("Backspace")
    expect(typed_row(page)).to_have_text("cra")

    type_words(page, "ne")
    expect(page.get_by_role("region", name="Your guesses").get_by_role("paragraph")).to_have_text(
        "Known so far. Letter 3 is A. Letter 5 is E. R is in the word, but not at 2. "
        "Not in the word: C, N."
    )

    # What was translated still follows the game, and comes back whole.
    timer = page.get_by_role("timer")
    expect(timer).to_have_text(re.compile(r"^\d+:\d\d$"))
    type_words(page, "share")
    expect(page.locator(".verdict")).to_have_text("Solved in 2 tries SHARE", ignore_case=True)
    page.evaluate(TRANSLATE)
    type_words(page, "plant")
    expect(page.locator(".verdict")).to_contain_text("Solved in 1 try")
    page.evaluate(SHOW_ORIGINAL)
    expect(page.locator(".verdict")).to_have_text("Solved in 1 try PLANT", ignore_case=True)
    on_puzzle(page, 3)

    room.host.do("transfer_host", player=room.guest("Rose").me["player"])
    expect(page.locator(".announcer [translate=no]")).to_contain_text("Rose")


def test_the_newest_row_is_in_sight_in_a_short_window(in_game):
    page, _ = in_game(viewport={"width": 390, "height": 380})
    type_words(page, *MISSES[:3])
    expect(judged_rows(page)).to_have_count(3)
    for part in judged_rows(page).last, typed_row(page), button(page, "Enter"):
        expect(part).to_be_in_viewport(ratio=1)

    page.set_viewport_size({"width": 320, "height": 200})
    type_words(page, MISSES[3])
    expect(judged_rows(page)).to_have_count(4)
    for part in judged_rows(page).last, typed_row(page):
        expect(part).to_be_in_viewport(ratio=0.9)


def test_a_key_that_follows_a_dialogs_closing_at_once_is_typed(in_game):
    page, _ = in_game()
    button(page, "Settings").click()
    page.get_by_role("dialog").evaluate("""(dialog) => {
        dialog.close();
        document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "c", bubbles: true}));
    }""")
    expect(typed_row(page)).to_have_text("c")
