"""Each check fails on a planted fault, in every browser."""

import pytest

SCRIPTS = {
    "thrown": "throw new Error('thrown')",
    "rejected": "Promise.reject(new Error('rejected'))",
    "CSP": "document.body.setAttribute('style', 'color: red')",
}


def plant(tab, rule):
    tab.run(
        "const [css] = document.styleSheets; css.insertRule(arguments[0], css.cssRules.length)",
        rule,
    )


def test_page_errors_are_noticed(tab, pages):
    for word, script in SCRIPTS.items():
        (pages / f"{word}.js").write_text(script)
        add = "document.head.append(Object.assign(document.createElement('script'), arguments[0]))"
        tab.run(add, {"src": f"{word}.js"})
        tab.until(lambda: tab.run("return sessionStorage.errors"), "the error")
        with pytest.raises(AssertionError, match=f"page error: .*{word}"):
            tab.check("credits", "main")


def test_a_cropped_qr_code_collapsed_tiles_and_overflow_are_noticed(tab, bots):
    room = bots()
    tab.open(room.path)
    tab.enter("form input", "Ada")
    tab.check_qr(room.path, ".invitation")
    plant(tab, ".qr { width: 400px }")
    tab.until(lambda: not tab.scan(".invitation"), "the fault to be drawn")
    patience, tab.patience = tab.patience, 0
    with pytest.raises(AssertionError, match="to decode"):
        tab.check_qr(room.path, ".invitation")
    tab.patience = patience

    room.host.do("start")
    tab.check("play", ".tiles.current")
    tab.check_board()
    plant(tab, ".word-board > div { --tile: 17cqx }")
    with pytest.raises(AssertionError, match="collapsed"):
        tab.check_board()
    plant(tab, ".keyboard { width: 110vw }")
    with pytest.raises(AssertionError, match="overflows sideways"):
        tab.check("play", ".keyboard")
