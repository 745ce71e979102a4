"""Every screen fits, and passes axe in both themes."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, LANDSCAPE, PHONE, check_accessible, clipped, overflow
from tests.support.browser_dialogs import close_dialogs
from tests.support.browser_rooms import (
    MISSES,
    button,
    host_from_home,
    join,
    judged_rows,
    more_options,
    on_puzzle,
    projected_ranking,
    ranking,
    type_place,
    type_words,
)
from tests.support.busy_room import WORDS

LONG_NAME = "W" * 20
NARROWEST = {"width": 320, "height": 568}
DESKTOP_AT_200_PERCENT = {"width": 640, "height": 400}


def check(page, shown):
    expect(page.locator(shown).first).to_be_visible()
    assert overflow(page)[0] == 0
    check_accessible(page)


def check_dialog(page, opener, shown="dialog"):
    before = page.locator("dialog").count()
    button(page, opener).click()
    check(page, shown)
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(before)


def test_the_pages_before_a_game(visit):
    page = visit("/", viewport=NARROWEST)
    check(page, ".home")
    page.set_viewport_size(LANDSCAPE)
    expect(button(page, "Host a room")).to_be_in_viewport()
    page.set_viewport_size(NARROWEST)
    for opener in ("Help", "Settings", "Host a room"):
        check_dialog(page, opener)
    page.get_by_role("link", name="Help").click()
    assert page.reload().ok
    check(page, "text=Playing together")
    page.go_back()
    page.get_by_role("link", name="Credits").click()
    check(page, "text=not affiliated")
    page.goto("/no/such/page")
    check(page, "text=Page not found")
    page.goto("/")
    code = host_from_home(page, LONG_NAME)
    guest = visit(f"/r/{code}", viewport=NARROWEST)
    check(guest, "text=Your name")
    guest.keyboard.type("مريم\n")
    check(guest, ".lobby")
    check_dialog(page, "Manage مريم")
    button(page, "Use your own list").click()
    page.get_by_role("textbox").fill("share\nplant\nplanne")
    check(page, ".list-problems")
    expect(page.locator(".list-problems")).to_contain_text(re.compile("Perhaps .*PLANE"))
    page.keyboard.press("Escape")
    page.get_by_role("radio", name="Worldle").check()
    more_options(page)
    check(page, "text=Regions")
    button(page, "Projector view").click()
    page.set_viewport_size(DESKTOP)
    check(page, ".welcome")


def test_the_pages_of_a_word_game(in_game):
    page, room = in_game(settings={"mode": "survival", "name": LONG_NAME})
    room.host.guess("tears")
    type_words(page, "tears")
    check(page, ".tile[data-colour]")
    for opener in ("Skip", "Room menu"):
        check_dialog(page, opener)
    expect(page.locator(".button.rivals > .icon")).to_be_in_viewport()
    page.locator(".rivals").click()
    check(page, "dialog .leaderboard")
    page.keyboard.press("Escape")
    button(page, "Settings").click()
    page.get_by_label("High contrast").check()
    page.keyboard.press("Escape")
    type_words(page, *MISSES[:5])
    check(page, ".standings.resting")
    expect(page.locator(".keyboard")).to_be_hidden()
    button(page, "Room menu").click()
    button(page, "Projector view").click()
    check(page, ".lanes .avatar")
    size = page.viewport_size
    page.set_viewport_size(DESKTOP)
    # A runner stands half outside each end of the track.
    track, runner = (
        page.locator(part).first.bounding_box() for part in (".track", ".track .avatar")
    )
    assert track["width"] + runner["width"] > 600
    page.set_viewport_size(size)
    room.host.guess("share")
    room.host.do("end")
    check(page, ".finale .steps")
    button(page, "Close projector view").click()
    check(page, ".results .podium")
    check_dialog(page, "SHARE", ".reviewed")


def test_the_pages_of_a_geography_game(in_game):
    page, room = in_game(settings={"game": "geo", "answers": ["KE", "GS"]})
    type_place(page, "egypt")
    check(page, ".guess")
    room.host.do("end")
    check(page, "h2:text-is('Nobody solved one')")
    expect(page.locator(".podium")).to_have_count(0)
    # Level on points, so the page names what parted them. Nobody ran out of time.
    expect(page.get_by_text("Ties: more solved, fewer guesses")).to_be_visible()
    expect(page.locator("[aria-current=true] .mark").first).to_have_accessible_name("Unfinished")
    check_dialog(page, "Kenya", ".map-dot")


def test_the_pages_of_an_open_game_of_60(bots, visit):
    room = bots(name=LONG_NAME, days=3, teams=4, answers=["share", "plant"])
    room.host.do("start")
    room.host.guess("share")
    page = visit(room.path, viewport=NARROWEST)
    check(page, "text=Open until")
    join(page, "Ms Lee")
    check(page, ".closing-date")
    page.get_by_role("button", name="Open until").click()
    check(page, "dialog .progress-table")
    bar, points = (page.locator(f".progress-table {part}").first for part in (".bar", ".points"))
    assert bar.bounding_box()["x"] < points.bounding_box()["x"]
    close_dialogs(page)

    wall = visit(f"{room.path}/projector", viewport=DESKTOP)
    rows = wall.locator(".progress-table li")
    expect(rows).to_have_count(2)
    assert wall.locator(".people").evaluate("box => box.scrollHeight - box.clientHeight") <= 1
    for number in range(58):
        room.absent_guest(f"Pupil {number}")
    expect(rows).to_have_count(60)
    check(wall, "text=more below")
    assert overflow(wall) == (0, 0)
    # Those who are out of sight are the last, not the foot of each column.
    tops = rows.evaluate_all("rows => rows.map((row) => row.offsetTop)")
    assert tops == sorted(tops)
    expect(rows.nth(27)).to_be_in_viewport()


@pytest.mark.parametrize("game", ["word", "geo"])
def test_the_game_fits_small_screens_without_scrolling_in_german_too(in_game, game):
    answers = {"word": ["share", "plant"], "geo": ["GS", "KE"]}[game]
    page, _ = in_game(settings={"game": game, "answers": answers, "name": LONG_NAME})
    button(page, "Skip").click()
    on_puzzle(page, 2)
    if game == "word":
        type_words(page, *MISSES[:5])
        expect(judged_rows(page)).to_have_count(5)
    else:
        for count, place in enumerate(["Central African", "Bosnia", "UAE", "Peru", "Fiji"], 1):
            type_place(page, place)
            expect(page.locator(".guess")).to_have_count(count)
    button(page, "Settings").click()
    page.get_by_label("Language").select_option("de")
    button(page, "Schließen").click()
    parts = {"word": [".word-board > div", ".keyboard"], "geo": [".silhouette", ".guesses"]}[game]
    for size in (PHONE, LANDSCAPE, DESKTOP_AT_200_PERCENT):
        page.set_viewport_size(size)
        assert overflow(page) == (0, 0), size
        for part in (*parts, ".timer", ".own-place"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("words", [15, 50])
def test_the_results_show_whole_names_and_every_try_on_a_phone(in_game, words):
    page, room = in_game(settings={"answers": WORDS[:words], "name": "Maximiliane Schröder"})
    room.host.guess(WORDS[0])
    room.host.do("end")
    expect(page.locator(".mark")).to_have_count(2 * words)
    for size in (PHONE, NARROWEST, DESKTOP):
        page.set_viewport_size(size)
        assert clipped(page, ".table, .table bdi") == [], size
    assert clipped(page, ".podium bdi") == []


def test_no_silhouette_shows_around_the_leaderboard_of_a_player_who_is_done(in_game):
    page, _ = in_game(settings={"game": "geo", "answers": ["KE"]})
    type_place(page, "kenya")
    expect(page.locator(".standings")).to_be_visible()
    expect(page.locator(".silhouette")).to_be_hidden()
    page.set_viewport_size(DESKTOP)
    expect(page.locator(".silhouette")).to_be_visible()


def test_tiles_keys_and_rivals_colours_differ_in_shape_too(in_game):
    page, room = in_game()
    room.host.guess("tears")
    type_words(page, "tears")
    shape = "(node) => ['borderRadius', 'scale'].map((p) => getComputedStyle(node)[p]).join()"
    for part in (".tile", ".key", ".rival .pip"):
        shapes = {page.locator(f"{part}[data-colour='{c}']").first.evaluate(shape) for c in "gy-"}
        assert len(shapes) == 3, part


def test_a_leaderboard_of_200_keeps_your_row_in_sight_and_redraws_only_what_changed(in_game):
    page, room = in_game(viewport=DESKTOP)
    for number in range(198):
        room.absent_guest(f"Pupil {number}")
    board = page.locator(".leaderboard")
    rows, own = board.get_by_role("listitem"), board.locator("[aria-current=true]")
    expect(rows.first).to_have_attribute("aria-setsize", "200")
    assert rows.count() < 50
    type_words(page, "crane")
    expect(own.locator(".place")).to_have_text("200")
    expect(own).to_be_in_viewport()
    assert overflow(page) == (0, 0)

    page.evaluate("""() => {
        window.touched = new Set();
        new MutationObserver((changes) => changes.forEach(({target}) =>
            touched.add((target.closest ? target : target.parentElement).closest("li"))
        )).observe(document.querySelector(".leaderboard"),
            {subtree: true, childList: true, characterData: true, attributes: true});
    }""")
    type_words(page, "slate")
    expect(own.get_by_label("green, grey, green, grey, green")).to_be_visible()
    assert page.evaluate("touched.size") == 1

    type_words(page, "share")
    expect(rows.first).to_contain_text("Ada")
    board.evaluate("list => { list.scrollTop = list.scrollHeight }")
    expect(board.locator("[aria-posinset='200']")).to_be_in_viewport()
    expect(own).to_be_in_viewport()

    button(page, "Room menu").click()
    button(page, "Projector view").click()
    expect(page.locator(".pack i")).to_have_count(192)

    room.host.do("end")
    assert len(projected_ranking(page)) == 40
    for left in (160, 120, 80, 40):
        button(page, f"and {left} more").click()
    expect(page.get_by_role("button", name=re.compile(r"and \d+ more"))).to_have_count(0)
    expect(page.locator(".place-list li")).to_have_count(40)
    expect(page.locator(".place-list li").last).to_be_in_viewport(ratio=0.99)
    button(page, "Close projector view").click()
    assert len(ranking(page)) == 200
    more = page.get_by_role("button", name=re.compile(r"1\d\d more below"))
    more.evaluate("button => button.scrollIntoView({block: 'end'})")
    expect(page.locator("tbody tr").first).to_be_in_viewport()
    more.click()
    expect(page.locator("tbody tr").first).not_to_be_in_viewport()
    page.locator(".table").evaluate("table => { table.scrollTop = table.scrollHeight }")
    button(page, "Back to the top").click()
    expect(page.locator("tbody tr").first).to_be_in_viewport()
