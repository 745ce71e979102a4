"""Teams from the lobby to the podium, on a teacher's screen, a phone and the projector."""

from playwright.sync_api import expect

from tests.support.browser import DESKTOP, check_accessible, clipped
from tests.support.browser_dialogs import close_dialogs
from tests.support.browser_rooms import button, host_from_home, join, on_puzzle, type_words
from tests.support.small_screens import SmallScreens
from tests.support.stack import wait_until


def members(page, team):
    return page.get_by_role("list", name=team, exact=True).locator("bdi")


def move(page, name, team):
    button(page, f"Move {name} to another team").click()
    page.get_by_role("dialog").last.get_by_role("button", name=team).click()


def expect_standings(scope, *lines):
    """Each is a place, a name and points."""
    cells = scope.get_by_role("list", name="Teams").locator("b")
    expect(cells).to_have_text([str(cell) for line in lines for cell in line])
    words = scope.get_by_role("list", name="Teams").get_by_role("listitem")
    expect(words).to_contain_text(["average"] * len(lines))


def test_a_host_deals_moves_and_shuffles_teams_and_moves_a_player_in_an_open_game(visit):
    teacher = visit("/", viewport=DESKTOP)
    code = host_from_home(teacher, "Ms Lee", playing=False)
    ada = join(visit(f"/r/{code}"), "Ada")
    for name in ("Ben", "Cy", "Di"):
        teacher.request.post(f"/api/rooms/{code}/players", data={"name": name})
    expect(teacher.locator(".members bdi")).to_have_count(5)
    teacher.get_by_role("button", name="More options").click()
    teacher.get_by_label("Teams", exact=True).select_option("2")
    expect(members(teacher, "Stars")).to_have_text(["Ada", "Cy"])
    expect(members(teacher, "Watching")).to_have_text(["Ms Lee"])
    expect(ada.locator(".own-team")).to_have_text("Your team Stars")
    expect(ada.get_by_role("button", name="another team")).to_have_count(0)

    move(teacher, "Ada", "Drops")
    expect(ada.locator(".own-team")).to_have_text("Your team Drops")
    expect(members(ada, "Drops")).to_have_text(["Ada", "Ben", "Di"])
    expect(button(teacher, "Move Ada to another team")).to_be_focused()
    check_accessible(teacher)
    button(teacher, "Shuffle teams").click()
    expect(members(ada, "Drops")).to_have_count(2)

    ada.goto("/help")
    expect(ada.locator("main")).to_contain_text("a team scores the average")
    expect(ada.get_by_role("link", name="/word")).to_have_attribute("href", "/word")
    teacher.get_by_label("Play over days").check()
    preview = f"/api/rooms/{code}"
    wait_until(lambda: teacher.request.get(preview).json().get("days"), "the homework")
    # Ada left it as a live room.
    ada.goto("/")
    card = ada.get_by_role("list", name="Your open rooms").get_by_role("link")
    expect(card).to_contain_text("Not open yet")
    expect(ada.get_by_role("link", name="Back to room")).to_have_count(0)
    card.click()
    teacher.locator(".dock .primary").click()
    on_puzzle(ada, 1)
    button(teacher, "Room menu").click()
    expect(button(teacher, "Shuffle teams")).to_have_count(0)
    for team in ("Drops", "Stars"):
        move(teacher, "Ada", team)
        own = ada.locator(".nearby-teams [aria-current=true]").get_by_role("img")
        expect(own).to_have_accessible_name(team)


def test_eight_teams_of_sixty_players_fit_a_projector(visit, bots):
    room = bots(playing=False, teams=8, answers=["share", "plant"])
    first = room.guest("Ada")
    for number in range(59):
        room.absent_guest(f"Pupil {number}")
    wall = visit(f"{room.path}/projector", viewport={"width": 1280, "height": 720})
    expect(wall.locator(".team-groups bdi")).to_have_count(60)
    expect(wall.locator(".team-groups bdi").last).to_be_in_viewport(ratio=0.99)
    room.host.do("start")
    first.guess("crane", "share")
    expect(wall.locator(".team-table .points").first).to_have_text("0.6")
    assert clipped(wall, ".team-table .grow, .place") == []
    lines = wall.locator(".team-table li").evaluate_all("all => all.map((li) => li.offsetTop)")
    assert lines == [lines[0]] * 4 + [lines[-1]] * 4

    phone = visit(room.path, viewport={"width": 360, "height": 640})
    phone.get_by_label("Your name").fill("Ms Lee")
    button(phone, "Just watch").click()
    expect(phone.locator(".wall-head .team-table li")).to_have_count(8)
    assert clipped(phone, ".team-table .grow") == []


def test_live_standings_become_the_results_and_the_best_mean_wins(visit, bots):
    room = bots(playing=False, teams=3, answers=["share", "plant"])
    ada = join(visit(room.path), "Ada")
    ben, cy, di = (room.guest(name) for name in ("Ben", "Cy", "Di"))
    wall = visit(f"{room.path}/projector", viewport=DESKTOP)
    expect(wall.locator(".team-groups [data-team='1'] bdi")).to_have_text(["Di", "Ada"])
    room.host.do("start")
    on_puzzle(ada, 1)
    ben.guess("crane", "share")
    cy.guess("crane", "share")
    type_words(ada, "share")
    level = (1, "Drops", 5), (1, "Hearts", 5), (3, "Stars", 3)
    expect_standings(wall, *level)
    expect(wall.locator(".team-table .average").first).to_be_visible()
    expect(ada.locator(".nearby-teams [aria-current=true]")).to_have_text("Your team 3")
    with SmallScreens(ada) as look:
        look.check("teams-play", ".nearby-teams")
        ada.get_by_role("button", name="Leaderboard").click()
        expect_standings(ada.get_by_role("dialog"), *level)
        check_accessible(ada)
        close_dialogs(ada)

        di.guess("crane", "share")
        final = (1, "Stars", 5.5), (2, "Drops", 5), (2, "Hearts", 5)
        expect_standings(wall, *final)
        room.host.do("end")
        for page, headline in ((ada, "Your team wins!"), (wall, "The Stars win!")):
            expect(page.locator(".headline")).to_have_text(headline)
            steps = page.locator(":is(.podium, .steps) .name")
            expect(steps).to_have_text(["Stars", "Drops", "Hearts"])
        button(wall, "Final ranking").click()
        for page in (ada, wall):
            expect_standings(page, *final)
        check_accessible(ada)
        look.check("teams-results", ".team-results")
        # A large team's names need the line's whole width.
        line = ada.locator(".team-results li").first
        assert (
            line.locator(".team-people").bounding_box()["width"]
            > line.bounding_box()["width"] * 0.8
        )
