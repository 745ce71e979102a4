"""What hosts and teachers do."""

import re

from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, tap_targets
from tests.support.browser_dialogs import downloaded
from tests.support.browser_rooms import (
    MISSES,
    button,
    host_from_home,
    join,
    judged_rows,
    more_options,
    on_puzzle,
    projected_ranking,
    told,
    type_words,
)

SECRETS = re.compile("share|plant|crane", re.IGNORECASE)


def test_a_lesson(visit):
    teacher = visit("/", viewport=DESKTOP)
    code = host_from_home(teacher, "Ms Lee", playing=False)
    button(teacher, "Use your own list").click()
    text = "Spelling week 3\r\n1. Share\r\n\r\n2. PLANT\r\n3. extraordinary"
    teacher.get_by_role("textbox").fill(text)
    checks = teacher.locator(".list-problems li")
    expect(checks).to_contain_text(["Too long", "Looks like a heading"])
    expect(checks.first.get_by_role("textbox")).to_have_value("extraordinary")
    expect(checks.last.get_by_role("textbox")).to_have_value("Spelling week 3")
    expect(teacher.get_by_role("dialog").locator(".facts li")).to_have_text(["SHARE", "PLANT"])
    button(teacher, "Use the playable ones").click()

    with teacher.context.expect_page() as opened:
        teacher.get_by_role("link", name="In a new tab").click()
    wall = opened.value
    expect(wall.locator(".code")).to_have_text(code)
    expect(wall.locator(".qr path")).to_have_attribute("d", re.compile("h1v1"))
    names = ["<b>x", "=1+1", "مريم"]
    pupils = [join(visit(f"/r/{code}"), name) for name in names]
    expect(wall.locator(".welcome bdi")).to_have_text(names[::-1])

    latecomer = visit(f"/r/{code}")
    latecomer.get_by_label("Your name").fill("Late")
    teacher.get_by_label("Lock the room").check()
    expect(wall.get_by_text("The room is locked")).to_be_visible()
    button(latecomer, "Join").click()
    expect(latecomer.get_by_role("alert")).to_contain_text("This room is locked")

    # The tab has its seat already, so it can be opened again.
    expect(teacher.get_by_role("link", name="In a new tab")).to_be_visible()

    # The teacher's own page is a projector too, in a locked room and over a reload.
    button(teacher, "Projector view").click()
    teacher.reload()
    expect(button(teacher, "Close projector view")).to_be_visible()
    button(teacher, "Start game").click()
    for wrong, pupil in enumerate(pupils):
        on_puzzle(pupil, 1)
        type_words(pupil, *MISSES[:wrong], "share")
    for screen in (wall, teacher):
        expect(screen.locator(".lanes .score")).to_have_text(["6", "5", "4"])
        expect(screen.locator(".lanes bdi")).to_have_text(names)
        expect(screen.get_by_role("timer")).to_have_text(re.compile(r"\d:\d\d"))
        assert not SECRETS.search(screen.locator("#app").inner_html().replace("--share", ""))
    for pupil in pupils:
        type_words(pupil, "plant")

    assert projected_ranking(wall) == [(1, "<b>x", 12), (2, "=1+1", 11), (3, "مريم", 10)]
    assert not SECRETS.search(wall.locator("#app").inner_html())
    button(teacher, "Close projector view").click()
    latecomer.reload()
    expect(latecomer.get_by_role("alert")).to_contain_text(
        re.compile("This game has ended.*ask the host for the link for those who were away")
    )
    rows = downloaded(teacher)
    assert [row[1:3] for row in rows[1:]] == [["<b>x", "12"], ["'=1+1", "11"], ["مريم", "10"]]


def test_nothing_that_the_host_can_tap_moves_as_players_join(visit, bots):
    room = bots()
    page = visit(room.path)
    with page.expect_response("**/players") as admission:
        join(page, "Ada")
    room.host.do("transfer_host", player=admission.value.json()["player"])
    expect(button(page, "Start game")).to_be_visible()
    page.evaluate("document.fonts.ready")
    tall = DESKTOP | {"height": 1200}
    for size, part, arrivals in (PHONE, "main", 1), (tall, "dialog", 1), (tall, "main", 12):
        page.set_viewport_size(size)
        if part == "dialog":
            button(page, "Room menu").click()
        before, members = tap_targets(page, part), page.locator(f"{part} .members li")
        count = members.count()
        for number in range(count, count + arrivals):
            room.absent_guest(f"Pupil {number}")
        expect(members).to_have_count(count + arrivals)
        assert set(before) <= set(tap_targets(page, part)), (size, part)
        page.keyboard.press("Escape")
    expect(page.locator(".arrivals")).to_contain_text(re.compile("16 players · 14 away .Pupil 15"))


def test_guests_see_the_hosts_settings_and_get_generated_names(visit):
    host = visit("/")
    code = host_from_home(host, "Ada")
    more_options(host)
    host.get_by_label("Generated names").check()
    host.get_by_label("Answers at the end").check()
    host.get_by_role("radio", name="Worldle").check()
    host.get_by_role("spinbutton", name="Places").fill("999")
    button(host, "Minutes: more").dblclick()
    host.get_by_label("Draw from").select_option("sovereign")
    host.get_by_label("Oceania").check()
    button(host, "Start game").click()
    told(host, "These settings leave")

    guest = visit(f"/r/{code}")
    expect(guest.get_by_text("This room gives you a nickname")).to_be_visible()
    button(guest, "Join").click()
    facts = ["50 places", "12 minutes", "Answers at the end", "Sovereign states", "Oceania"]
    expect(guest.locator(".facts li")).to_have_text(facts)
    expect(host.get_by_role("heading", name="2 players")).to_be_visible()
    guest.get_by_label("I’m playing too").uncheck()
    expect(host.get_by_role("heading", name="1 player")).to_be_visible()


def test_hard_mode_names_the_hint_and_a_withheld_answer_is_not_shown(in_game):
    page, _ = in_game(settings={"hard": True, "reveal": "end"})
    type_words(page, "crane", "moist")
    told(page, "Letter 3 must be A")
    for _ in range(5):
        page.keyboard.press("Backspace")
    type_words(page, "shape")
    told(page, "Use R in your guess")
    expect(judged_rows(page)).to_have_count(1)
    button(page, "Skip").click()
    expect(page.locator(".verdict")).to_have_text("Skipped")
