"""Words in other languages and of other lengths."""

import re

from playwright.sync_api import expect

from tests.support.browser import check_accessible, overflow
from tests.support.browser_rooms import (
    RECORD_SPEECH,
    button,
    join,
    judged_rows,
    on_puzzle,
    told,
    type_words,
    typed_row,
)
from tests.support.small_screens import LAYOUT_FAULTS, SmallScreens

NARROW = {"width": 320, "height": 568}
LONGEST_HINT = "<b>Vuela</b> " + "sobre las flores del jardín " * 3 + "y pone huevos en hojas."

# Reads the toast in the same task, as it would soon go by itself.
REFUSE = """() => {
    document.querySelector(".key.enter").click();
    const toast = document.querySelector(".toasts p");
    return {text: toast.textContent, bottom: toast.offsetTop + toast.offsetHeight};
}"""


def key_rows(page):
    return page.locator(".keyboard > div")


def dead_key(devtools, accent, letter):
    """What Chromium gets from macOS or Linux: two keys that go to the input method, and a text."""
    taken = {"type": "rawKeyDown", "windowsVirtualKeyCode": 229}
    devtools.send("Input.dispatchKeyEvent", taken | {"key": "Dead"})
    composing = {"text": accent, "selectionStart": 1, "selectionEnd": 1}
    devtools.send("Input.imeSetComposition", composing)
    devtools.send("Input.dispatchKeyEvent", taken | {"key": letter})
    devtools.send("Input.insertText", {"text": letter})


def test_a_german_room_takes_dead_keys_and_holds_hard_mode_to_the_umlaut(visit, bots):
    rules = {"language": "de", "letters": 6, "hard": True, "dictionary": False}
    room = bots(playing=False, answers=["Größe", "Hügeln"], **rules)
    page = visit(room.path)
    expect(page.get_by_role("main")).to_contain_text("German words · 6 letters")
    join(page, "Ada")
    expect(page.locator(".facts")).to_contain_text(re.compile("German words.*6 letters"))
    room.host.do("start")
    on_puzzle(page, 1)
    expect(key_rows(page)).to_have_text(["QWERTZUIOPÜ", "ASDFGHJKLÖÄ", "YXCVBNM"])
    devtools = page.context.new_cdp_session(page)

    # The word begins with a dead key, and no key or click came before.
    dead_key(devtools, "¨", "ö")
    page.keyboard.type("ffne")
    dead_key(devtools, "^", "^")
    expect(typed_row(page)).to_have_text("öffne")
    page.keyboard.press("Enter")
    told(page, "Too short: the word has 6 letters")
    type_words(page, "n", "offnen")
    told(page, "Hard mode: Use Ö in your guess")

    for _ in "offnen":
        page.keyboard.press("Backspace")
    type_words(page, "señora")
    told(page, "There is no Ñ here. Words use the letters A to Z, Ä, Ö, Ü")
    expect(page.locator(".tiles.sent")).to_have_count(0)
    for _ in "señora":
        page.keyboard.press("Backspace")
    expect(judged_rows(page)).to_have_text(["öffnen"])

    button(page, "Settings").click()
    page.get_by_role("radio", name="AZERTY").check()
    page.keyboard.press("Escape")
    expect(key_rows(page)).to_have_text(["AZERTYUIOPÜ", "QSDFGHJKLM", "WXCVBNÖÄ"])
    page.keyboard.type("gr")
    button(page, "Ö yellow").click()
    option_s = {"type": "keyDown", "key": "ß", "text": "ß", "code": "KeyS", "modifiers": 1}
    devtools.send("Input.dispatchKeyEvent", option_s)
    type_words(page, "en")
    told(page, "Too long: the word has 6 letters")
    expect(typed_row(page)).to_have_text("grösse")
    page.keyboard.press("Enter")
    expect(page.locator(".verdict [lang=de]")).to_have_text("GRÖßE")
    check_accessible(page)

    room.host.do("end")
    expect(page.locator(".answers [lang=de]")).to_have_text(["GRÖßE", "HÜGELN"])


def check_enlarged_text(page, usual_keys):
    look = SmallScreens(page)
    look.resize(360, 640, 200)
    assert overflow(page) == (0, 0)
    assert page.locator(".keyboard").bounding_box()["height"] >= usual_keys["height"]
    look.resize(*NARROW.values())


def test_mixed_lengths_and_hints_fit_the_narrowest_phone(in_game):
    words = {"año": None, "mariposa": LONGEST_HINT, "refrigerador": "Frío", "sueño": None}
    answers = [{"answer": word, "hint": hint} for word, hint in words.items()]
    settings = {"language": "es", "letters": "any", "dictionary": False, "answers": answers}
    page, room = in_game(settings=settings, viewport=NARROW, script=RECORD_SPEECH)
    keys = page.locator(".keyboard").bounding_box()
    for number, (word, least) in enumerate(zip(words, (34, 30, 23, 34), strict=True), 1):
        on_puzzle(page, number)
        miss = word[::-1]
        room.host.guess(miss)
        page.keyboard.type(miss)
        expect(typed_row(page).locator(".tile")).to_have_text([*miss])
        hint = page.locator(".puzzle-hint bdi")
        expect(hint).to_have_text([words[word]] if words[word] else [])
        expect(page.locator(".puzzle-hint")).to_contain_text(f"{len(word)} letters")
        expect(page.locator(".play-status")).not_to_contain_text("letters")
        expect(page.locator(".verdict")).to_have_count(int(number > 1))
        if words[word]:
            check_enlarged_text(page, keys)
        type_words(page, "")
        expect(judged_rows(page)).to_have_text([miss])
        expect(page.locator(".verdict")).to_have_count(0)
        expect(page.locator(".rival .pip")).to_have_count(len(word))
        tile = typed_row(page).locator(".tile").last.bounding_box()
        assert least <= tile["width"] <= NARROW["width"] - tile["x"]
        assert page.locator(".keyboard").bounding_box() == keys
        assert (overflow(page), page.evaluate(LAYOUT_FAULTS)) == ((0, 0), [])
        room.host.guess(word)
        # Half a word is left behind with its puzzle.
        page.keyboard.type(word[:2])
        expect(button(page, "Skip")).to_have_attribute("aria-disabled", "false")
        refusal = page.evaluate(REFUSE)
        assert "Too short" in refusal["text"]
        assert refusal["bottom"] <= page.locator(".puzzle-hint").bounding_box()["y"]
        button(page, "Skip").click()
        expect(typed_row(page).filter(has_text=word[:2])).to_have_count(0)
        assert page.locator(".toasts p").count() == 0
    assert "Puzzle 3 of 4. Spanish words. 12 letters. Hint: Frío" in page.evaluate("spoken")

    expect(page.locator(".answers .word")).to_have_text([word.upper() for word in words])
    heading = page.locator("thead .answer").first
    expect(heading).to_have_css("writing-mode", "vertical-rl")
    page.set_viewport_size({"width": 390, "height": 664})
    expect(heading).to_have_css("writing-mode", "horizontal-tb")
    assert page.evaluate(LAYOUT_FAULTS) == []
    page.set_viewport_size(NARROW)
    expect(heading).to_have_css("writing-mode", "vertical-rl")
    assert page.evaluate(LAYOUT_FAULTS) == []
    button(page, "REFRIGERADOR").click()
    expect(page.locator(".reviewed").first).to_be_visible()
    assert page.evaluate(LAYOUT_FAULTS) == []


def test_a_place_has_its_hint_too(in_game):
    answers = [{"answer": "KE", "hint": LONGEST_HINT}]
    page, _ = in_game(settings={"game": "geo", "answers": answers}, viewport=NARROW)
    expect(page.locator(".puzzle-hint bdi")).to_have_text(LONGEST_HINT)
    expect(page.get_by_role("combobox")).to_be_in_viewport(ratio=1)


def test_rooms_start_in_the_pages_language_and_solo_keeps_another_choice(visit):
    page = visit("/", locale="fr")
    words = page.get_by_label("Langue des mots")
    more = page.locator(".more-options")
    button(page, "Créer un salon de géographie").click()
    page.get_by_role("dialog").locator("[type=submit]").click()
    page.get_by_role("radio", name="Word Race").check()
    more.click()
    expect(words).to_have_value("fr")

    page.goto("/")
    page.locator(".split-button button").last.click()
    more.click()
    expect(words).to_have_value("fr")
    words.select_option("en")
    page.wait_for_function("""() => localStorage["sixtries.seats"].includes('"language":"en"')""")
    page.goto("/")
    page.locator(".split-button button").first.click()
    expect(page.locator(".play-status")).to_contain_text("Mots en anglais")
    expect(key_rows(page).first).to_have_text("AZERTYUIOP")
