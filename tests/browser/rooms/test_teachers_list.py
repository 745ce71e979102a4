"""A real spelling list, from pasting it to the next class, and the lists that a browser keeps."""

import json
import re
from itertools import product
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import AS_SAFARI_15, WEB, check_accessible, clipped, overflow
from tests.support.browser_dialogs import close_dialogs
from tests.support.browser_rooms import (
    button,
    host_from_home,
    join,
    judged_rows,
    more_options,
    on_puzzle,
    sent_rows,
    told,
    type_place,
    typed_row,
)

SMALL_PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True, "is_mobile": True}
EXPORT = WEB / "src/room/lobby/ownList/samples/export-1.json"
SPANISH = """Palabras de la semana
1. niño: Va al colegio, y dice: "¡hola!"
2. el sol - <b>Brilla</b> de día
3. pingüino: un pingüino no vuela
4. refrigerador
"""


def tap_word(page, word):
    for letter in word:
        page.get_by_role("button", name=re.compile(rf"^{letter}($|\W)")).tap()
    expect(typed_row(page)).to_have_text(word.lower())
    button(page, "Enter").tap()
    expect(sent_rows(page)).to_have_count(0)


def test_a_pasted_spanish_list_is_played_on_a_phone_and_again_with_its_hints(visit):
    teacher = visit("/", script=AS_SAFARI_15, **SMALL_PHONE)
    code = host_from_home(teacher, "Ada", playing=False)
    more_options(teacher)
    teacher.get_by_role("radio", name="4", exact=True).check()
    button(teacher, "Use your own list").click()
    dialog = teacher.get_by_role("dialog")
    expect(dialog).to_be_visible()
    dialog.get_by_role("textbox").fill("sun: it shines\negg, bone\nrain: it falls\nx: a letter")
    expect(dialog).to_contain_text("To be played, in this order: 4 of 5")
    expect(dialog.get_by_label("What to play")).to_have_count(0)
    expect(button(teacher, "Save for later")).to_be_in_viewport(ratio=1)
    button(teacher, "Save for later").click()
    expect(dialog).to_contain_text("cannot be played yet are saved too: 1")
    button(teacher, "Cancel").click()
    dialog.locator("textarea").fill(SPANISH)
    expect(dialog).to_contain_text("is not a letter in English")
    button(teacher, "Play it in Spanish").click()
    checks = dialog.locator(".list-problems li")
    expect(checks).to_contain_text(["Only one word", "gives the answer away", "a heading"])
    checks.nth(1).scroll_into_view_if_needed()
    button(teacher, "SOL").click()
    hint = dialog.get_by_role("textbox", name="Hint for \u2068pingüino")
    hint.fill("á" * 121)
    expect(dialog).to_contain_text("The hint has 121 characters")
    hint.fill("Ave que no vuela")
    expect(dialog.locator(".facts .word")).to_have_text(["NIÑO", "SOL", "PINGÜINO", "REFRIGERADOR"])
    expect(dialog.locator(".list-unchecked")).to_contain_text("for: sol, refrigerador")
    button(teacher, "Use this list").click()

    language = teacher.get_by_label("Language of the words")
    expect(language).to_have_value("es")
    language.select_option("de")
    told(teacher, "cannot be played in that language: niño")
    expect(language).to_have_value("es")

    expect(teacher.locator(".setup")).to_contain_text("their spelling was not checked")
    teacher.get_by_label("Any letters count").check()

    pupil = join(visit(f"/r/{code}", **SMALL_PHONE), "Ben")
    button(teacher, "Start game").click()
    hints = ['Va al colegio, y dice: "¡hola!"', "<b>Brilla</b> de día", "Ave que no vuela", None]
    words = ["NIÑO", "SOL", "PINGUINO", "REFRIGERADOR"]
    for number, (word, hint) in enumerate(zip(words, hints, strict=True), 1):
        on_puzzle(pupil, number)
        expect(pupil.locator(".puzzle-hint bdi")).to_have_text([hint] if hint else [])
        tap_word(pupil, "Ñ" * len(word))
        expect(judged_rows(pupil)).to_have_count(1)
        assert overflow(pupil) == (0, 0)
        expect(typed_row(pupil)).to_be_in_viewport(ratio=1)
        tap_word(pupil, word)
    expect(pupil.locator("main")).to_contain_text("You solved 4 of 4")
    expect(button(pupil, "PINGÜINO")).to_be_visible()
    expect(button(pupil, "Report")).to_have_count(0)
    button(pupil, "Tips from the coach").click()
    expect(pupil.locator("dialog .puzzle-hint bdi")).to_have_text(hints[0])
    expect(pupil.locator(".boards .name")).to_have_text("You")
    close_dialogs(pupil)

    button(teacher, "Play again").click()
    expect(teacher.get_by_text("The next game has random words.")).to_be_in_viewport(ratio=1)
    expect(teacher.get_by_role("radio", name="4", exact=True)).to_be_checked()
    button(teacher, "Play your last list again").click()
    button(teacher, "Remove the list").click()
    expect(teacher.get_by_role("radio", name="4", exact=True)).to_be_checked()
    button(teacher, "Play your last list again").click()
    button(teacher, "Start game").click()
    expect(pupil.locator(".puzzle-hint bdi")).to_have_text(hints[0])


def test_lists_are_saved_in_two_tabs_exported_and_imported(visit):
    typed = [
        "crane",
        "giraffe",
        "ice cream",
        "x",
        *(f"word{a}{b}" for a, b in product("abcdefg", repeat=2)),
    ]
    released = json.dumps({"version": 1, "data": {"word": "\n".join(typed)}})
    first = visit("/", **SMALL_PHONE)
    first.evaluate("text => localStorage.setItem('sixtries.lists', text)", released)
    host_from_home(first, "Ada")
    second = first.context.new_page()
    second.goto("/")
    host_from_home(second, "Ada", "Host a geography room")
    button(second, "Use your own list").click()
    second.locator("textarea").fill("Chad, Kenya")
    button(second, "Saved lists").click()
    saved = second.get_by_role("dialog", name="Saved lists")

    button(first, "Use your own list").click()
    expect(first.locator("textarea")).to_have_value("\n".join(typed))
    expect(saved).to_contain_text("shown in a Word Race room: 1")
    first.locator("textarea").fill("der Bär\tOso\ndie Straße\tCalle")
    button(first, "Play it in German").click()
    first.get_by_label("Hints", exact=False).select_option("1")
    button(first, "Play them all without articles").click()
    expect(first.locator(".facts li")).to_have_text(["BÄR Oso", "STRAßE Calle"])
    button(first, "Save for later").click()
    first.get_by_label("Name of the list").fill("Woche 1")
    button(first, "Save").click()
    expect(saved).to_contain_text("shown in a Word Race room: 2")

    for contents, report in (
        (EXPORT.read_bytes()[:-9], "damaged or cut short"),
        (EXPORT.read_text("utf-8").encode("utf-16"), "Lists added: 2."),
        (EXPORT.read_bytes(), "Lists added: 0. Already here: 2."),
    ):
        file = {"name": "lists.json", "mimeType": "application/json", "buffer": contents}
        saved.locator("[type=file]").set_input_files(file)
        expect(saved.get_by_role("status")).to_contain_text(report)
    saved.locator(".list-pick").click()
    button(second, "Bring back what was in the box").click()
    expect(second.locator("textarea")).to_have_value("Chad, Kenya")
    button(second, "Saved lists").click()
    saved.locator(".list-pick").click()
    button(second, "Use this list").click()
    button(second, "Start game").click()
    expect(second.locator(".puzzle-hint")).to_contain_text("Home of the Incas")
    type_place(second, "Peru")
    on_puzzle(second, 2)

    button(first, "Saved lists").click()
    saved = first.get_by_role("dialog", name="Saved lists")
    saved.get_by_role("button", name="Rename").last.click()
    saved.get_by_role("textbox").fill("semana 12")
    expect(saved.get_by_role("button", name="Save")).to_be_disabled()
    saved.get_by_role("textbox").fill("Bären")
    first.keyboard.press("Enter")
    expect(saved.locator("bdi")).to_have_text(["Bären", "My earlier list", "Semana 12"])
    check_accessible(first)
    first.evaluate("document.documentElement.style.fontSize = '200%'")
    first.evaluate("document.documentElement.dataset.theme = 'dark'")
    assert clipped(first, ".dialog-body, .list-saved li") == []
    saved.get_by_role("button", name="Delete").last.click()
    button(first, "Delete list").click()
    with first.expect_download() as download:
        button(first, "Export all").click()
    items = [{"answer": "Bär", "hint": "Oso"}, {"answer": "Straße", "hint": "Calle"}]
    assert json.loads(Path(download.value.path()).read_text("utf-8"))["lists"] == [
        json.loads(EXPORT.read_text("utf-8"))["lists"][1],
        {"name": "Bären", "game": "word", "language": "de", "items": items},
        {
            "name": "My earlier list",
            "game": "word",
            "language": "en",
            "items": [{"answer": each} for each in typed],
        },
    ]
