"""Flags and capitals of Africa, as a teacher sets them up."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import check_accessible
from tests.support.browser_dialogs import from_menu
from tests.support.browser_rooms import (
    button,
    host_from_home,
    join,
    more_options,
    on_puzzle,
    type_place,
)
from tests.support.small_screens import SmallScreens

MIXED = {
    "game": "geo",
    "clue": "mixed",
    "answers": ["NE", "ZA", {"answer": "ML", "hint": "A salt road"}],
}


def test_a_class_plays_flags_and_capitals_of_africa(visit):
    teacher = visit("/")
    code = host_from_home(teacher, "Ms Hill", playing=False)
    teacher.get_by_label("Worldle").check()
    more_options(teacher)
    teacher.get_by_label("Flags and capitals").check()
    teacher.get_by_label("Africa").check()
    ada = join(visit(f"/r/{code}"), "Ada")
    expect(ada.locator(".facts")).to_contain_text("Flags and capitalsAfrica")
    flag = ada.get_by_role("img", name="Flag of the place to find")
    ada.route("**/api/flags/*.svg", lambda route: route.abort(), times=1)
    button(teacher, "Start game").click()

    expect(ada.get_by_text("The flag has not loaded")).to_be_visible()
    expect(flag).not_to_have_js_property("naturalWidth", 0)
    button(ada, "Describe in words").click()
    expect(ada.locator(".shape-words")).to_contain_text("Africa")
    type_place(ada, "Peru")
    expect(ada.locator(".guess-distance")).to_contain_text("km")
    button(ada, "Skip").click()
    on_puzzle(ada, 2)
    expect(ada.get_by_role("img", name="Capital")).to_be_visible()
    expect(button(ada, "Describe in words")).to_have_count(0)
    button(ada, "Help").click()
    expect(ada.get_by_role("dialog").locator("p").first).to_contain_text("its flag or its capital")

    ada.keyboard.press("Escape")
    from_menu(teacher, "End game")
    ada.locator(".answers").scroll_into_view_if_needed()
    expect(ada.locator(".answers .clue.flag").first).not_to_have_js_property("naturalWidth", 0)
    ada.locator(".answers button").nth(1).click()
    expect(ada.get_by_role("dialog").get_by_role("img", name="Capital")).to_be_visible()


@pytest.mark.browsers
def test_every_clue_fits_a_small_screen_with_the_guess_button_in_view(in_game):
    page, room = in_game(settings=MIXED)
    puzzles = {".clue.flag": "Niger", ".clue.capital": "South Africa", ".silhouette": "Mali"}
    with SmallScreens(page) as screens:
        for shown, name in puzzles.items():
            screens.check(name, shown)
            screens.resize(360, 600, 200)
            for language in ("de", "fr", "en"):
                screens.speak(language)
                page.evaluate("scrollTo(0, 0)")
                expect(page.locator(".place-field .button")).to_be_in_viewport(ratio=1)
            check_accessible(page)
            type_place(page, name)
        room.host.do("end")
        page.locator(".answers").scroll_into_view_if_needed()
        screens.check("answers", ".answers .clue.capital")
        check_accessible(page)
