"""Homework and leagues: rooms that stay open for days."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.support.browser import DESKTOP, Visitors, check_accessible
from tests.support.browser_dialogs import close_dialogs, confirm, downloaded
from tests.support.browser_rooms import (
    button,
    host_from_home,
    join,
    judged_rows,
    more_options,
    on_puzzle,
    ranking,
    type_place,
    type_words,
    use_list,
)
from tests.support.days import DAY_MS, pass_days
from tests.support.stack import Stack, wait_until


def living_in(zone):
    return {"timezone_id": zone, "locale": "en-GB"}


def date_in(zone, at):
    local = datetime.fromtimestamp(at / 1000, ZoneInfo(zone))
    return re.compile(f"{local:%A},? {local.day} {local:%B} at {local:%H:%M}")


def closing_time(page, code):
    return page.request.get(f"/api/rooms/{code}").json()["ends_at"]


def standings(page):
    return page.get_by_role("list", name="Standings").get_by_role("listitem")


def listed(page):
    return page.get_by_role("list", name="Your open rooms").get_by_role("link")


def restart(stack):
    for process in stack.processes:
        process.kill()
    for process in stack.processes:
        process.start()
        if process.port:
            process.wait_listening()
    stack.wait_ready()


def test_homework_over_three_days_and_a_restart(browser, tmp_path):
    with Stack(tmp_path).start() as stack, Visitors(browser, stack.url) as people:
        teacher = people.visit("/", viewport=DESKTOP)
        code = host_from_home(teacher, "Ms Lee")
        teacher.get_by_role("radio", name="Blitz").check()
        teacher.get_by_role("radio", name="Play over days").check()
        expect(teacher.get_by_role("group", name="Mode").locator("label")).to_have_text(
            ["Marathon", "Survival"]
        )
        expect(teacher.get_by_role("spinbutton")).to_have_count(1)
        teacher.get_by_label("Open until").select_option("3")
        expect(teacher.get_by_label("Open until")).not_to_contain_text(":")
        expect(teacher.get_by_text("3 days. It closes at the time of day")).to_be_visible()
        button(teacher, "I won’t play").click()
        use_list(teacher, "share plant robot")
        expect(teacher.locator("main h2").first).to_have_text("Set up the game")
        check_accessible(teacher)
        button(teacher, "Open the homework").click()
        expect(teacher.get_by_text("Nobody has joined yet")).to_be_visible()

        ada = people.visit(f"/r/{code}", **living_in("Europe/Madrid"))
        friday = date_in("Europe/Madrid", closing_time(ada, code))
        expect(ada.get_by_text("Open until")).to_contain_text(friday)
        on_puzzle(join(ada, "Ada"), 1)
        expect(ada.get_by_role("timer")).to_have_count(0)
        type_words(ada, "share")
        on_puzzle(ada, 2)
        type_words(ada, "crane")
        expect(judged_rows(ada)).to_have_text(["crane"])
        for name in ("Room menu", "Stop for now"):
            button(ada, name).click()
        expect(listed(ada)).to_have_text([re.compile("Homework.*Ms Lee.*2 to play")])
        check_accessible(ada)

        pass_days(stack, code)
        ben = join(people.visit(f"/r/{code}"), "Ben")
        on_puzzle(ben, 1)
        type_words(ben, "stare", "share", "plant", "robot")
        expect(ben.locator("main")).to_contain_text("You have done them all")
        button(ben, "SHARE").click()
        expect(ben.locator(".boards bdi")).to_have_text(["Ben", "Ada"])
        close_dialogs(ben)
        # Ada is on the second word, so only Ben's board is shown.
        button(ben, "PLANT").click()
        expect(ben.locator(".boards bdi")).to_have_text(["You"])
        ben.close()
        expect(standings(teacher)).to_contain_text(["3 of 3 done", "1 of 3 done"])
        expect(teacher.locator("main .facts")).to_have_text("1 done1 under way0 not started")
        expect(teacher.locator("main h2")).to_contain_text(["Homework", "Standings", "Invite"])
        check_accessible(teacher)
        button(teacher, "Room menu").click()
        expect(teacher.get_by_role("dialog")).not_to_contain_text("Away")
        close_dialogs(teacher)

        restart(stack)
        pass_days(stack, code)
        listed(ada).click()
        expect(judged_rows(ada)).to_have_text(["crane"])
        home = ada.context.new_page()
        home.goto("/")
        expect(listed(home)).to_contain_text("2 to play")
        type_words(ada, "plant")
        on_puzzle(ada, 3)
        expect(standings(teacher)).to_contain_text(["3 of 3 done", "2 of 3 done"])
        assert [row[1:3] for row in downloaded(teacher)[1:]] == [["Ben", "17"], ["Ada", "11"]]
        button(teacher, "Report").click()
        expect(teacher.locator(".report li")).to_have_count(3)
        close_dialogs(teacher)
        button(teacher, "End game").click()
        expect(teacher.get_by_role("dialog")).to_contain_text("cannot be opened again")
        button(teacher, "Cancel").click()

        # The last date that Ada's browser saw, as `pass_days` moves it.
        closes = closing_time(ada, code)
        home.close()
        ada.goto("/")
        expect(listed(ada)).to_contain_text("1 to play")
        ada.goto("/help")
        pass_days(stack, code)
        ada.goto(f"/r/{code}")
        assert ranking(ada) == ranking(teacher) == [(1, "Ben", 17), (2, "Ada", 11)]
        late = people.visit(f"/r/{code}")
        expect(late.locator("main")).to_contain_text("This homework has ended")
        teacher.close()
        ada.goto("/")
        expect(listed(ada)).to_contain_text("Ended")

        pass_days(stack, code, 8)
        ada.goto(f"/r/{code}")
        # By this device's clock it went early, so no date would be true.
        expect(ada.locator("main")).to_contain_text("or closed by whoever runs this site")
        ada.clock.set_fixed_time((closes + 8 * DAY_MS) / 1000)
        ada.reload()
        expect(ada.locator("main")).to_contain_text("This room has expired")
        expect(ada.locator("main")).to_contain_text(date_in("Europe/Madrid", closes + 7 * DAY_MS))
        late.reload()
        expect(late.locator("main")).to_contain_text("has expired, or its code is mistyped")

        home = teacher.context.new_page()
        home.clock.set_fixed_time((closes + 8 * DAY_MS) / 1000)
        home.goto("/")
        expect(listed(home)).to_have_text([re.compile(f"Room {code}Expired")])
        home.reload()
        expect(button(home, "Host a room")).to_be_visible()
        expect(home.locator(".open-rooms")).to_have_count(0)


def test_a_league_week_with_teams_in_two_time_zones(stack, visit):
    places = ["France", "Chad", "Peru", "Japan", "Italy"]
    zones = ("America/Los_Angeles", "Asia/Tokyo")
    clipboard = ["clipboard-read", "clipboard-write"]
    ola = visit("/", permissions=clipboard, **living_in(zones[0]))
    code = host_from_home(ola, "Ola", "Host a geography room")
    ola.get_by_role("radio", name="Play over days").check()
    ola.get_by_role("radio", name="League").check()
    ola.get_by_label("Open until").select_option("5")
    use_list(ola, "\n".join(places))
    expect(ola.get_by_text("New puzzles every day")).to_be_visible()
    ola.get_by_role("spinbutton", name="Places a day").press("ArrowUp")
    expect(ola.get_by_text("New puzzles on days 1 to 3 of 5")).to_be_visible()
    ken = visit(f"/r/{code}", **living_in(zones[1]))
    expect(ken.locator("main")).to_contain_text("2 places a day until day 3")
    ola.get_by_role("spinbutton", name="Places a day").press("ArrowDown")
    more_options(ola)
    ola.get_by_label("Teams", exact=True).select_option("2")
    button(ola, "Start the league").click()
    on_puzzle(ola, 1)
    join(ken, "Ken")
    ola.locator(".closing-date").click()
    expect(ola.get_by_role("dialog")).to_contain_text("2 players have not started, and count as 0")
    close_dialogs(ola)

    tomorrow = closing_time(ola, code) - 4 * DAY_MS
    for page, zone in zip((ola, ken), zones, strict=True):
        on_puzzle(page, 1)
        type_place(page, places[0])
        expect(page.locator("main .highlight")).to_contain_text(date_in(zone, tomorrow))
    expect(button(ola, "Share link")).to_be_visible()
    check_accessible(ola)
    ken.goto("/")
    expect(listed(ken)).to_contain_text("Next:")

    for day, place in enumerate(places[1:4], 2):
        pass_days(stack, code)
        on_puzzle(ola, day)
        type_place(ola, place)
        expect(ola.get_by_role("heading", name=f"Day {day} of 5")).to_be_visible()
    ola.locator("section", has=ola.get_by_role("list", name="Standings")).get_by_role(
        "button", name="Copy"
    ).click()
    copied = ola.evaluate("navigator.clipboard.readText()").split("\n\n")
    assert copied[:3] == [
        "Worldle · League · Day 4 of 5",
        "1. Stars · average 24\n2. Drops · average 6",
        "1. Ola · 24 pts · 4/4\n2. Ken · 6 pts · 1/4",
    ]
    assert copied[3].endswith(f"/r/{code}")
    wall = visit(f"/r/{code}/projector", viewport=DESKTOP)
    expect(standings(wall)).to_contain_text(["4 of 4 done", "1 of 4 done"])
    assert not re.search("|".join(places), wall.locator("#app").inner_html())

    pass_days(stack, code)
    on_puzzle(ola, 5)
    ken.reload()
    expect(listed(ken)).to_contain_text("4 to play")
    listed(ken).click()
    for number, place in enumerate(places[1:], 2):
        on_puzzle(ken, number)
        type_place(ken, place)
    expect(ken.locator("main")).to_contain_text("You have done them all")
    ken.goto("/")

    pass_days(stack, code)
    assert ranking(ola) == [(1, "Ken", 30), (2, "Ola", 24)]
    expect(ola.locator(".headline")).to_have_text("The Drops win!")
    expect(wall.locator("main")).to_contain_text("This league has ended")
    wall.close()
    button(ola, "Next week").click()
    button(ola, "Start the league").click()
    on_puzzle(ola, 1)
    ken.reload()
    expect(listed(ken)).to_contain_text("1 to play")
    ola.get_by_role("button", name="Open until").click()
    expect(standings(ola)).to_contain_text(["Not started", "Not started"])
    button(ola, "End game").click()
    confirm(ola, "End game")
    series = ola.get_by_role("region", name="Series").locator("tbody tr")
    expect(series.locator("bdi")).to_have_text(["Ken", "Ola"])
    expect(series.locator("[data-heading=Games]")).to_have_text(["2", "2"])

    button(ola, "Next week").click()
    ola.get_by_role("radio", name="Play now").check()
    ola.get_by_role("radio", name="Race", exact=True).check()
    wait_until(lambda: ola.request.get(f"/api/rooms/{code}").json()["mode"] == "race", "a final")
    ken.reload()
    expect(listed(ken)).to_have_text([re.compile("Live.*Join now")])
    button(ola, "Start game").click()
    on_puzzle(ola, 1)
    button(ola, "Room menu").click()
    button(ola, "End game").click()
    confirm(ola, "End game")
    button(ola, "Play again").click()
    ola.reload()
    ola.get_by_role("radio", name="Play over days").check()
    expect(ola.get_by_role("radio", name="League")).to_be_checked()
    expect(ola.get_by_label("Open until")).to_have_value("5")
    button(ola, "Past games").click()
    ended = r".*\w{3},? \d+ \w+, \d\d:\d\d$"
    names = ("Game 3 · Live", "Game 2 · League", "Game 1 · League")
    expect(ola.locator(".past-game")).to_have_text([re.compile(name + ended) for name in names])
