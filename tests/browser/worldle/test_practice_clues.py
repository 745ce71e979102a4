"""Practice with flags and capitals, and flags for a player who cannot see them."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.worldle.player import KENYA, SAMPLES, returning, stored
from tests.support.browser import check_accessible
from tests.support.small_screens import SmallScreens

PLAN = {"sixtries.practice": (SAMPLES / "practice-1.json").read_text()}


def choose(ada, *labels):
    ada.page.get_by_role("button", name="What to practise").click()
    for label in labels:
        ada.dialog.get_by_label(label).first.click()
    ada.press("Start")
    expect(ada.dialog).to_have_count(0)
    ada.page.wait_for_function("() => !history.state?.dialogs")


def test_a_flag_that_was_given_up_comes_again_until_it_is_found(arrive):
    ada = arrive(KENYA, "/worldle/practice")
    flag = ada.page.get_by_role("img", name="Flag of the place to find")
    answer = ada.result.locator("h2 span")
    choose(ada, "Flags", "Africa")
    expect(flag).not_to_have_js_property("naturalWidth", 0)
    expect(ada.shape).to_have_count(0)
    ada.press("Describe in words")
    expect(ada.page.locator(".shape-words")).to_contain_text("Africa")
    ada.button("Give up").dblclick()
    expect(answer).not_to_be_empty()
    missed = answer.text_content()
    ada.page.reload()
    expect(answer).to_have_text(missed)
    assert ada.figures("Practice")["Played"] == "1"

    ada.press("Stats")
    with ada.page.expect_download() as download:
        ada.dialog.get_by_role("button", name="Export").click()
    bo = arrive(KENYA, "/worldle/practice")
    bo.press("Stats")
    bo.dialog.locator("input[type=file]").set_input_files(download.value.path())
    bo.sees("1 practice round, 1 miss.")
    bo.escape()
    choose(bo, "My misses again (1)")
    expect(bo.page.locator(".clue.flag")).to_be_visible()
    bo.guess("Peru", missed)
    expect(bo.result).to_contain_text(missed)
    expect(bo.page.get_by_role("button", name="Outlines · Whole world")).to_be_visible()
    assert json.loads(bo.storage()["sixtries.practice"])["data"]["misses"] == []


def test_the_flag_star_can_be_earned_from_descriptions(arrive):
    ada = arrive(KENYA)
    ada.guess("Kenya")
    ada.press("Flag bonus")
    ada.press("Describe in words")
    options = ada.dialog.get_by_role("button", name="Population: about")
    expect(options).to_have_count(4)
    assert "Kenya" not in str(options.all_text_contents())
    check_accessible(ada.page)
    options.filter(has_text="Neighbours by land: 5. Population: about 51,000,000").click()
    ada.sees("You earn a star")


@pytest.mark.browsers
def test_the_screens_of_practice_fit_and_pass_axe(arrive):
    ada = arrive(KENYA, "/worldle/practice", script=f"{returning()};{stored(**PLAN)}")
    with SmallScreens(ada.page) as screens:
        screens.resize(360, 640, 100)
        ada.page.wait_for_function("() => document.querySelector('.clue.flag')?.clientHeight > 180")
        for name, shown in ("flag", ".clue.flag"), ("capital", ".clue.capital"):
            screens.check(name, shown)
            screens.resize(360, 600, 200)
            ada.page.evaluate("scrollTo(0, 0)")
            expect(ada.button("Guess")).to_be_in_viewport(ratio=1)
            check_accessible(ada.page)
            ada.press("Give up")
            screens.check(f"{name} given up", ".worldle-result svg")
            check_accessible(ada.page)
            ada.press("Next country")
        ada.page.get_by_role("button", name="What to practise").click()
        ada.dialog.get_by_label("My misses again").click()
        screens.check("choices", "dialog[open]")
        check_accessible(ada.page)
