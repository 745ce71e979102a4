"""A link that stalls: keys stay with their board, and the player is told."""

from playwright.sync_api import expect

from tests.support.browser import check_accessible
from tests.support.browser_line import Line
from tests.support.browser_rooms import (
    MISSES,
    button,
    judged_rows,
    on_puzzle,
    sent_rows,
    told,
    type_words,
    typed_row,
)

SLOW = "The connection is slow"


def sent(line):
    """Each guess once, though a new connection repeats it."""
    once = {guess["id"]: guess for guess in line.guesses}.values()
    return [(guess["match"], guess["round"], guess["text"]) for guess in once]


def on_clean_puzzle(page, number):
    """A letter typed now is alone on the board."""
    on_puzzle(page, number)
    page.keyboard.type("z")
    expect(page.locator(".word-board > div")).to_have_text("z")
    page.keyboard.press("Backspace")


def test_keys_typed_in_a_stall_never_reach_the_next_puzzle(in_game):
    line = Line()
    answers = ["share", "plant", "robot", "tiger"]
    page, room = in_game(line.attach, settings={"answers": answers})

    line.stall()
    page.keyboard.type("share\nshare\n")
    told(page, "That word is already on its way")
    page.keyboard.type("slate\nmo")
    expect(sent_rows(page)).to_have_text(["share", "slate"])
    expect(typed_row(page)).to_have_text("mo")
    line.restore()
    on_clean_puzzle(page, 2)
    assert sent(line) == [(1, 0, "share")]
    assert page.locator(".toasts p").count() == 0

    type_words(page, *MISSES[:5], MISSES[0])
    told(page, "You already tried that")
    expect(typed_row(page)).to_have_text("")
    line.stall()
    page.keyboard.type(f"{MISSES[5]}\nrobot\n")
    line.restore()
    on_clean_puzzle(page, 3)
    assert sent(line)[1:] == [(1, 1, word) for word in MISSES]

    expect(button(page, "Skip")).to_be_enabled()
    line.stall()
    button(page, "Skip").click()
    page.keyboard.type("tiger\nslate\n")
    line.restore()
    on_clean_puzzle(page, 4)
    assert sent(line)[7:] == [(1, 2, "tiger")]

    line.stall()
    page.keyboard.type("crane\nshare\n")
    room.host.do("end")
    room.host.do("rematch")
    room.host.do("configure", settings={"answers": answers})
    room.host.do("start")
    room.host.guess("moist")
    line.restore()
    on_clean_puzzle(page, 1)
    assert sent(line)[8:] == [(1, 3, "crane")]


def test_a_blitz_round_that_ends_in_a_stall_takes_its_keys_along(in_game):
    line = Line()
    page, room = in_game(line.attach, settings={"mode": "blitz", "seconds": 300})
    line.deaf = True
    page.keyboard.type("share\nplant\npl")
    room.host.guess("share", "crane")
    # The page learns of the new round before it gets the reply to its guess.
    line.mend()
    on_clean_puzzle(page, 2)
    type_words(page, "slant")
    expect(judged_rows(page)).to_have_text(["slant"])
    assert sent(line) == [(1, 0, "share"), (1, 1, "slant")]


def test_any_slow_command_has_a_sign_within_two_seconds(in_game):
    line = Line()
    page, _ = in_game(
        lambda page: (line.attach(page), page.clock.install()), settings={"mode": "survival"}
    )
    sign = page.get_by_text(SLOW)

    line.stall()
    page.keyboard.type("share\n")
    button(page, "Skip").click()
    expect(page.get_by_role("dialog").get_by_text(SLOW)).to_be_visible()
    check_accessible(page)
    line.restore()
    # The question was about the puzzle that has now been solved.
    expect(page.get_by_role("dialog")).to_have_count(0)
    on_puzzle(page, 2)
    expect(sign).to_have_count(0)

    button(page, "Skip").click()
    line.stall()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    button(page, "Give up").click()
    expect(button(page, "Skip")).to_be_disabled()
    page.clock.run_for(1900)
    expect(sign).to_be_visible()
    line.restore()
    page.clock.resume()
    expect(page.get_by_text("You are out")).to_be_attached()
    expect(sign).to_have_count(0)
