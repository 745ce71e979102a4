"""Looks at whatever a page shows on the narrowest phone and with enlarged text."""

import os
from pathlib import Path

from playwright.sync_api import expect

LAYOUT_FAULTS = (Path(__file__).parent / "layout_faults.js").read_text()
# Width, height and the browser's text size in percent.
SCREENS = [(320, 568, 100), (390, 664, 150), (390, 664, 200)]
LANGUAGES = os.environ.get("SCREEN_LANGUAGES", "de en").split()
SET_LANGUAGE = """(language) => {
    const key = "sixtries.settings", {data} = JSON.parse(localStorage.getItem(key) ?? "{}");
    localStorage.setItem(key, JSON.stringify({version: 1, data: {...data, language}}));
    dispatchEvent(new StorageEvent("storage", {key}));
}"""
SETTLE = """async () => {
    await document.fonts.ready;
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
}"""


class SmallScreens:
    """Gathers the faults of every screen, so that one run names them all.

    SCREENSHOTS=folder keeps a picture of each; SCREEN_LANGUAGES="fr es pt" takes other languages.
    """

    def __init__(self, page, also=()):
        self.page = page
        self.languages = [*also, *LANGUAGES]
        self.faults = []
        self._devtools = page.context.new_cdp_session(page)

    def resize(self, width, height, percent=100):
        """Enlarges text as the browser's own setting does, which media queries follow too."""
        self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * percent // 100}})
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate(SETTLE)
        expect(self.page.locator("html")).to_have_css("font-size", f"{16 * percent // 100}px")

    def speak(self, language):
        self.page.evaluate(SET_LANGUAGE, language)
        self.page.wait_for_function(
            "(lang) => document.documentElement.lang === lang", arg=language
        )

    def check(self, name, shown):
        """Waits for the selector `shown`. Leaves the page in English."""
        expect(self.page.locator(shown).first).to_be_visible()
        for width, height, percent in SCREENS:
            self.resize(width, height, percent)
            for language in self.languages:
                self.speak(language)
                where = f"{name}-{language}-{width}px-{percent}"
                self.faults += [f"{where}: {fault}" for fault in self.page.evaluate(LAYOUT_FAULTS)]
                if folder := os.environ.get("SCREENSHOTS"):
                    self._photograph(f"{folder}/{where}.png")
        self.speak("en")

    def _photograph(self, path):
        # Playwright's own full-page picture would put the text size back.
        size = self.page.viewport_size
        if not self.page.locator("dialog[open]").count():
            height = self.page.evaluate("document.documentElement.scrollHeight")
            self.page.set_viewport_size(size | {"height": height})
        self.page.screenshot(path=path)
        self.page.set_viewport_size(size)

    def check_dialog(self, opener, shown="dialog[open]"):
        """Opens it with the button of that name, and closes it again."""
        dialogs = self.page.locator("dialog[open]")
        before = dialogs.count()
        self.page.get_by_role("button", name=opener).last.click()
        expect(dialogs).to_have_count(before + 1)
        self.check(opener, shown)
        self.page.keyboard.press("Escape")
        expect(dialogs).to_have_count(before)
        # Closing steps back in the history, which would cut a `goto` short.
        self.page.wait_for_function("(open) => (history.state?.dialogs ?? 0) === open", arg=before)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        assert not self.faults, "\n".join(self.faults)
