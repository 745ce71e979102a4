"""A finished game becomes a link: for a friend, or for the pupils who were away."""

import re

from playwright.sync_api import expect

from tests.support.browser import DESKTOP, check_accessible
from tests.support.browser_dialogs import close_dialogs, downloaded, from_menu
from tests.support.browser_rooms import (
    button,
    host_from_home,
    join,
    on_puzzle,
    type_place,
    type_words,
    use_list,
)
from tests.support.days import pass_days
from tests.support.small_screens import SmallScreens


def challenge_code(page):
    return page.locator(".challenge-link .code").text_content()


def test_a_solo_game_becomes_one_challenge_which_a_friend_beats(visit, stack):
    ada = visit("/")
    button(ada, "Solo options").click()
    use_list(ada, "share\nplant")
    button(ada, "Start game").click()
    on_puzzle(ada, 1)
    type_words(ada, "crane", "share", "crane", "plant")
    button(ada, "Challenge a friend").click()

    made = []

    def lose_the_first_answer(route):
        response = route.fetch()
        made.append(response.json().get("code"))
        route.abort() if len(made) == 1 else route.fulfill(response=response)

    ada.route("**/challenges", lose_the_first_answer)
    ada.get_by_label("Your name").fill("Ada")
    button(ada, "Get the link").dblclick()
    code = challenge_code(ada)
    expect(ada.get_by_role("dialog")).to_contain_text("To beat: 10 points")
    check_accessible(ada)
    with SmallScreens(ada) as look:
        look.check("challenge link", ".challenge-link")
    ada.reload()
    button(ada, "Challenge a friend").click()
    assert (challenge_code(ada), made) == (code, [code, code])

    ben = visit(f"/r/{code}")
    terms = ben.locator(".highlight")
    expect(terms).to_contain_text("\u2068Ada\u2069 challenges you To beat: 10 points Open until")
    check_accessible(ben)
    with SmallScreens(ben) as look:
        look.check("challenged", ".to-beat")
        join(ben, "Ben")
        on_puzzle(ben, 1)
        type_words(ben, "share")
        on_puzzle(ben, 2)
        expect(ben.locator(".rivals")).to_contain_text("2nd 6 ptsAdaTo beat: 10")
        look.check("playing a challenge", ".rival")
        type_words(ben, "plant")
        verdict = ben.locator(".challenge-verdict")
        expect(verdict).to_have_text("You beat \u2068Ada\u2069 by 2 points!")
        look.check("challenge beaten", ".challenge-verdict")

    close_dialogs(ada)
    expect(button(ada, "Play again")).to_be_visible()
    ada.get_by_role("link", name="Six Tries home").click()
    ada.get_by_role("link", name="Challenge").click()
    expect(ada.locator(".challenge-verdict")).to_have_text("1 player has beaten your score.")
    pass_days(stack, code, 7)
    for page in (ben, visit(f"/r/{code}")):
        expect(page.locator("main")).to_contain_text("This challenge has ended.")
    expect(verdict).to_contain_text("You beat")

    # Ben's game in return ends early and with no points.
    button(ben, "Challenge back").dblclick()
    on_puzzle(ben, 1)
    button(ben, "Skip").click()
    on_puzzle(ben, 2)
    from_menu(ben, "End game")
    button(ben, "Challenge a friend").click()
    back = challenge_code(ben)
    ben.get_by_role("link", name="See who has played").click()
    expect(ben.locator(".overview .highlight b")).to_have_text("1 of 5 done")
    expect(ben.locator(".progress-table li")).to_contain_text(re.compile("^1.*You · 1 of 5 done"))
    ada.goto(f"/r/{back}")
    join(ada, "Ada")
    for number in range(1, 6):
        on_puzzle(ada, number)
        button(ada, "Skip").click()
    level = "You have as many points as \u2068Ben\u2069."
    expect(ada.locator(".challenge-verdict")).to_have_text(level)
    expect(button(ada, "Challenge back")).to_be_visible()


def test_those_who_were_away_land_in_the_same_table_and_csv(visit):
    teacher = visit("/", viewport=DESKTOP)
    code = host_from_home(teacher, "Ms Lee", "Host a geography room", playing=False)
    ada = join(visit(f"/r/{code}"), "Ada")
    use_list(teacher, "Kenya\nPeru")
    button(teacher, "Start game").click()
    on_puzzle(ada, 1)
    type_place(ada, "Kenya")
    on_puzzle(ada, 2)
    from_menu(teacher, "End game")
    for name in ("Report", "Link for those who were away"):
        expect(button(teacher, name)).to_be_in_viewport()
    expect(button(ada, "Challenge a friend")).to_be_visible()

    for name in ("Play again", "Past games", "Game 1", "Link for those who were away"):
        teacher.get_by_role("button", name=name).click()
    teacher.get_by_label("Open until").select_option("2")
    check_accessible(teacher)
    button(teacher, "Get the link").click()
    expect(teacher.locator(".challenge-link")).to_contain_text("one table and one CSV")
    assert teacher.request.get(f"/api/rooms/{challenge_code(teacher)}").json()["days"] == 2
    link = f"/r/{challenge_code(teacher)}"
    teacher.get_by_role("link", name="Open the table").click()
    expect(teacher.locator(".overview h2").first).to_contain_text("Catch-up")
    expect(teacher.locator(".progress-table small")).to_have_text("1 of 2 done")
    expect(button(teacher, "Share standings")).to_have_count(0)

    ada.goto(link)
    expect(ada.locator("main")).to_contain_text("You have already played, as \u2068Ada\u2069")
    button(ada, "Join").click()
    expect(ada.locator(".problem")).to_contain_text(re.compile("is in the table.*for a pass"))
    check_accessible(ada)
    with SmallScreens(ada) as look:
        look.check("played already", ".problem")

    ben = visit(link)
    expect(ben.locator("main")).to_contain_text("Were you away?")
    expect(ben.locator(".highlight")).to_have_text(re.compile("^Catch-up Open until"))
    join(ben, "Ben")
    on_puzzle(ben, 1)
    expect(ben.locator(".rivals")).to_contain_text("Ada")
    expect(ben.locator(".rivals")).not_to_contain_text("To beat")
    for number, place in enumerate(["Kenya", "Peru"], 1):
        on_puzzle(ben, number)
        type_place(ben, place)
    expect(teacher.locator(".progress-table .points")).to_have_text(["12", "6"])
    marks = [line[:3] for line in downloaded(teacher)[1:]]
    assert marks == [["1", "Ben", "12"], ["2", "Ada", "6"]]

    # Ada's score came along without a device, and a pass gives it one.
    teacher.get_by_role("button", name="Pass for").last.click()
    ada.goto("/")
    ada.get_by_label("Room code or link").fill(teacher.locator(".pass > p").inner_text())
    ada.keyboard.press("Enter")
    expect(ada.locator(".progress-table [aria-current=true] bdi")).to_have_text("Ada")
    expect(teacher.locator("dialog .highlight")).to_have_text("The seat has moved")
    expect(ben.locator(".progress-table")).to_be_visible()
    expect(ben.locator(".challenge-verdict")).to_have_count(0)
    teacher.goto("/")
    expect(teacher.get_by_role("link", name="Catch-up · Worldle")).to_be_visible()
