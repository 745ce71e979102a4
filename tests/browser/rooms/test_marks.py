"""Nobody's marks are lost, and nobody gets a second go."""

from playwright.sync_api import expect

from tests.support.browser import DESKTOP, check_accessible
from tests.support.browser_dialogs import close_dialogs, confirm, downloaded, from_menu
from tests.support.browser_rooms import (
    button,
    host_from_home,
    join,
    judged_rows,
    more_options,
    on_puzzle,
    projected_ranking,
    ranking,
    told,
    type_words,
    use_list,
)
from tests.support.stack import wait_until


def open_past_game(page, match):
    button(page, "Past games").last.click()
    page.get_by_role("button", name=f"Game {match}").click()
    return page.get_by_role("dialog", name=f"Game {match}")


def test_a_lesson_twice_in_one_room(visit):
    teacher = visit("/", viewport=DESKTOP)
    code = host_from_home(teacher, "Ms Lee", playing=False)
    use_list(teacher, "share")
    ada = join(visit(f"/r/{code}"), "Ada")
    expect(button(teacher, "Past games")).to_have_count(0)
    button(teacher, "Start game").click()
    on_puzzle(ada, 1)
    type_words(ada, "crane", "share")
    button(ada, "SHARE").click()
    expect(teacher.locator(".dock").get_by_role("button", name="Download CSV")).to_be_visible()
    button(teacher, "Play again").click()

    # Ada finishes reading, and finds the game again.
    expect(ada.locator(".lobby")).to_be_attached()
    expect(ada.get_by_role("dialog").locator(".tiles")).to_have_text(["crane", "share"])
    close_dialogs(ada)
    open_past_game(ada, 1).get_by_role("button", name="SHARE").click()
    expect(ada.get_by_role("dialog").last.locator(".tiles")).to_have_count(2)
    ada.close()

    teacher.get_by_text("1 player · 1 away").wait_for()
    button(teacher, "Remove those who are away").click()
    expect(teacher.get_by_role("dialog")).to_contain_text("Ada")
    confirm(teacher, "Remove those who are away")
    expect(teacher.locator(".members bdi")).to_have_text(["Ms Lee"])
    expect(button(teacher, "Remove those who are away")).to_be_disabled()
    button(teacher, "Play your last list again").click()
    ben = join(visit(f"/r/{code}"), "Ben")
    expect(button(ben, "Past games")).to_have_count(0)
    button(teacher, "Projector view").click()
    button(teacher, "Start game").click()
    on_puzzle(ben, 1)
    type_words(ben, "share")

    assert projected_ranking(teacher) == [(1, "Ben", 6)]
    assert [row[1:3] for row in downloaded(teacher)[1:]] == [["Ben", "6"]]
    first = open_past_game(teacher, 1)
    expect(first.locator("tbody bdi")).to_have_text(["Ada"])
    assert "SHARE" not in first.inner_text().upper()
    check_accessible(teacher)
    assert [row[1:3] for row in downloaded(teacher)[1:]] == [["Ada", "5"]]
    close_dialogs(teacher)

    button(teacher, "Close projector view").click()
    button(teacher, "Room menu").click()
    expect(teacher.get_by_role("dialog").get_by_role("button", name="Past games")).to_be_visible()
    button(teacher, "New room with these settings").click()
    told(teacher, "This is your new room")
    expect(button(teacher, "Your own list: 1 word")).to_be_visible()
    expect(teacher.get_by_label("I’m playing too")).not_to_be_checked()
    expect(teacher.locator(".members bdi")).to_have_text(["Ms Lee"])
    assert code not in teacher.url
    teacher.goto("/")
    teacher.get_by_role("link", name=f"Back to room {code}").click()
    assert ranking(teacher) == [(1, "Ben", 6)]
    button(teacher, "Room menu").click()
    button(teacher, "Leave room").click()
    expect(teacher.get_by_role("dialog").last).to_contain_text("download any CSV that you need")


def test_a_replayed_list_is_not_shown_to_its_players_while_it_runs(in_game):
    page, room = in_game(settings={"answers": ["share"]})
    room.host.do("end")
    room.host.do("rematch")
    open_past_game(page, 1).get_by_role("button", name="SHARE").click()
    room.host.do("configure", settings={"answers": ["share"]})
    room.host.do("start")
    expect(page.get_by_role("dialog")).to_have_count(0)
    on_puzzle(page, 1)
    button(page, "Room menu").click()
    past = open_past_game(page, 1)
    expect(past).to_contain_text("The answers are back when this game ends")
    assert "SHARE" not in past.inner_text().upper()
    expect(button(page, "Download CSV")).to_have_count(0)


def test_who_joins_at_the_results_of_a_list_is_not_shown_its_answers(visit, bots):
    room = bots(answers=["share"])
    room.host.do("start")
    room.host.guess("share")
    page = join(visit(room.path), "Next class")
    page.reload()
    assert ranking(page) == [(1, "Bot", 6)]
    assert "SHARE" not in page.locator("main").inner_text()
    expect(button(page, "Download CSV")).to_have_count(0)
    room.host.do("rematch")
    page.locator(".lobby").wait_for()
    expect(button(page, "Past games")).to_have_count(0)


def test_leaving_in_mid_game_keeps_the_marks_and_the_board(in_game):
    page, room = in_game()

    def leave():
        from_menu(page, "Leave room", warning="marks so far stand")
        expect(button(page, "Host a room")).to_be_visible()

    button(page, "Skip").click()
    on_puzzle(page, 2)
    type_words(page, "crane")
    expect(judged_rows(page)).to_have_text(["crane"])
    leave()
    page.get_by_role("link", name="Back to room").click()
    on_puzzle(page, 2)
    expect(judged_rows(page)).to_have_text(["crane"])
    type_words(page, "plant")
    on_puzzle(page, 3)
    leave()

    room.host.guess("share", "plant", "robot")
    page.get_by_role("link", name="Back to room").click()
    assert ranking(page) == [(1, "Bot", 18), (2, "Ada", 5)]


def test_the_csv_of_places_has_their_names_in_the_pages_language(visit, bots):
    room = bots(game="geo", answers=["Switzerland", "Chad", "Namibia"])
    page = visit(room.path, locale="es-MX")
    page.get_by_role("textbox").fill("Ada")
    page.keyboard.press("Enter")
    page.locator(".lobby").wait_for()
    room.host.do("start")
    room.host.do("end")
    assert downloaded(page, "Descargar CSV")[0][4:] == ["Intentos", "Suiza", "Chad", "Namibia"]


def test_solo_has_settings_and_a_way_back_and_outlasts_a_guest(visit):
    page = visit("/")
    button(page, "Solo options").click()
    more_options(page)
    page.get_by_label("Hard mode").check()
    expect(page.get_by_label("Generated names")).to_have_count(0)
    page.reload()
    expect(page.get_by_label("Hard mode")).to_be_checked()
    check_accessible(page)
    button(page, "Start game").click()
    on_puzzle(page, 1)
    address = page.url
    page.go_back()
    page.get_by_role("link", name="Back to your solo game").click()
    expect(page.locator(".play-status")).to_contain_text("Hard mode")
    assert page.url == address

    guest = join(visit(address), "Ben")
    from_menu(page, "End game")
    button(page, "Play again").click()
    guest.locator(".lobby").wait_for()
    from_menu(guest, "Leave room")
    page.locator(".solo-setup").wait_for()
    button(page, "Start game").click()
    on_puzzle(page, 1)

    from_menu(page, "End game")
    button(page, "Change the game").click()
    more_options(page)
    expect(page.get_by_label("Hard mode")).to_be_checked()
    button(page, "Words: less").click()
    wait_until(lambda: '"puzzles":4' in page.evaluate("localStorage['sixtries.seats']"), "a save")
    page.goto("/")
    expect(page.get_by_role("link", name="Back to your solo game")).to_have_count(0)
    button(page, "Play solo").click()
    expect(page.locator(".progress")).to_have_text("1/4")
    expect(page.locator(".play-status")).to_contain_text("Hard mode")

    # After an own list, Play again does not start random words unasked.
    from_menu(page, "End game")
    button(page, "Change the game").click()
    button(page, "Use your own list").click()
    page.locator("textarea").fill("crane\nslate")
    button(page, "Use this list").click()
    expect(button(page, "Remove the list")).to_be_visible()
    expect(page.locator(".setup")).not_to_contain_text("spelling was not checked")
    button(page, "Start game").click()
    on_puzzle(page, 1)
    from_menu(page, "End game")
    button(page, "Play again").click()
    expect(page.locator(".dock")).to_contain_text("The next game has random words.")
