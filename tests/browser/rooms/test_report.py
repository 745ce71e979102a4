"""What a game leaves to learn from: the report, its hardest puzzles again, and the coach."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import check_accessible
from tests.support.browser_line import Line
from tests.support.browser_rooms import button, join, on_puzzle, told, type_words
from tests.support.small_screens import SmallScreens
from tests.support.stack import wait_until

GERMAN = {"language": "de", "letters": "any", "dictionary": False}
LIST = ["Haus", {"answer": "Straße", "hint": "Weg"}, "Bär", "Apfel", "Birne", "Tisch", "Stuhl"]


@pytest.fixture
def host_page(visit):
    """Ada's page, as the host who takes over a scripted room."""

    def enter(room, prepare=lambda page: None):
        page = visit(None)
        prepare(page)
        page.goto(room.path)
        join(page, "Ada")
        seats = json.loads(page.evaluate("localStorage['sixtries.seats']"))["data"]["seats"]
        return page, lambda: room.host.do("transfer_host", player=seats[0]["player"])

    return enter


def test_the_failed_puzzles_come_back_whole_though_the_page_is_lost_half_way(bots, host_page):
    room, line = bots(answers=LIST, **GERMAN), Line()
    ada, make_host = host_page(room, line.attach)
    ben = room.guest("Ben")
    room.host.do("start")
    for player in (room.host, ben):
        player.guess("haus", "strafen")
        player.do("skip", round=1)
    ben.do("skip", round=2)
    ben.guess("apfel")
    room.host.guess("bär", "ampel", "apfel", "biene", "birke", "birne", "fisch", "tisch")
    room.host.do("end")
    button(ada, "Report").click()
    lines = ada.locator(".report li")
    hardest = ["STRAßE", "BÄR", "BIRNE", "TISCH", "APFEL"]
    expect(lines.locator("b")).to_have_text([*hardest, "HAUS", "STUHL"])
    expect(lines.first).to_contain_text("0 of 2 solvedLast wrong guesses: STRAFEN ×2")
    expect(lines.nth(4)).to_contain_text("2 of 2 solvedAverage tries: 1.5")
    expect(lines.last).to_contain_text("Not played")
    # Everybody who reached the others solved them.
    failed = hardest[:2]
    again = button(ada, "Play the hardest two again")
    expect(again).to_have_count(0)

    make_host()
    check_accessible(ada)
    with SmallScreens(ada) as look:
        look.check("report", ".dialog .primary")
    # The rematch gets through, but the page never hears of it.
    line.deaf = True
    again.dblclick()
    preview = f"/api/rooms/{room.code}"
    wait_until(lambda: ada.request.get(preview).json()["phase"] == "lobby", "the rematch")
    line.deaf = False
    ada.reload()
    told(ada, "The hardest puzzles are now the room’s list")
    cy = room.guest("Cy")
    button(ada, "Start game").click()
    on_puzzle(ada, 1)
    expect(ada.locator("main")).to_contain_text("Weg")
    cy.guess(*failed)
    assert [each["spelling"].upper() for each in cy.me["history"]] == [*map(str.upper, failed)]
    assert cy.room["settings"]["puzzles"] == 2
    assert (cy.me["history"][0]["spelling"], cy.room["match"]) == ("Straße", 2)


def test_a_past_games_report_brings_its_game_back(bots, host_page):
    room = bots(game="geo", answers=["FR", "PE"])
    ada, make_host = host_page(room)
    room.host.do("start")
    room.host.guess("FR", "CL", "PE")
    room.host.do("end")
    room.host.do("rematch")
    room.host.do("configure", settings={"game": "word"})
    make_host()
    for name in ("Past games", "Game 1", "Report"):
        ada.get_by_role("button", name=name).click()
    expect(ada.locator(".report li > div b")).to_have_text(["Peru", "France"])
    expect(ada.locator(".confusion")).to_have_text(["Chile"])
    expect(ada.locator(".report")).to_contain_text("Confused with: Chile")
    button(ada, "Play the hardest two again").click()
    expect(ada.locator("dialog")).to_have_count(0)
    expect(ada.get_by_role("button", name="2 places")).to_be_visible()


def test_the_coach_names_words_left_a_better_guess_and_an_overlooked_letter(bots, host_page):
    room = bots(playing=False, answers=["share", "hippopotamus"], letters="any")
    ada, _ = host_page(room)
    room.host.do("start")
    on_puzzle(ada, 1)
    type_words(ada, "mamma", "slate", "crane", "share", "refrigerator", "hippopotamus")
    button(ada, "SHARE").click()
    notes = ada.locator(".coach p")
    expect(notes.first).to_have_text("Usually rules out more: RAISE")
    expect(notes.nth(2)).to_have_text("Good guess.")
    expect(notes.filter(has_text="Easy to miss")).to_contain_text("letter 1 was known to be S")
    expect(notes.filter(has_text="Words left:").last).to_contain_text("SHARE")
    expect(notes.last).to_contain_text("Found it")
    check_accessible(ada)
    with SmallScreens(ada) as look:
        look.check("coach", ".coach")
        # Twelve letters have no list, so there is nothing to count.
        button(ada, "Next").click()
        expect(notes).to_have_text(["Found it!"])
        look.check("coach-long", ".coach")
