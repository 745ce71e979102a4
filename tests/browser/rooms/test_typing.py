"""Keys, real and on screen."""

from playwright.sync_api import expect

from tests.support.browser_rooms import (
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
