"""What phones and their browsers' settings do to the pages."""

import io
from itertools import combinations, product

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, LANDSCAPE, PHONE, check_accessible
from tests.support.browser_rooms import button, judged_rows, on_puzzle, type_words
from tests.support.busy_room import WORDS
from tests.support.small_screens import SCREENS, SETTLE, SmallScreens


def overlap(one, other):
    return all(
        one[start] < other[start] + other[size] - 1 and other[start] < one[start] + one[size] - 1
        for start, size in (("x", "width"), ("y", "height"))
    )


def contrast(picture):
    """Between the darkest and the lightest pixel in the middle of it, as WCAG counts."""
    width, height = picture.size
    middle = picture.convert("RGB").crop((width // 4, height // 4, width * 3 // 4, height * 3 // 4))
    weights = (0.2126, 0.7152, 0.0722)
    light = [
        sum(weight * (part / 255) ** 2.2 for weight, part in zip(weights, colour, strict=True))
        for _, colour in middle.getcolors(width * height)
    ]
    return (max(light) + 0.05) / (min(light) + 0.05)


@pytest.mark.parametrize(
    ("lacks", "locale", "words"),
    [
        ("delete window.HTMLDialogElement; delete Object.hasOwn", "nl", "This browser is too old"),
        ("CSS.supports = () => false", "de-AT", "Dieser Browser ist zu alt"),
    ],
)
def test_a_browser_that_is_too_old_is_told_so_in_one_sentence(visit, lacks, locale, words):
    # The games' own script is one that such a browser could not read.
    page = visit(None, script=lacks, locale=locale)
    page.route("**/assets/main-*.js", lambda route: route.abort())
    page.goto("/r/K7QM2")
    expect(page.get_by_role("main")).to_contain_text(words)
    expect(page.get_by_role("main")).to_contain_text("Safari 15.4")
    expect(page.get_by_role("progressbar")).to_have_count(0)


def test_the_board_in_forced_dark_mode_under_quick_taps_and_under_a_toast(in_game):
    page, _ = in_game(has_touch=True)
    type_words(page, "tears")
    expect(judged_rows(page)).to_have_count(1)

    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    for system, theme in product(("dark", "light"), repeat=2):
        page.emulate_media(color_scheme=system)
        page.evaluate(SETTLE)
        page.evaluate("(theme) => { document.documentElement.dataset.theme = theme }", theme)
        for part in (".tile[data-colour=y]", ".tile[data-colour=g]", ".key.enter"):
            picture = Image.open(io.BytesIO(page.locator(part).first.screenshot()))
            assert contrast(picture) > 4.5, (system, theme, part)
    button(page, "Room menu").click()
    expect(page.locator(".qr path")).to_be_visible()
    [scanned] = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.locator(".qr").screenshot())))
    assert scanned.text == page.url
    assert contrast(Image.open(io.BytesIO(page.locator(".qr").screenshot()))) > 4.5
    button(page, "Close").click()
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": False})

    # Safari zooms on a double tap unless the very element under the finger forbids it.
    actions = page.evaluate("""() => {
        const actions = new Set();
        for (let y = 0; y < innerHeight; y += 5) for (let x = 0; x < innerWidth; x += 7)
            actions.add(getComputedStyle(document.elementFromPoint(x, y)).touchAction);
        return [...actions];
    }""")
    assert actions == ["manipulation"]

    page.evaluate("""() => document.querySelector("#app > .toasts").append(
        Object.assign(document.createElement("p"), {textContent: "Not in the word list"}))""")
    look = SmallScreens(page)
    for screen in (*SCREENS, PHONE.values(), LANDSCAPE.values()):
        look.resize(*screen)
        toast = page.locator(".toasts p").last.bounding_box()
        for part in (".rivals", ".timer", ".word-board .tiles", ".keyboard"):
            assert not overlap(toast, page.locator(part).first.bounding_box()), (screen, part)


def test_the_projectors_header_takes_two_rows_on_a_phone(in_game):
    page, _ = in_game()
    button(page, "Room menu").click()
    button(page, "Projector view").click()
    title, close, qr, code = (
        page.locator(f".top-bar {part}").last.bounding_box()
        for part in ("h1", ".icon-button", ".qr", ".code")
    )
    assert close["y"] < title["y"] < qr["y"] < code["y"] < qr["y"] + qr["height"]
    assert page.locator(".top-bar").bounding_box()["height"] < 150


def test_a_phones_ranking_says_what_each_number_is(in_game):
    page, room = in_game(settings={"answers": WORDS[:7]})
    wrong = WORDS[10:16]
    for tries in range(6):
        room.host.guess(*wrong[:tries], WORDS[tries])
    room.host.guess(*wrong)
    room.host.do("end")
    row = page.locator(".ranking tbody tr").first
    expect(row.locator(".mark")).to_have_text([*"123456✕"])
    expect(page.get_by_role("columnheader", name="Bonus")).to_have_count(0)

    looks = row.locator(".mark").evaluate_all("""(marks) => marks.map((mark) =>
        [getComputedStyle(mark).backgroundColor, getComputedStyle(mark, "::before").opacity])""")
    assert len({tuple(look) for look in looks[1:]}) == 6
    miss = Image.open(io.BytesIO(row.locator(".mark").last.screenshot())).convert("L")
    assert sum(miss.histogram()[:128]) > miss.width * miss.height / 2, "a miss is faint"
    check_accessible(page)

    look = SmallScreens(page)
    for screen in SCREENS:
        look.resize(*screen)
        heading = page.get_by_role("columnheader", name="Points").bounding_box()
        for cell in row.locator(".mark, .figure, bdi").all():
            box = cell.bounding_box()
            assert box["x"] + box["width"] <= heading["x"] + 1, "it stands under Points"
        parts = [part.bounding_box() for part in row.locator(".place, bdi, .points").all()]
        assert not any(overlap(*pair) for pair in combinations(parts, 2)), screen
        labels = row.locator(".figure").evaluate_all(
            "(cells) => cells.map((cell) => getComputedStyle(cell, '::before').content)"
        )
        assert labels == ['"Solved "', '"Guesses "']


def test_the_ranking_of_a_blitz_has_a_column_for_the_bonus(in_game):
    page, room = in_game(settings={"mode": "blitz", "answers": ["share"]}, viewport=DESKTOP)
    room.host.guess("tears", "share")
    on_puzzle(page, 1)
    type_words(page, "share")
    heading = page.get_by_role("columnheader", name="Bonus")
    bonuses = page.locator("td[data-heading=Bonus]")
    expect(bonuses).to_have_count(2)
    assert sorted(bonuses.all_inner_texts()) == ["2", "3"]
    assert heading.bounding_box()["x"] == bonuses.first.bounding_box()["x"]
