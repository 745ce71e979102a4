"""Every screen and dialog at 320 px and with text at 150% and 200%, in English and German.

A new screen is one `look.check(name, selector)`, and a new dialog one `look.check_dialog(button)`.
The pages run without the script APIs that Safari 15.4 lacks.
"""

import pytest

from tests.browser.worldle.player import KENYA, Player, wait_for_geo
from tests.dictionary.pinning import pin_word
from tests.geo.pinning import pin_daily
from tests.support.browser import AS_SAFARI_15
from tests.support.browser_rooms import (
    button,
    host_from_home,
    join,
    more_options,
    on_puzzle,
    type_place,
    type_words,
    use_list,
)
from tests.support.busy_room import WORDS
from tests.support.days import pass_days
from tests.support.small_screens import SmallScreens
from tests.support.stack import Stack

pytestmark = pytest.mark.browsers

NAME, RIVAL, THIRD = "Maximiliane Schröder", "Konstantinos", "Ann-Kathrin"


def test_the_screens_before_a_game(visit, bots):
    page = visit("/", script=AS_SAFARI_15)
    with SmallScreens(page, also=["es"]) as look:  # the longest name of a mode
        look.check("home", ".home")
        for opener in ("Help", "Settings", "Host a room"):
            look.check_dialog(opener)
        for path in ("help", "credits", "nowhere"):
            page.goto(f"/{path}")
            look.check(path, "main")
        page.goto(bots().path)
        look.check("join", "form .code")
        join(page, NAME)
        look.check("guest's lobby", ".lobby")

        page.goto("/")
        button(page, "Solo options").click()
        look.check("solo set-up", ".solo-setup")

        page.goto("/")
        code = host_from_home(page, NAME)
        page.request.post(f"/api/rooms/{code}/players", data={"name": RIVAL})
        look.check("host's lobby", f".members >> text={RIVAL}")
        for opener in (f"Manage {RIVAL}", "Change your name"):
            look.check_dialog(opener)
        button(page, "Use your own list").click()
        page.get_by_role("dialog").get_by_role("textbox").first.fill("share\nplant\nplanne")
        look.check("own list", ".list-problems")
        page.keyboard.press("Escape")
        page.get_by_role("radio", name="Worldle").check()
        more_options(page)
        look.check("geography lobby", "text=Regions")
        button(page, "Projector view").click()
        look.check("projector's lobby", ".welcome")


def test_the_screens_of_a_word_game(visit, bots):
    room = bots(name=RIVAL, mode="survival", minutes=60, answers=WORDS[:12])
    third = room.guest(THIRD)
    page = join(visit(room.path, script=AS_SAFARI_15), NAME)
    with SmallScreens(page) as look:
        room.host.do("start")
        room.host.guess(*WORDS[:7])
        third.guess(WORDS[1], WORDS[0])
        on_puzzle(page, 1)
        type_words(page, WORDS[1], WORDS[0])
        on_puzzle(page, 2)
        look.check("word play", ".verdict")
        type_words(page, *WORDS[1:10])
        on_puzzle(page, 11)
        look.check("word play with the widest header", ".verdict")
        for opener in ("Skip", "Leaderboard", "Room menu"):
            look.check_dialog(opener)
        button(page, "Room menu").click()
        button(page, "Projector view").click()
        look.check("projector's game", ".lanes .avatar")
        room.host.do("end")
        look.check("projector's results", ".finale .steps")
        button(page, "Close projector view").click()
        look.check("word results", ".results .podium")
        look.check_dialog(WORDS[0].upper(), ".reviewed")


def test_the_screens_of_a_geography_blitz(visit, bots):
    room = bots(name=RIVAL, game="geo", mode="blitz", seconds=300, answers=["KE", "CF", "LI"])
    page = join(visit(room.path, script=AS_SAFARI_15), NAME)
    with SmallScreens(page) as look:
        room.host.do("start")
        room.host.do("end")
        room.host.do("rematch")
        room.host.do("configure", settings={"answers": ["KE", "CF", "LI"]})
        room.host.do("start")
        on_puzzle(page, 1)
        type_place(page, "Liechtenstein")
        look.check("geography play", ".guess")
        type_place(page, "Kenya")
        look.check("waiting for the others", ".standings.resting")
        room.host.do("end")
        look.check("geography results and series", "h2:text-is('Series')")
        look.check_dialog("Kenya", ".map-dot")
        room.host.do("transfer_host", player="p2")
        look.check("host's results", ".dock .primary")
        button(page, "Play again").click()
        room.absent_guest(THIRD)
        look.check("second lobby", f".members >> text={THIRD}")
        look.check_dialog("Remove those who are away")
        button(page, "Past games").click()
        look.check("past games", ".past-game")
        look.check_dialog("Game 2", ".past .ranking")
        page.context.new_page().goto(room.path)
        look.check("playing elsewhere", ".alone")


def test_the_screens_of_a_league(visit, stack):
    page = visit("/", script=AS_SAFARI_15)
    code = host_from_home(page, NAME, "Host a geography room")
    with SmallScreens(page) as look:
        page.get_by_role("radio", name="Play over days").check()
        look.check("homework's lobby", ".schedule")
        page.get_by_role("radio", name="League").check()
        use_list(page, "Liechtenstein\nKenya")
        more_options(page)
        page.get_by_label("Teams", exact=True).select_option("4")
        button(page, "Start the league").click()
        page.request.post(f"/api/rooms/{code}/players", data={"name": RIVAL})
        look.check("league's play", ".closing-date")
        look.check_dialog("Open until", ".progress-table")
        type_place(page, "Liechtenstein")
        look.check("league's overview", "main .own-puzzles")
        button(page, "Room menu").click()
        button(page, "Projector view").click()
        look.check("projector's league", ".open-wall .progress-table")
        pass_days(stack, code)
        page.goto("/")
        look.check("home with an open room", ".open-rooms .due")


def test_the_screens_of_the_daily(visit, tmp_path):
    # A system of its own, in which no other test has drawn today's answer yet.
    with Stack(tmp_path).start(("geo", "dictionary", "gateway")) as stack:
        pin_word(stack, "en", KENYA, "crane")
        pin_daily(stack, KENYA, "KE")
        stack.one("gateway").wait_listening()
        wait_for_geo(stack)
        player = Player(visit(None, base_url=stack.url, script=AS_SAFARI_15, timezone_id="UTC"))
        player.set_clock(KENYA, "12:00")
        look_at_the_daily(player)


def look_at_the_daily(player):
    page = player.page
    page.goto("/worldle")
    with SmallScreens(page) as look:
        look.check("daily's help", "dialog[open]")
        player.escape()
        player.input.fill("sa")
        look.check("daily's suggestions", "[role=option]")
        player.guess("Liechtenstein", "Bosnia and Herzegovina", "Kenya")
        look.check("daily's result", ".worldle-result")
        for opener in ("Stats", "Settings", "Flag bonus", "Capital bonus"):
            look.check_dialog(opener)
        page.goto("/worldle/practice")
        look.check("practice", ".silhouette")
        page.goto("/word/en")
        player.escape()
        look.check("daily word", ".keyboard")
        page.keyboard.type("mummy\ncrane\n")
        look.check("daily word's result", ".coach")
