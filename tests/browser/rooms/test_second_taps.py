"""A control that arrives under a finger, or under the focus, does not take the second press."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.browser_dialogs import from_menu
from tests.support.browser_line import Line
from tests.support.browser_rooms import (
    button,
    host_from_home,
    join,
    judged_rows,
    on_puzzle,
    typed_row,
)


def centre(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Finger:
    """Taps carry their own times, so a busy machine cannot stretch a double tap."""

    def __init__(self, page, touch):
        self.touch = touch
        self.devtools = page.context.new_cdp_session(page)

    def tap(self, x, y, at):
        if self.touch:
            for kind, points in ("touchStart", [{"x": x, "y": y}]), ("touchEnd", []):
                event = {"type": kind, "touchPoints": points, "timestamp": at}
                self.devtools.send("Input.dispatchTouchEvent", event)
        else:
            for kind in "mousePressed", "mouseReleased":
                event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
                self.devtools.send("Input.dispatchMouseEvent", event | {"timestamp": at})

    def double_tap(self, point, between=lambda: None):
        """`between` waits for what the first tap does."""
        x, y = point
        at = time.time()
        self.tap(x, y, at)
        between()
        self.tap(x + 6, y - 4, at + 0.45)


@pytest.mark.parametrize("touch", [True, False], ids=["touch", "mouse"])
def test_a_double_tap_presses_one_control_and_quick_taps_all_count(visit, touch):
    commands = []
    page = visit("/", has_touch=touch)
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: commands.append(text)))
    finger, dialog = Finger(page, touch), page.get_by_role("dialog")
    host_from_home(page, "Ada")

    # The second tap falls on the backdrop of the dialog that the first opened.
    finger.double_tap(centre(button(page, "Settings")), expect(dialog).to_be_visible)
    page.get_by_label("High contrast").check()
    # And here on the button under the backdrop that the first closed.
    finger.double_tap(centre(button(page, "Room menu")), expect(dialog).to_be_hidden)
    finger.double_tap(centre(button(page, "Minutes: more")))
    expect(page.get_by_role("spinbutton", name="Minutes")).to_have_value("12")
    expect(dialog).to_have_count(0)

    button(page, "Start game").click()
    on_puzzle(page, 1)
    for letter in "ASSAD":
        finger.tap(*centre(button(page, letter)), time.time())
    expect(typed_row(page)).to_have_text("assad")
    from_menu(page, "End game")

    start = button(page, "Start game")
    button(page, "Play again").click(trial=True)
    x, y = centre(button(page, "Play again"))
    finger.double_tap((x, y), expect(start).to_be_visible)
    box = start.bounding_box()
    assert box["x"] < x < box["x"] + box["width"]
    assert box["y"] < y < box["y"] + box["height"]
    page.get_by_label("Lock the room").check()
    expect(page.get_by_text("The room is locked").first).to_be_visible()
    assert sum('"start"' in text for text in commands) == 1
    start.click()
    expect(page.get_by_text("Get ready").first).to_be_attached()


def test_a_tap_as_a_slow_reply_arrives_does_not_start_the_game(visit, bots):
    line, room = Line(), bots()
    page = visit(None)
    line.attach(page)
    page.goto(room.path)
    with page.expect_response("**/players") as admission:
        join(page, "Ada")
    for command in "start", "end":
        room.host.do(command)
    room.host.do("transfer_host", player=admission.value.json()["player"])

    point = centre(button(page, "Play again"))
    line.stall()
    button(page, "Play again").click()
    # Longer than a finger is otherwise taken to stay.
    page.wait_for_timeout(2200)
    at = time.time()
    line.restore()
    expect(button(page, "Start game")).to_be_visible()
    Finger(page, touch=False).tap(*point, at + 0.2)
    page.get_by_label("Lock the room").check()
    expect(page.get_by_text("The room is locked").first).to_be_visible()
    assert room.http.get(f"/api/rooms/{room.code}").json()["phase"] == "lobby"


def test_a_held_or_doubled_enter_presses_one_button(visit):
    page = visit("/")
    devtools, dialog = page.context.new_cdp_session(page), page.get_by_role("dialog")

    def press(key, at, repeat=False):
        text, number = {"Enter": ("\r", 13), " ": (" ", 32)}[key]
        event = {"key": key, "windowsVirtualKeyCode": number, "timestamp": at}
        down = {"type": "keyDown", "text": text, "autoRepeat": repeat}
        devtools.send("Input.dispatchKeyEvent", event | down)
        devtools.send("Input.dispatchKeyEvent", event | {"type": "keyUp"})

    for key in "Enter", " ":
        button(page, "Help").focus()
        press(key, at := time.time())
        expect(button(page, "Close")).to_be_focused()
        for later, held in (0.2, False), (0.9, True):
            press(key, at + later, held)
            assert dialog.count() == 1
        press(key, at + 1.5)
        expect(dialog).to_have_count(0)

    # A screen reader clicks without a pointer, at once if it likes.
    button(page, "Help").click()
    button(page, "Close").dispatch_event("click")
    expect(dialog).to_have_count(0)

    host_from_home(page, "Ada")
    button(page, "Minutes: more").focus()
    for repeat in False, False, True:
        press("Enter", time.time(), repeat)
    expect(page.get_by_role("spinbutton", name="Minutes")).to_have_value("13")

    button(page, "Start game").click()
    on_puzzle(page, 1)
    button(page, "Skip").press("Enter")
    on_puzzle(page, 2)
    expect(button(page, "Skip")).to_be_enabled()
    press("Enter", time.time(), repeat=True)
    page.keyboard.type("crane\n")
    expect(judged_rows(page)).to_have_text(["crane"])
    on_puzzle(page, 2)
