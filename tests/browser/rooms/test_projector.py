"""What a class sees on the big screen, and what it must not."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, check_accessible, overflow
from tests.support.browser_dialogs import from_menu
from tests.support.browser_rooms import (
    MISSES,
    button,
    join,
    on_puzzle,
    projected_ranking,
    type_words,
)
from tests.support.small_screens import SmallScreens

SCREEN = {"width": 1280, "height": 720}
PACED = {"mode": "blitz", "advance": "host", "seconds": 200}
NAMES = ["Ada", "Ben", "Cy", "Di", "Eve", "Flo", "Gus"]
# Every text and label that the page has ever held, however briefly.
RECORD_SHOWN = """window.shown = new Set();
new MutationObserver(() => {
    const app = document.getElementById("app");
    if (!app?.querySelector(".projector")) return;
    shown.add(app.textContent);
    for (const each of app.querySelectorAll("[aria-label]")) shown.add(each.ariaLabel);
}).observe(document, {childList: true, subtree: true, characterData: true, attributes: true})"""


def ever_shown(page, *words):
    everything = page.evaluate("[...shown].join(' ')").lower()
    return [word for word in words if word in everything]


def as_host(visit, room, **options):
    """A browser that has the scripted host's seat. The script can no longer use it."""
    seat = {"code": room.code, "player": room.host.id, "token": room.host.token}
    seats = [seat | {"purpose": "member", "playing": False, "usedAt": 0}]
    saved = json.dumps({"version": 1, "data": {"name": "", "seats": seats}})
    script = f"localStorage['sixtries.seats'] ??= {json.dumps(saved)}"
    page = visit(room.path, viewport=SCREEN, script=script, **options)
    expect(button(page, "Start game")).to_be_visible()
    return page


def check(page, shown):
    expect(page.locator(shown).first).to_be_visible()
    assert overflow(page) == (0, 0)
    check_accessible(page)


def test_it_never_shows_an_open_answer_though_its_host_plays(visit, bots):
    words = ("giraffe", "walrus", "mongoose")
    hinted = {"answer": words[0], "hint": "A long neck"}
    room = bots(answers=[hinted, *words[1:]], letters="any", **PACED)
    page = join(visit(room.path, viewport=SCREEN, script=RECORD_SHOWN), "Ms Lee")
    wall = visit(f"{room.path}/projector", viewport=SCREEN, script=RECORD_SHOWN)
    expect(wall.locator(".welcome bdi")).to_have_count(2)
    room.host.do("lock", locked=True)
    lee = next(row["player"] for row in room.host.rows.values() if row["name"] == "Ms Lee")
    room.host.do("start")
    room.host.do("transfer_host", player=lee)
    on_puzzle(page, 1)
    room.host.guess("chicken")
    type_words(page, "penguin", words[0])
    expect(wall.locator(".solved-count")).to_have_text("1 of 2 solved")
    button(page, "Room menu").click()
    button(page, "Projector view").click()
    expect(page.locator(".desks .solved")).to_have_text("Ms Lee2 tries")
    page.keyboard.press("Space")
    for screen in (wall, page):
        expect(screen.locator(".puzzle")).to_have_text("7 letters · Hint: A long neck")
        assert ever_shown(screen, *words, "chicken", "penguin", "long neck") == ["long neck"]

    room.host.do("skip", round=0)
    for screen in (wall, page):
        expect(screen.locator(".wrong-guesses li")).to_have_count(2)
        assert ever_shown(screen, *words) == [words[0]]
    expect(button(wall, "Next round")).to_have_count(0)
    page.keyboard.press("Space")
    expect(page.locator(".puzzle")).to_have_text("6 letters")
    room.host.guess(words[1])
    for screen in (wall, page):
        expect(screen.locator(".solved-count")).to_have_text("1 of 2 solved")
        assert ever_shown(screen, *words) == [words[0]]

    # Without awards beside it, the podium has the whole width.
    from_menu(page, "End game")
    check(wall, ".steps bdi")
    expect(wall.locator(".awards")).to_have_count(0)
    steps = wall.locator(".steps").bounding_box()
    assert steps["width"] > 0.8 * SCREEN["width"] and steps["height"] > 0.5 * SCREEN["height"]


def test_a_paced_lesson_led_from_the_projectors_own_tab(visit, bots):
    room = bots(playing=False, answers=["share", "plant", "robot"], ranks="top", **PACED)
    pupils = [room.guest(name) for name in NAMES]
    teacher = as_host(visit, room)
    wall = teacher.context.new_page()
    reviews = []
    wall.on("request", lambda request: reviews.extend(re.findall(r"/review/(\d)", request.url)))
    wall.goto(f"{room.path}/projector")
    button(wall, "Start game").click()

    def play(answer, *tries):
        for pupil, count in zip(pupils, tries, strict=True):
            pupil.guess(*(*MISSES[: count - 1], answer)[:6])

    wall.get_by_role("button", name="Add time").click()
    expect(wall.get_by_role("timer")).to_have_text(re.compile(r"3:[2-5][1-9]"))
    # A button keeps the focus, and must not take the Space that follows.
    wall.keyboard.press("Space")
    expect(wall.locator("main")).to_be_focused()
    button(wall, "Sound").click()
    play("share", 1, 2, 2, 3, 4, 6, 7)
    expect(wall.locator(".word-answer")).to_contain_text(re.compile("SHARE.*have in common"))
    expect(wall.locator(".solved-count")).to_have_text("6 of 7 solved")
    expect(wall.locator(".tries-taken b")).to_have_text(["1", "2", "1", "1", "", "1"])
    check(wall, ".leaders li")
    commonest = wall.locator(".wrong-guesses li").first
    expect(commonest).to_have_text("crane\N{MULTIPLICATION SIGN}6")
    wall.keyboard.press("Space")
    play("plant", 3, 3, 3, 3, 7, 1, 7)
    expect(wall.locator(".leaders li").filter(has_text="Flo")).to_have_text("5Flo17")
    expect(button(wall, "Sound")).to_have_attribute("aria-pressed", "true")
    wall.keyboard.press("PageDown")
    play("robot", 3, 3, 3, 3, 5, 7, 7)

    # The last round has no intermission, but its answer comes before the podium.
    expect(wall.locator(".word-answer h2")).to_contain_text("ROBOT")
    wall.keyboard.press("Space")
    expect(wall.locator(".steps bdi")).to_have_text(["Ada", "Ben", "Cy"])
    expect(wall.locator(".awards bdi")).to_have_text(["Flo", "Eve", "Gus"])
    assert [name for _, name, _ in projected_ranking(wall)] == ["Ada", "Ben", "Cy", "Di", "Flo"]
    assert reviews == ["0", "1", "2"]

    button(wall, "Play again").click()
    button(wall, "Past games").click()
    wall.get_by_role("button", name="Game 1").click()
    button(wall, "Go through the answers").click()
    expect(wall.locator(".solved-count")).to_have_text("6 of 7 solved")
    wall.keyboard.press("ArrowRight")
    expect(wall.locator(".word-answer h2")).to_contain_text("PLANT")
    check(wall, ".wrong-guesses li")
    # The same list might be in play again.
    button(teacher, "Start game").click()
    expect(wall.locator(".round")).to_be_visible()


def test_the_podium_is_revealed_from_third_to_first(visit, bots):
    room = bots(playing=False, answers=["share"])
    pupils = [room.guest(name) for name in NAMES[:4]]
    wall = visit(None, viewport=SCREEN, reduced_motion="no-preference", script=RECORD_SHOWN)
    wall.goto(f"{room.path}/projector")
    expect(wall.locator(".welcome")).to_be_visible()
    room.host.do("start")
    for wrong, pupil in enumerate(pupils):
        pupil.guess(*MISSES[:wrong], "share")
    expect(wall.locator(".steps bdi").first).to_be_visible()
    expect(wall.locator(".headline")).to_contain_text("Ada")
    podiums = [text for text in wall.evaluate("[...shown]") if "Beyond the podium" in text]
    names = ["".join(re.findall("Ada|Ben|Cy", text)) for text in podiums]
    assert list(dict.fromkeys(names)) == ["", "Cy", "BenCy", "AdaAdaBenCy"]


@pytest.mark.browsers
@pytest.mark.parametrize(
    ("game", "answers", "wrong"),
    [("word", ["share", "plant"], "crane"), ("geo", ["KE", "GS"], "TZ")],
)
def test_every_screen_of_a_knockout_fits_and_is_accessible(visit, bots, game, answers, wrong):
    listed = [{"answer": answers[0], "hint": "A hint " * 17}, answers[1]]
    settings = PACED | {"game": game, "mode": "knockout", "clue": "mixed", "teams": 2}
    room = bots(playing=False, answers=listed, **settings)
    *pupils, last = [room.guest(name) for name in NAMES]
    page = as_host(visit, room)
    button(page, "Projector view").click()
    with SmallScreens(page) as look:

        def check_all(name, shown):
            check(page, shown)
            look.check(name, shown)
            look.resize(**SCREEN)

        check(page, ".welcome .team-groups")
        button(page, "Start game").click()
        for pupil in pupils:
            pupil.guess(wrong, answers[0])
        check_all("round", ".desks .solved")
        last.do("skip", round=0)
        expect(page.locator(".went-out bdi")).to_have_text(["Flo", "Gus"])
        expect(page.locator(".players-left")).to_have_text("5 left")
        check_all("recap", ".wrong-guesses li")
        if game == "geo":
            expect(page.locator(".place-capital")).to_have_text("Capital Nairobi")
        last.do("react", emoji=0)
        expect(page.locator(".reactions span")).to_have_attribute("data-name", "Gus")
        button(page, "Next round").click()
        for pupil in pupils[:5]:
            pupil.guess(answers[1])
        check(page, ".afterwards")
        button(page, "Podium").click()
        check_all("podium", ".awards li")
        button(page, "Final ranking").click()
        check_all("ranking", ".place-list")


@pytest.mark.browsers
def test_a_watchers_wall_of_a_crowd_skips_the_cards_out_of_sight(visit, bots):
    room = bots()
    for number in range(60):
        room.absent_guest(f"Pupil {number}")
    room.host.do("start")
    page = visit(room.path, viewport=PHONE)
    page.get_by_label("Your name").fill("Ada")
    button(page, "Just watch").click()
    expect(page.get_by_role("button", name=re.compile(r"\d+ more below"))).to_be_visible()
    expect(page.locator(".grids li").last).to_have_css("content-visibility", "auto")
