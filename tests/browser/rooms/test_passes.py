"""A seat moves to another device: by its owner or the host, scanned or typed, through the lock."""

import json
import re

from playwright.sync_api import expect

from sixtries_room import keys
from tests.support.browser import check_accessible
from tests.support.browser_dialogs import close_dialogs
from tests.support.browser_rooms import (
    button,
    host_from_home,
    join,
    judged_rows,
    on_puzzle,
    type_words,
)
from tests.support.small_screens import SmallScreens

MOVE = "Move to another device"
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def shown_pass(page):
    return page.locator(".pass > p").inner_text()


def type_pass(page, text):
    page.get_by_label("Pass", exact=True).fill(text)
    page.keyboard.press("Enter")


def expire_pass(stack, code):
    """Moves the end of every pass in the room into the past."""
    with stack.redis() as redis:
        for field, record in redis.hgetall(keys.room_key(code)).items():
            if (past := re.sub(rb'"until":\d+', b'"until":1', record)) != record:
                redis.hset(keys.room_key(code), field, past)


def test_a_player_moves_their_seat_in_a_locked_room_and_back(in_game, visit, stack):
    old, room = in_game(permissions=CLIPBOARD)
    type_words(old, "crane")
    expect(judged_rows(old)).to_have_count(1)
    room.host.do("lock", locked=True)
    for name in ("Room menu", MOVE):
        button(old, name).click()
    typed = shown_pass(old)
    expect(old.get_by_text("Projector view")).to_have_count(1)
    expect(old.get_by_text("In a new tab")).to_have_count(0)
    expect(old.get_by_role("dialog").get_by_role("timer")).to_contain_text("Time left: 9:5")
    expect(old.locator(".pass .qr path")).to_have_attribute("d", re.compile("h1v1"))
    check_accessible(old)
    with SmallScreens(old) as look:
        look.check("pass", ".pass")

    new = visit(room.path)
    expect(new.get_by_role("alert")).to_contain_text("This room is locked")
    expect(new.locator("main")).to_contain_text("Ask the host for a pass")
    expect(new.get_by_label("Your name")).to_have_count(0)
    check_accessible(new)
    with SmallScreens(new) as look:
        look.check("locked", ".problem")
        button(new, "I have a pass").click()
        for wrong, said in [("ABC", "13 characters"), ("2222 2222", "That pass is wrong")]:
            type_pass(new, wrong)
            expect(new.get_by_role("alert")).to_contain_text(said)
        check_accessible(new)
        look.check("typing a pass", ".problem")
    type_pass(new, typed.lower())
    on_puzzle(new, 1)
    expect(judged_rows(new)).to_have_count(1)
    expect(old.get_by_role("heading", name="Your seat has moved")).to_be_visible()
    type_words(new, "share")
    on_puzzle(new, 2)

    old.get_by_role("link", name="Home page").click()
    old.get_by_label("Room code or link").fill(typed)
    old.keyboard.press("Enter")
    expect(old.get_by_role("alert")).to_contain_text("That pass has been used")

    # Back by its link, which is what the QR code holds, in a tab that is at the room already.
    new.context.grant_permissions(CLIPBOARD)
    for name in ("Room menu", MOVE):
        button(new, name).click()
    second = shown_pass(new)[6:].replace("-", "")
    button(new.get_by_role("dialog", name=MOVE), "Copy").click()
    link = new.evaluate("navigator.clipboard.readText()")
    assert link == f"{stack.url}{room.path}#pass={second}"
    old.goto(link)
    on_puzzle(old, 2)
    expect(old).to_have_url(stack.url + room.path)
    assert second not in stack.logs() + old.evaluate("JSON.stringify(localStorage)")


def test_a_host_moves_a_pupils_seat_and_then_their_own(visit, stack):
    teacher = visit(None)
    teacher.clock.install()
    teacher.goto("/")
    code = host_from_home(teacher, "Ms Lee", playing=False)
    tablet = join(visit(f"/r/{code}"), "Ada")
    tablet.goto("/help")
    shared = join(visit(f"/r/{code}"), "Ben")
    for name in ("Manage Ada", MOVE):
        button(teacher, name).click()
    first = shown_pass(teacher)
    teacher.clock.fast_forward("10:00")
    expect(teacher.locator("dialog .highlight")).to_have_text("This pass has expired")
    expire_pass(stack, code)

    def open_link(page, written):
        page.goto(f"/r/{code}#pass={written[6:].replace('-', '')}")

    # Ben's browser is asked first, and a pass that fails costs it nothing.
    open_link(shared, first)
    expect(shared.get_by_role("alert")).to_contain_text("You already have a seat here")
    check_accessible(shared)
    with SmallScreens(shared) as look:
        look.check("a seat at stake", ".highlight")
    button(shared, "Give it up and use the pass").click()
    expect(shared.locator(".problem")).to_contain_text("That pass has expired")
    button(shared, "Keep my seat").click()
    own = shared.locator(".members li", has_text="You").locator("bdi")
    expect(own).to_have_text("Ben")

    button(teacher, "New pass").click()
    open_link(shared, shown_pass(teacher))
    button(shared, "Give it up and use the pass").click()
    expect(own).to_have_text("Ada")
    seats = json.loads(shared.evaluate("localStorage['sixtries.seats']"))["data"]["seats"]
    assert [seat["player"] for seat in seats] == ["p2"]
    expect(teacher.locator("dialog .highlight")).to_have_text("The seat has moved")
    tablet.goto(f"/r/{code}")
    expect(tablet.get_by_role("alert")).to_contain_text("Your seat has moved to another device")
    # A second pass for that seat is not taken for used.
    for name in ("Done", MOVE):
        button(teacher, name).click()
    expect(teacher.locator(".pass")).to_be_visible()
    close_dialogs(teacher)

    # A class may be looking, so the host's own pass waits to be asked for.
    for name in ("Projector view", "Room menu", MOVE, "Show the pass"):
        button(teacher, name).click()
    laptop = visit("/")
    laptop.get_by_label("Room code or link").fill(shown_pass(teacher))
    laptop.keyboard.press("Enter")
    expect(button(laptop, "Start game")).to_be_visible()
    expect(teacher.get_by_role("heading", name="Your seat has moved")).to_be_visible()
