"""The released pages in Chromium: what they saved, and how they go on when they are left open.

One `sixtries serve` is replaced by this code on the same port and data folder. The release's own
helpers drive its pages, and today's helpers drive today's.
"""

import json
import re
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import browser  # noqa: F401
from tests.browser.worldle.player import Player
from tests.support import browser_rooms as rooms
from tests.support.browser import DESKTOP, Visitors
from tests.support.command import Serve
from tests.support.stack import free_port
from tests.upgrade import release
from tests.upgrade.losses import losses
from tests.upgrade.solo import PLACES, played_out

pytestmark = pytest.mark.timeout(400)

TODAY = datetime.now(UTC).date()
YESTERDAY = TODAY - timedelta(days=1)
LISTS = {"Host a geography room": "1. Kenya\n2. Holland", "Host a room": "share\nplant\nrobot"}


def released_rooms():
    return release.module("tests/support/browser_rooms.py")


def released_player(page):
    return release.module("tests/browser/worldle/player.py").Player(page)


def solution(url, path):
    """The answer's name, and some wrong names."""
    answer = played_out(url + path)[1]["answer"]
    return answer["name"], [name for name, code in PLACES.items() if code != answer["code"]]


def saves(page):
    stored = page.evaluate("({...localStorage})")
    return {key: json.loads(text) for key, text in stored.items() if key.startswith("sixtries.")}


def at_the_daily(visit, player=released_player, day=TODAY, **options):
    ada = player(visit(None, timezone_id="UTC", **options))
    ada.set_clock(day, "12:00")
    ada.page.goto("/worldle")
    ada.escape()
    return ada


def save_solo_rounds(visit, url, folder):
    """A won day with a bonus pick, a day under way, and two practice rounds, one under way."""
    ada = at_the_daily(visit, day=YESTERDAY)
    answer, wrong = solution(url, f"/api/daily/{YESTERDAY}")
    ada.guess(wrong[0], answer)
    if (bonus := ada.page.locator(".worldle-bonus button")).count():  # not every place has one
        bonus.first.click()
        ada.page.locator(".bonus-option").first.click()
        expect(ada.page.locator(".bonus-option.check")).to_be_visible()
    ada.set_clock(TODAY, "12:00")

    def practice_solution():
        expect(ada.input).to_be_visible()
        practice = saves(ada.page)["sixtries.worldle"]["data"]["practice"]
        return solution(url, f"/api/practice/{practice['id']}")

    ada.page.goto("/worldle/practice")
    ada.guess(practice_solution()[0])
    ada.press("Next country")
    practice_answer, wrong = practice_solution()
    ada.guess(wrong[0])

    ada.page.goto("/worldle")
    daily_answer, wrong = solution(url, f"/api/daily/{TODAY}")
    ada.guess(*wrong[:2])
    ada.press("Settings")
    for choice in ("Miles", "Dark", "High contrast", "AZERTY", "Rotate shape"):
        ada.dialog.get_by_label(choice).check()
    ada.escape()
    ada.press("Stats")
    with ada.page.expect_download() as download:
        ada.press("Export")
    download.value.save_as(folder / "export.json")
    ada.escape()
    saved = SimpleNamespace(
        context=ada.page.context,
        export=folder / "export.json",
        answers=(daily_answer, practice_answer),
        names=ada.names.all_text_contents(),
        figures=[ada.figures(section) for section in ("Daily", "Practice")],
        saves=saves(ada.page),
    )
    ada.page.close()
    return saved


def save_seats_and_lists(visit):
    """A teacher with a geography room in its lobby and a word game under way."""
    old, page, codes = released_rooms(), visit(None, viewport=DESKTOP), []
    for opener, text in LISTS.items():
        page.goto("/")
        codes.append(old.host_from_home(page, "Ms Ada", opener))
        old.use_list(page, text)
    old.button(page, "Start game").click()
    old.on_puzzle(page, 1)
    old.type_words(page, "crane")
    expect(old.judged_rows(page)).to_have_count(1)
    saved = SimpleNamespace(context=page.context, codes=codes, saves=saves(page))
    page.close()
    return saved


def leave_open(visit, url):
    old = released_rooms()
    ada = visit("/")
    code = old.host_from_home(ada, "Ada")
    old.use_list(ada, "share, plant")
    ben = old.join(visit(f"/r/{code}"), "Ben")
    old.button(ada, "Start game").click()
    old.on_puzzle(ada, 1)
    old.type_words(ada, "crane")
    expect(old.judged_rows(ada)).to_have_count(1)
    at_the_door = visit(f"/r/{code}")
    expect(at_the_door.get_by_label("Your name")).to_be_visible()

    lobby = visit("/")
    old.host_from_home(lobby, "Di", "Host a geography room")
    daily = at_the_daily(visit)
    daily.guess(solution(url, f"/api/daily/{TODAY}")[1][0])
    home = visit("/")
    expect(old.button(home, "Host a room")).to_be_visible()

    left = {"ada": ada, "ben": ben, "cy": at_the_door, "lobby": lobby, "daily": daily.page}
    for page in left.values():
        page.evaluate("window.released = true")
    return SimpleNamespace(**left, home=home)


def never_reloaded(*pages):
    return all(page.evaluate("window.released") for page in pages)


@pytest.fixture(scope="module")
def upgraded(browser, tmp_path_factory):  # noqa: F811
    folder, port = tmp_path_factory.mktemp("pages"), free_port()
    with ExitStack() as held:
        with Serve(folder, program=release.SIXTRIES, port=port) as old:
            visit = held.enter_context(Visitors(browser, old.url)).visit
            solo = save_solo_rounds(visit, old.url, folder)
            teacher = save_seats_and_lists(visit)
            left_open = leave_open(visit, old.url)
        # Typed while no server runs.
        released_rooms().type_words(left_open.ben, "shore")
        with Serve(folder, port=port) as new:
            yield SimpleNamespace(
                url=new.url, visit=visit, solo=solo, teacher=teacher, open=left_open
            )
        assert "Traceback" not in new.output


def test_a_word_game_left_open_is_played_to_its_results(upgraded):
    old, left = released_rooms(), upgraded.open
    expect(old.judged_rows(left.ben)).to_have_text(["shore"])
    old.join(left.cy, "Cy")
    for page in left.ben, left.ada, left.cy:
        for number, word in enumerate(["share", "plant"], 1):
            old.on_puzzle(page, number)
            old.type_words(page, word)
        expect(old.button(page, "Skip")).to_have_count(0)
    for page in left.ada, left.ben, left.cy:
        assert old.ranking(page) == [(1, "Cy", 12), (2, "Ben", 11), (3, "Ada", 11)]
    with left.ada.expect_download() as download:
        left.ada.get_by_role("button", name="CSV").click()
    assert download.value.path().read_text().splitlines()[1] == "1,Cy,12,2,2,1,1"
    left.ben.locator(".answers button").first.click()
    expect(left.ben.get_by_role("dialog")).to_contain_text("shore", ignore_case=True)
    old.button(left.ada, "Play again").click()
    expect(old.button(left.ada, "Start game")).to_be_visible()
    assert never_reloaded(left.ada, left.ben, left.cy)


def test_a_geography_lobby_left_open_reads_a_list_and_plays_it(upgraded):
    old, page = released_rooms(), upgraded.open.lobby
    old.button(page, "Use your own list").click()
    page.get_by_role("dialog").get_by_role("textbox").fill("Kenya\nAtlantis\nHolland")
    expect(page.locator(".list-problems")).to_contain_text("Atlantis")
    page.get_by_role("dialog").locator(".primary").click()
    old.button(page, "Start game").click()
    old.on_puzzle(page, 1)
    old.type_place(page, "egypt")
    expect(page.locator(".guess")).to_contain_text("3,084 km")
    old.type_place(page, "kenya")
    old.on_puzzle(page, 2)
    old.type_place(page, "netherlands")
    expect(page.locator(".score dd")).to_have_text(["11", "2", "3"])
    assert never_reloaded(page)


def test_a_daily_left_open_is_won(upgraded):
    ada = released_player(upgraded.open.daily)
    answer, _ = solution(upgraded.url, f"/api/daily/{TODAY}")
    ada.guess(answer)
    expect(ada.result.get_by_role("heading")).to_have_text(f"Found in 2 guesses {answer}")
    expect(ada.page.locator(".map-dot").first).to_be_attached()
    assert ada.figures()["Current streak"] == "1"
    assert never_reloaded(ada.page)


def test_a_home_page_left_open_gets_to_a_game_whose_files_have_gone(upgraded):
    page = upgraded.open.home
    page.locator("a[href$='/worldle']").click()
    expect(page.locator(".silhouette").first).to_be_attached()


def test_the_daily_and_practice_saves_and_the_settings_open_whole(upgraded):
    solo = upgraded.solo
    ada = Player(solo.context.new_page())
    ada.page.goto("/worldle")
    expect(ada.names).to_have_text(solo.names)
    expect(ada.rows.first).to_contain_text(re.compile(r"\d\smi"))
    assert losses(solo.figures, [ada.figures(section) for section in ("Daily", "Practice")]) == []
    ada.press("Settings")
    for choice in ("Miles", "Dark", "High contrast", "Rotate shape"):
        expect(ada.dialog.get_by_label(choice)).to_be_checked()
    ada.escape()
    assert losses(solo.saves, saves(ada.page)) == []

    ada.guess(solo.answers[0])
    assert ada.figures()["Current streak"] == "2"
    ada.page.goto("/worldle/practice")
    expect(ada.rows).to_have_count(1)
    ada.guess(solo.answers[1])
    assert ada.figures("Practice")["Wins"] == "2"
    assert not [key for key in saves(ada.page) if ".backup" in key]


def test_the_export_file_opens_whole_on_a_new_phone(upgraded):
    solo = upgraded.solo
    ada = at_the_daily(upgraded.visit, Player, locale="en-US")  # for miles: settings stay behind
    ada.press("Stats")
    ada.dialog.locator("[type=file]").set_input_files(solo.export)
    expect(ada.names).to_have_text(solo.names)
    ada.escape()
    assert losses(solo.figures, [ada.figures(section) for section in ("Daily", "Practice")]) == []
    exported = json.loads(solo.export.read_text())["data"]
    assert len(exported["days"]) == 2
    assert losses(exported, saves(ada.page)["sixtries.worldle"]["data"]) == []


def test_the_seats_the_name_and_the_hosts_lists_open_whole(upgraded):
    teacher = upgraded.teacher
    geo_room, word_room = teacher.codes
    page = teacher.context.new_page()
    page.goto("/")
    page.locator(f"a[href$='/r/{word_room}']").click()
    expect(rooms.judged_rows(page)).to_have_text(["crane"])
    rooms.type_words(page, "share")
    rooms.on_puzzle(page, 2)

    page.goto(f"/r/{geo_room}")
    expect(rooms.button(page, "Start game")).to_be_visible()
    for opener, text in LISTS.items():
        page.goto("/")
        rooms.button(page, opener).click()
        expect(page.get_by_label("Your name")).to_have_value("Ms Ada")
        rooms.button(page, "Create room").click()
        rooms.button(page, "Use your own list").click()
        expect(page.get_by_role("dialog").locator("textarea")).to_have_value(text)
    assert not [key for key in saves(page) if ".backup" in key]
