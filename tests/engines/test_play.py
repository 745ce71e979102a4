"""Whole games in WebKit, in today's Firefox, and in one that is as old as iOS 15."""

from datetime import date

from tests.engines.tab import DESKTOP, LANDSCAPE, PHONE
from tests.geo.pinning import pin_daily

JUDGED = ".word-board .tile[data-colour]"
FIELD = "main [role=combobox]"


def test_a_word_room(tab, bots):
    room = bots(name="Konstantinos", answers=["share", "plant"])
    tab.open("/")
    tab.check("home", ".home")
    tab.open(room.path)
    tab.enter("form input", "Maximiliane Schröder")
    for size in (DESKTOP, PHONE):
        tab.resize(size)
        tab.check(f"lobby-{size[0]}", ".members li")
        tab.check_qr(room.path, ".invitation")

    room.host.do("start")
    room.host.guess("tears", "share")
    tab.find(".tiles.current")
    for key in (*"TEARS", "Enter"):
        tab.press(key)
    tab.wait_for_count(JUDGED, 5)
    for size in (LANDSCAPE, DESKTOP, PHONE):
        tab.resize(size)
        tab.check(f"play-{size[0]}", JUDGED)
        tab.check_board()

    tab.press("Room menu")
    tab.check("menu", "dialog .members")
    tab.check_qr(room.path, "dialog .invitation")
    tab.press("Projector view")
    for size in (DESKTOP, PHONE):
        tab.resize(size)
        tab.check(f"projector-{size[0]}", ".lanes .avatar")
        tab.check_qr(room.path, ".join-note")
    tab.press("Close projector view")

    tab.enter(".word-board", "share")
    tab.sees("Puzzle 2 of 2")
    tab.enter(".word-board", "plant")
    tab.check("done", ".standings.resting")
    room.host.guess("tears", "plant")
    tab.check("results", ".ranking")
    tab.sees("You win!")
    tab.press("SHARE")
    tab.check("review", ".reviewed")


def test_a_room_hosted_for_a_projector(tab):
    tab.open("/")
    tab.press("Host a room")
    tab.enter("dialog input:not([type=checkbox])", "Ms Okafor")
    tab.check("lobby", ".stepper")
    path = tab.run("return location.pathname")
    tab.press("Projector view")
    for size in (PHONE, DESKTOP):
        tab.resize(size)
        tab.check(f"welcome-{size[0]}", ".welcome")
        tab.check_qr(path, ".welcome")


def test_a_geography_room(tab, bots):
    room = bots(game="geo", answers=["KE", "CF"])
    tab.open(room.path)
    tab.enter("form input", "Ada")
    tab.find(".lobby")
    room.host.do("start")
    tab.enter(FIELD, "Egypt")
    tab.check("play", ".guess")
    tab.check_shape()
    tab.enter(FIELD, "Kenya")
    tab.sees("Puzzle 2 of 2")
    room.host.do("end")
    tab.check("results", ".ranking")
    tab.sees("You win!")
    tab.press("Kenya")
    tab.check("review", ".map-dot")


def test_a_daily(tab, stack):
    # The day after too, in case midnight passes.
    for later in (0, 1):
        pin_daily(stack, date.fromordinal(date.today().toordinal() + later), "KE")
    tab.open("/worldle")
    tab.check("help", "dialog[open]")
    tab.close_dialog()
    tab.enter(FIELD, "Egypt")
    tab.check("play", "main .guess")
    tab.check_shape()
    tab.enter(FIELD, "Kenya")
    tab.check("result", ".worldle-result .map-dot")
    tab.driver.refresh()
    tab.sees("Found in 2 guesses")
    tab.press("Flag bonus")
    tab.check("bonus", ".bonus-options")
    tab.close_dialog()
    tab.press("Stats")
    tab.check("stats", "dialog dl")


def test_practice_starts_at_the_first_press(tab):
    tab.open("/worldle/practice")
    tab.close_dialog()
    tab.find(".practice-plan").click()
    tab.check("choices", "dialog[open] fieldset")
    tab.find("dialog[open] [type=checkbox]").click()
    tab.press("Start")
    tab.wait_for_count("dialog[open]", 0)
    tab.sees("Outlines · South America")
