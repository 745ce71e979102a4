"""Typing places in a room: between rounds, on a link that stalls, and over a phone's keyboard."""

from playwright.sync_api import expect

from tests.support.browser import check_accessible, overflow
from tests.support.browser_line import Line
from tests.support.browser_rooms import button, on_puzzle, type_place

KEYBOARD_UP = {"width": 390, "height": 380}


def test_a_place_typed_on_a_stalling_link_never_costs_a_try_at_the_next_puzzle(in_game):
    link = Line()
    page, _ = in_game(link.attach, {"game": "geo", "answers": ["KE", "PE", "FJ"]}, has_touch=True)
    field, status = page.get_by_role("combobox"), page.locator(".place-status")
    link.stall(only=("guess", "skip"))
    type_place(page, "kenya")
    expect(status).to_have_text("Checking Kenya…")
    type_place(page, "Kenya")
    expect(status).to_have_text("Already guessed: Kenya")
    type_place(page, "mali")
    page.keyboard.type("Cha")
    link.restore()
    on_puzzle(page, 2)
    expect(field).to_have_value("")
    expect(status).to_have_text("Too late for Mali. It cost no guess.")
    # The rest of the name would be Denmark by itself.
    page.keyboard.type("d\n")
    expect(status).to_have_text("Too late for Chad. It cost no guess.")

    page.set_viewport_size(KEYBOARD_UP)
    rows = page.locator(".guess")
    for count, name in enumerate(["Kenya", "Mali", "Chad", "Cuba", "Iran"], 1):
        page.keyboard.type(f"{name}\n")
        expect(rows).to_have_count(count)
        expect(rows.last).to_be_in_viewport(ratio=0.99)
        expect(field).to_be_in_viewport(ratio=0.99)
    page.keyboard.type("Peru\n")
    on_puzzle(page, 3)
    for part in ".timer", ".silhouette":
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    later = [(1, code) for code in ("KE", "ML", "TD", "CU", "IR", "PE")]
    assert link.moves == [(0, "KE"), (0, "ML"), *later]

    button(page, "Settings").click()
    expect(page.get_by_label("Miles")).to_be_attached()
    expect(page.get_by_label("AZERTY")).to_have_count(0)


def test_each_blitz_round_has_a_clean_and_focused_input(in_game):
    link = Line()
    # The host only watches, so each round ends as soon as Ada is done.
    settings = {"game": "geo", "mode": "blitz", "answers": ["KE", "PE", "FJ"], "playing": False}
    page, _ = in_game(link.attach, settings, has_touch=True)
    field = page.get_by_role("combobox")
    link.stall(only=("guess", "skip"))
    type_place(page, "Kenya")
    page.keyboard.type("Germ")
    link.restore()
    on_puzzle(page, 2)
    expect(field).to_have_value("")
    expect(field).to_be_focused()
    page.keyboard.type("Chile\n")
    expect(page.locator(".guess-name")).to_have_text(["Chile"])

    button(page, "Skip").press("Enter")
    on_puzzle(page, 3)
    expect(field).to_be_focused()
    assert link.moves == [(0, "KE"), (1, "CL")]


def test_nothing_is_typed_or_sent_while_a_blitz_round_is_closed(in_game):
    link = Line()
    settings = {"game": "geo", "mode": "blitz", "answers": ["KE", "PE"]}
    page, room = in_game(link.attach, settings, has_touch=True)
    field = page.get_by_role("combobox")
    field.fill("Germ")
    button(page, "Skip").tap()
    expect(field).to_have_attribute("placeholder", "Wait for the next round")
    expect(field).to_be_focused()
    page.keyboard.type("any\nGermany\nGerm")
    expect(field).to_have_value("")
    expect(page.locator(".place-status")).to_be_empty()
    check_accessible(page)

    room.host.guess("KE")
    on_puzzle(page, 2)
    page.keyboard.type("Georgia\nCentral African\n")
    expect(page.locator(".guess")).to_have_count(2)
    assert link.moves == [(1, "GE"), (1, "CF")]
    page.set_viewport_size({"width": 390, "height": 844})
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert overflow(page)[0] == 0
