"""People are told in words what happened to them and to the room."""

import re

from playwright.sync_api import expect

from sixtries_room import keys
from tests.support.browser import DESKTOP
from tests.support.browser_dialogs import confirm, from_menu
from tests.support.browser_rooms import (
    Bots,
    button,
    host_from_home,
    join,
    on_puzzle,
    told,
    type_place,
    type_words,
)
from tests.support.stack import Stack, wait_until


def test_handing_over_renaming_removing_and_leaving(visit):
    ada = visit("/")
    code = host_from_home(ada, "Ada")
    ben = visit(f"/r/{code}")
    ben.get_by_label("Your name").fill("ADA")
    button(ben, "Join").click()
    expect(ben.get_by_role("alert")).to_contain_text("Someone here has that name")
    join(ben, "Bne")
    button(ben, "Change your name").click()
    ben.get_by_role("textbox").fill("ada")
    button(ben, "Save").click()
    expect(ben.get_by_role("alert")).to_contain_text("Someone here has that name")
    ben.get_by_role("textbox").fill("Ben")
    ben.keyboard.press("Enter")

    button(ada, "Manage Ben").click()
    button(ada, "Make host").click()
    expect(ada.get_by_text("Waiting for the host to start")).to_be_visible()
    told(ada, re.compile("Ben. is the host now"))
    told(ben, "The host handed over. You are the host now.")

    button(ben, "Manage Ada").click()
    button(ben, "Remove from room").click()
    expect(ada.locator(".lobby")).to_be_visible()
    confirm(ben, "Remove from room")
    told(ben, re.compile("Ada. was removed"))
    expect(ada.get_by_role("alert")).to_have_text("The host removed you from this room.")
    button(ada, "Join again").click()
    join(ada, "Ada")
    expect(ben.locator(".members bdi")).to_have_text(["Ben", "Ada"])

    from_menu(ben, "Leave room", warning="Another player becomes the host")
    expect(button(ben, "Host a room")).to_be_visible()
    expect(ben.get_by_role("link", name="Back to room")).to_have_count(0)
    told(ada, "The host left. You are the host now.")
    expect(button(ada, "Start game")).to_be_visible()


def test_an_absent_host(visit, stack):
    ada = visit("/")
    code = host_from_home(ada, "Ada", playing=False)
    ben = join(visit(f"/r/{code}"), "Ben")
    ada.goto("/help")
    expect(ben.locator(".dock")).to_contain_text("away, and only the host can start")
    ada.goto(f"/r/{code}")
    ada.get_by_label("I’m playing too").check()
    expect(ben.get_by_role("heading", name="2 players")).to_be_visible()
    ada.goto("/help")
    expect(ben.locator(".dock")).to_contain_text("After a minute, a player takes over")

    # The minute passes: her record is dated back, and any command makes the room look again.
    with stack.redis() as redis:
        record = redis.hget(keys.room_key(code), "p1")
        redis.hset(keys.room_key(code), "p1", re.sub(rb'(?<="away_since":)\d+', b"1", record))
    ben.reload()
    told(ben, "The host was away. You are the host now.")
    ada.goto(f"/r/{code}")
    told(ada, re.compile("You were away for over a minute. .Ben. is the host now"))


def test_nicknames_are_told_shown_in_play_and_undone(visit, bots):
    room = bots(answers=["share"])
    ada = join(visit(room.path), "Ada")
    wall = visit(f"{room.path}/projector", viewport=DESKTOP)
    expect(ada.locator(".members bdi")).to_have_text(["Bot", "Ada", "Projector"])
    room.host.do("configure", settings={"names": "generated"})
    told(ada, "You play as")
    nickname = ada.locator(".members bdi").nth(1).inner_text()
    expect(ada.locator(".nickname")).to_contain_text(nickname)
    expect(ada.locator(".members bdi")).to_have_text(["Bot", nickname, "Projector"])
    room.host.do("start")
    expect(ada.locator(".rivals .own-name")).to_contain_text(nickname)

    room.host.do("end")
    for page in (ada, wall):
        expect(page.locator("main")).to_contain_text("The host ended the game.")
    room.host.do("rematch")
    room.host.do("configure", settings={"names": "typed"})
    expect(ada.locator(".members bdi")).to_have_text(["Bot", "Ada", "Projector"])

    room.host.do("lock", locked=True)
    for page in (ada, wall):
        expect(page.locator("main")).to_contain_text("The room is locked")
        expect(page.locator("main")).not_to_contain_text(re.compile("Invite your|and type"))


def test_an_emptied_room_with_generated_names_can_be_joined(visit, bots):
    room = bots(names="generated")
    room.host.do("leave")
    page = visit(room.path)
    button(page, "Join").click()
    expect(button(page, "Start game")).to_be_visible()


def test_survival_says_where_one_went_out_and_gives_no_step_without_a_solve(in_game):
    page, room = in_game(settings={"mode": "survival"}, viewport=DESKTOP)
    room.guest("Idle")
    type_words(page, "share")
    on_puzzle(page, 2)
    button(page, "Skip").click()
    button(page, "Give up").click()
    expect(page.locator(".leaderboard [aria-current=true] small")).to_have_text("You · 2/3 · Out")
    expect(page.locator(".progress")).to_have_text("2/3")
    room.host.do("end")
    expect(page.locator(".podium bdi")).to_have_text(["Ada"])


def test_blitz_shows_its_bonus_and_lets_the_last_row_turn(visit, tmp_path):
    with Stack(tmp_path, {"SIXTRIES_INTERMISSION_SECONDS": "30"}).start() as stack:
        room = Bots(stack.url, mode="blitz", answers=["share", "plant"])
        page = visit(None, base_url=stack.url)
        page.clock.install()
        page.goto(room.path)
        join(page, "Ada")
        room.host.do("start")
        room.host.guess("share")
        on_puzzle(page, 1)
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
        type_words(page, "share")
        wait_until(lambda: page.clock.run_for(1) or page.get_by_text("Next round").count(), "it")
        expect(page.locator(".resting")).to_have_count(0)
        page.clock.resume()
        expect(page.locator(".play-status")).to_contain_text("+2 for speed")
        notes = page.locator(".resting .leaderboard small")
        expect(notes).to_have_text(["+3 for speed", "You · +2 for speed"])
        room.host.do("end")
        expect(page.get_by_role("columnheader", name="Bonus")).to_be_attached()
        page.close()
        room.close()


def test_a_solved_place_is_not_the_next_ones_label(in_game):
    page, _ = in_game(settings={"game": "geo", "answers": ["France", "Chad"]})
    type_place(page, "france")
    on_puzzle(page, 2)
    status = page.locator(".play-status [role=status] > *")
    expect(status).to_have_text(
        ["Previous place: France · Solved in 1 try", "Which place is this?"]
    )
    type_place(page, "niger")
    expect(status).to_have_text(["Which place is this?"])


def test_a_late_joiner_is_told_of_hard_mode(visit, bots):
    room = bots(hard=True, answers=["share"])
    room.host.do("start")
    page = visit(room.path)
    expect(page.locator("main")).to_contain_text("Hard mode. Every guess must use the hints")
    join(page, "Ada")
    expect(page.locator(".play-status")).to_contain_text("Hard mode")
    type_words(page, "crane", "moist")
    told(page, "Hard mode: Letter 3 must be A")
    page.goto("/help")
    expect(page.locator("main")).to_contain_text("In hard mode")
    page.goto(bots(hard=True, game="geo").path)
    expect(button(page, "Join")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text("Hard mode")


def test_the_way_back_to_a_room_lasts_as_long_as_the_server_keeps_rooms(visit, bots, stack):
    room = bots()
    page = join(visit(room.path, service_workers="block"), "Ada")
    page.clock.set_fixed_time(page.evaluate("Date.now()") / 1000 + 30 * 3600)
    page.goto("/")
    expect(button(page, "Host a room")).to_be_visible()
    expect(page.get_by_role("link", name="Back to room")).to_have_count(0)

    def with_two_days(route):
        response = route.fetch()
        told_lifetime = f'content="{stack.settings.room_lifetime_seconds}"'
        assert told_lifetime in response.text()
        route.fulfill(
            response=response, body=response.text().replace(told_lifetime, 'content="172800"')
        )

    page.context.route(f"{stack.url}/", with_two_days)
    page.reload()
    expect(page.get_by_role("link", name="Back to room")).to_be_visible()
