"""Links that drop, clocks that are wrong, proxies and upgrades."""

import re

from playwright.sync_api import expect

from tests.support.browser_line import Line
from tests.support.browser_rooms import (
    RECORD_SPEECH,
    button,
    host_from_home,
    join,
    judged_rows,
    on_puzzle,
    sent_rows,
    told,
    type_words,
    typed_row,
)


def test_a_lost_reply_costs_one_try_and_no_key(in_game):
    line = Line()
    page, room = in_game(line.attach)
    line.deaf = True
    page.keyboard.type("crane\n\nslate\nsh")
    expect(sent_rows(page)).to_have_text(["crane", "slate"])
    expect(typed_row(page)).to_have_text("sh")
    line.socket.close(code=1012)
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    line.mend()
    expect(judged_rows(page)).to_have_text(["crane", "slate"])
    expect(typed_row(page)).to_have_text("sh")
    expect(page.get_by_text("Reconnecting…")).to_have_count(0)
    first, again, _ = line.guesses
    assert first == again
    assert first["match"] == 1
    assert room.http.get(f"/api/rooms/{room.code}").json()["players"] == 2


def test_a_link_that_died_while_the_phone_was_locked_is_noticed_and_replaced(in_game):
    line = Line()
    page, room = in_game(lambda page: (line.attach(page), page.clock.install()))
    type_words(page, "crane")
    expect(judged_rows(page)).to_have_count(1)
    line.deaf = True
    room.host.guess("share")
    page.clock.fast_forward("02:00")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.clock.fast_forward(10_000)
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    line.mend()
    expect(page.locator(".rival b")).to_have_text("6")
    expect(judged_rows(page)).to_have_text(["crane"])


def test_the_timer_is_right_on_a_device_five_minutes_fast(in_game):
    fast = "{const now = Date.now; Date.now = () => now() + 300000}"
    page, _ = in_game(script=fast)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^(9:[345]\d|10:00)$"))


def test_the_last_minute_is_announced_once(in_game):
    line = Line()
    page, _ = in_game(line.attach, script=RECORD_SPEECH)

    ends = []

    def nearly_over(frame):
        if frame["type"] == "state":
            ends.append(frame["now"] + 59_000)
        if ends and frame.get("room"):
            frame["room"]["ends_at"] = ends[0]
        return frame

    line.rewrite = nearly_over
    line.socket.close(code=1012)
    told(page, "seconds left")
    timer = page.get_by_role("timer")
    expect(timer).not_to_have_text(timer.inner_text())
    assert len([said for said in page.evaluate("spoken") if "seconds left" in said]) == 1


def test_a_join_whose_answer_was_lost_leaves_no_ghost(visit, bots):
    room = bots()
    page = visit(room.path)
    page.route("**/players", lambda route: (route.fetch(), route.abort()), times=1)
    join(page, "Ada")
    expect(page.locator(".members bdi")).to_have_text(["Bot", "Ada"])


def test_the_newest_tab_has_the_seat_and_the_older_can_take_it_back(in_game):
    older, room = in_game()
    type_words(older, "crane")
    expect(judged_rows(older)).to_have_count(1)
    newer = older.context.new_page()
    newer.goto(room.path)
    expect(judged_rows(newer)).to_have_text(["crane"])
    button(older, "Play here").click()
    expect(judged_rows(older)).to_have_text(["crane"])
    expect(newer.get_by_role("heading", name="Open in another tab")).to_be_visible()


def test_a_proxy_that_refuses_websockets_is_named(visit, bots):
    # The gateway answers the upgrade with a plain refusal at an address that has no socket.
    refused = """{const Real = WebSocket;
        WebSocket = function (url) { return new Real(url.replace("/ws/", "/plain/")); }}"""
    page = visit(bots().path, script=refused)
    page.get_by_label("Your name").fill("Ada")
    button(page, "Join").click()
    expect(page.get_by_role("status")).to_contain_text("proxy or firewall refuses WebSockets")


def test_play_goes_on_calmly_while_rows_and_results_are_late(in_game):
    line = Line()

    def unscored(frame):
        if "room" in frame:
            frame["room"]["results"] = None
        return frame | {"rows": []}

    line.rewrite = unscored
    page, room = in_game(line.attach)
    expect(page.locator(".rivals")).to_contain_text("will appear in a moment")
    type_words(page, "share")
    on_puzzle(page, 2)
    room.host.do("end")
    expect(page.get_by_text("The scores are being added up")).to_be_visible()
    line.rewrite = lambda frame: frame
    line.socket.close(code=1012)
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()


def test_on_plain_http_sharing_falls_back_to_copying_then_to_text(visit, stack):
    page = visit("/", base_url=stack.url.replace("127.0.0.1", "lan.test"))
    assert page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    host_from_home(page, "Ada")
    expect(page.locator(".invitation")).not_to_contain_text("this computer only")
    button(page, "Share link").click()
    told(page, "Copied")
    page.evaluate("() => { document.execCommand = () => false }")
    button(page, "Share link").click()
    expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_value(page.url)


def test_the_share_sheet_gets_the_link_and_copy_is_still_there(visit):
    page = visit("/", script="navigator.share = async (data) => { window.shared = data }")
    host_from_home(page, "Ada")
    button(page, "Share link").click()
    assert page.evaluate("shared") == {"url": page.url}
    expect(button(page, "Copy")).to_be_visible()


def test_a_page_whose_files_an_upgrade_removed_loads_the_new_ones(visit):
    page = visit("/", service_workers="block")
    expect(button(page, "Play solo")).to_be_visible()
    page.evaluate("window.oldPage = true")
    page.route("**/RoomPage-*.js", lambda route: route.fulfill(status=404), times=1)
    page.route(page.url, lambda route: route.fulfill(body="a newer page"), times=1)
    button(page, "Play solo").click()
    on_puzzle(page, 1)
    assert page.evaluate("'oldPage' in window") is False


def test_a_page_that_cannot_draw_a_message_says_so_and_comes_back(in_game):
    line = Line()
    page, _ = in_game(line.attach, script="reportError = () => {}")
    line.rewrite = lambda frame: frame | {"me": {"player": "p2"}}
    line.socket.close(code=1012)
    expect(page.get_by_role("heading", name="Something went wrong")).to_be_visible()
    line.rewrite = lambda frame: frame
    button(page, "Try again").click()
    on_puzzle(page, 1)
