"""Knockout, the recap, reactions and hidden places, on a player's and a host's page."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import check_accessible
from tests.support.browser_dialogs import close_dialogs, from_menu
from tests.support.browser_rooms import (
    button,
    join,
    more_options,
    on_puzzle,
    told,
    type_place,
    type_words,
    use_list,
)
from tests.support.small_screens import SmallScreens

NAMES = ["Ben", "Cy", "Di", "Eli", "Flo", "Gus"]


def test_a_player_goes_out_watches_and_cheers_and_sees_only_the_top_five(visit, bots):
    answers = ["share", {"answer": "plant", "hint": "It grows"}, "robot"]
    room = bots(playing=False, mode="knockout", advance="host", ranks="top", answers=answers)
    ada = join(visit(room.path), "Ada")
    others = [room.guest(name) for name in NAMES]
    room.host.do("start")
    on_puzzle(ada, 1)
    expect(ada.locator(".own-place")).to_contain_text("7 left")
    for other in others:
        other.guess("share")
    type_words(ada, "crane", "share")
    recap = ada.locator(".recap")
    expect(recap.get_by_text("You are out!")).to_be_visible()
    expect(recap).to_contain_text("The answer SHARE7 of 7 solved it2 go out")
    expect(ada.locator(".own-place")).to_have_text("5 left")
    expect(ada.locator(".leaderboard .place")).to_have_text([*"12345–"])
    expect(button(ada, "Next round")).to_have_count(0)
    check_accessible(ada)

    room.host.do("next")
    expect(ada.locator(".watching")).to_contain_text("It grows")
    expect(ada.locator(".grids bdi")).to_have_text(NAMES[:5])
    check_accessible(ada)
    ada.evaluate("""new MutationObserver(([{addedNodes: [added]}]) => window.floated ??= added)
        .observe(document.querySelector(".reactions"), {childList: true})""")
    button(ada, "Applause").click()
    ada.wait_for_function("() => window.floated?.textContent === '👏'")
    room.host.do("configure", settings={"reactions": False})
    expect(button(ada, "Applause")).to_have_count(0)

    room.host.do("end")
    ranking = ada.get_by_role("region", name="Final ranking")
    expect(ranking.locator("bdi")).to_have_text([*NAMES[:5], "Ada"])
    expect(ada.locator("main")).not_to_contain_text("7th")
    expect(button(ada, "Download CSV")).to_have_count(0)
    room.host.do("transfer_host", player="p2")
    expect(ranking.locator(".place")).to_have_text([*"1111167"])


def test_a_final_of_teams_is_offered_enough_rounds_and_names_its_winner(visit, bots):
    room = bots(playing=False, mode="knockout", rounds=1, teams=2)
    ada = join(visit(room.path), "Ada")
    ben = room.guest("Ben")
    room.guest("Cy")
    room.host.do("transfer_host", player="p2")
    expect(ada.locator(".too-few-rounds")).to_contain_text("Up to 2 of the 3 players")
    check_accessible(ada)
    button(ada, "Play 2 rounds").click()
    expect(ada.get_by_role("spinbutton", name="Rounds")).to_have_value("2")
    expect(ada.locator(".too-few-rounds")).to_have_count(0)

    use_list(ada, "share\nplant")
    button(ada, "Start game").click()
    on_puzzle(ada, 1)
    ben.guess("share")
    from_menu(ada, "End game")
    expect(ada.locator(".last-in")).to_have_text("\u2068Ben\u2069 wins the Knockout.")


@pytest.mark.browsers
def test_a_host_who_plays_sets_the_pace_on_a_small_screen(visit, bots):
    room = bots(game="geo", answers=["FR", "JP", "PE"])
    ada = join(visit(room.path), "Ada")
    ben, cy = room.guest("Ben"), room.guest("Cy")
    room.host.do("transfer_host", player="p2")
    ada.get_by_label("Knockout").check()
    more_options(ada)
    ada.get_by_label("Host starts each round").check()
    check_accessible(ada)
    button(ada, "Start game").click()
    on_puzzle(ada, 1)
    button(ada, "Room menu").click()
    button(ada, "Add 30 seconds").click()
    told(ada, "30 seconds added")
    check_accessible(ada)
    close_dialogs(ada)

    type_place(ada, "France")
    expect(button(ada, "Skip")).to_have_count(0)
    ben.guess("FR")
    cy.guess("FR")
    room.host.do("skip", round=0)
    expect(ada.get_by_text("You are through!").first).to_be_visible()
    with SmallScreens(ada) as look:
        look.check("knockout-through", ".recap")
    button(ada, "Next round").dblclick()
    on_puzzle(ada, 2)

    late = visit(room.path)
    expect(late.locator("main")).to_contain_text("play in the next")
    join(late, "Late")
    expect(late.locator(".watching .silhouette")).to_be_visible()
    check_accessible(late)
    with SmallScreens(late) as look:
        look.check("knockout-watching", ".watching")

    # A host who goes out still has to start the next round.
    SmallScreens(ada).resize(360, 640)
    ben.guess("JP")
    cy.guess("JP")
    type_place(ada, "Japan")
    expect(ada.locator(".went-out")).to_be_visible()
    expect(button(ada, "Applause")).to_be_attached()
    assert button(ada, "Next round").evaluate("""(next) => {
        const {x, y, width, height} = next.getBoundingClientRect();
        return next.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }""")
