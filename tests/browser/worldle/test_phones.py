"""Small screens, a keyboard in the way, enlarged text and a browser that translates."""

import pytest
from playwright.sync_api import expect

from tests.browser.worldle.player import KENYA
from tests.support.browser import clipped, overflow

# The words that a line break runs through. A hyphen is a fair place for one.
BROKEN_WORDS = """(part) => {
    const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT), broken = [];
    while (texts.nextNode()) {
        const node = texts.currentNode;
        if (node.parentElement.closest(".sr-only")) continue;
        for (const {0: word, index} of node.data.matchAll(/[\\p{L}\\p{N}]+/gu)) {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            if (range.getClientRects().length > 1) broken.push(word);
        }
    }
    return broken;
}"""
# The newest row lies within the part of the page that the keyboard leaves.
IN_VISUAL_VIEWPORT = """(row) => {
    const {top, bottom} = row.getBoundingClientRect(), {offsetTop, height} = visualViewport;
    return top >= offsetTop && bottom <= offsetTop + height + 1;
}"""


def test_the_newest_row_stays_above_the_keyboard(arrive):
    ada = arrive(KENYA, viewport={"width": 390, "height": 380}, has_touch=True)
    for name in "Cuba", "Chad", "Mali":
        ada.guess(name)
        expect(ada.rows.last).to_be_in_viewport(ratio=0.99)
        expect(ada.input).to_be_in_viewport(ratio=0.99)

    # Today's phones leave the page its height and shrink only the visual viewport, as a zoom does.
    ada.page.set_viewport_size({"width": 390, "height": 760})
    devtools = ada.page.context.new_cdp_session(ada.page)
    devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2})
    for count, name in (4, "Peru"), (5, "Iran"):
        ada.page.keyboard.type(f"{name}\n")
        expect(ada.rows).to_have_count(count)
        assert ada.page.evaluate("visualViewport.height") == 380
        assert ada.rows.last.evaluate(IN_VISUAL_VIEWPORT)


def test_help_legend_and_settings_agree_with_the_game_and_names_are_not_translated(arrive):
    ada = arrive(KENYA, locale="en-US")
    page = ada.page
    ada.press("Describe in words")
    ada.sees("Large: 120,000 to 770,000 sq mi")
    for target in page.locator(".worldle-modes a, main button").all():
        assert target.bounding_box()["height"] >= 44, target.inner_text()
    ada.press("Help")
    expect(ada.dialog).to_contain_text("Every 124 mi costs one percent")
    expect(ada.dialog).not_to_contain_text("km")
    ada.escape()
    ada.press("Settings")
    expect(ada.dialog.get_by_label("Miles")).to_be_checked()
    expect(ada.dialog.get_by_label("AZERTY")).to_have_count(0)
    ada.escape()

    def translated(selector):
        expect(page.locator(selector).first).to_be_visible()
        return page.locator(selector).evaluate_all("all => all.some((each) => each.translate)")

    ada.input.fill("holl")
    assert not translated("[role=option] > span, [role=option] bdi")
    ada.guess("Peru", "Egypt", "Tanzania", "Kenya")
    expect(page.locator(".map-dot")).to_have_count(4)
    assert not translated(".guess-name, .guess-distance, .map-dot, .worldle-result h2 span")
    assert not translated("[role=timer], .worldle-figures dd")
    assert translated(".worldle-figures dt")

    legend = page.get_by_role("list", name="Proximity").get_by_role("listitem")
    expect(legend).to_have_text(["0–69%", "70–89%", "90–99%", "100%"])
    colours = "all => all.map((each) => getComputedStyle(each).backgroundColor.match(/\\d+/g))"
    dots = page.locator(".map-dot").evaluate_all(colours)
    assert dots == legend.locator("i").evaluate_all(colours)
    # More green squares, a deeper green.
    reds, greens, blues = ([int(dot[channel]) for dot in dots] for channel in range(3))
    assert reds == sorted(set(reds), reverse=True)
    assert all(
        green >= max(red, blue) for red, green, blue in zip(reds, greens, blues, strict=True)
    )

    ada.press("Flag bonus")
    assert "flags?" not in ada.dialog.inner_text()
    ada.press("Skip this round")
    assert not translated(".bonus-option b")


@pytest.mark.parametrize(("width", "text_size"), [(320, "100%"), (390, "200%")])
def test_german_is_readable_on_a_narrow_phone_and_in_large_text(arrive, width, text_size):
    ada = arrive(KENYA, locale="de", viewport={"width": width, "height": 700})
    page = ada.page
    page.evaluate("size => document.documentElement.style.fontSize = size", text_size)

    def check(part):
        assert overflow(page)[0] == 0
        assert clipped(page, ".dialog-body, .suggestions, .guess > div, .button") == []
        assert page.locator(part).evaluate(BROKEN_WORDS) == []

    ada.guess("Zentralafrikanische", "Südgeorgien", "Liechtenstein", "Amerikanische Jungfern")
    ada.input.fill("inseln")
    expect(ada.options.first).to_be_visible()
    check(".worldle")
    ada.guess("Kenia")
    expect(page.locator(".map-dot")).to_have_count(5)
    check(".worldle")
    openers = page.locator(".worldle-bonus > button, .top-bar button:not([aria-pressed])")
    expect(openers).to_have_count(5)
    for opener in openers.all():
        opener.click()
        expect(ada.dialog.locator(".waiting")).to_have_count(0)
        check("dialog")
        ada.escape()
