"""A person at a browser that WebDriver drives, and the checks on what it draws."""

import json
import os
from pathlib import Path

import zxingcpp
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.small_screens import LAYOUT_FAULTS

# Windows go no narrower than this; Firefox ESR makes it 500.
PHONE, LANDSCAPE, DESKTOP = (450, 800), (760, 460), (1280, 900)
SMALLEST_TILE = 30
RECORD_ERRORS = """{
    const record = (text) => { sessionStorage.errors = `${sessionStorage.errors ?? ""}${text}\\n` };
    addEventListener("error", ({message, target}) => {
        // No fault: it says that a callback waits a frame, as when a scroll bar narrows the map.
        if (message?.startsWith("ResizeObserver loop")) return;
        record(message ?? `not loaded: ${target.src ?? target.href}`);
    }, true);
    addEventListener("unhandledrejection", (event) => record(event.reason));
    addEventListener("securitypolicyviolation", (event) => record(`CSP: ${event.blockedURI}`));
}"""
SETTLE = """const done = arguments[0];
    const ending = document.getAnimations().filter((a) => a.effect.getTiming().iterations < 9);
    Promise.allSettled([document.fonts.ready, ...ending.map((a) => a.finished)])
        .then(() => requestAnimationFrame(() => requestAnimationFrame(() => done())))"""
PASSING = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)


class Tab:
    """SCREENSHOTS=folder keeps a picture of each screen that is checked."""

    def __init__(self, driver, camera, url, name):
        self.driver, self.camera, self.url, self.name = driver, camera, url, name
        self.patience = 30
        self.run = driver.execute_script

    def start_afresh(self):
        self.resize(PHONE)
        self.open("/credits")
        self.run("localStorage.clear(); sessionStorage.clear()")

    def open(self, path):
        self.driver.get(self.url + path)

    def resize(self, size):
        if tuple(self.driver.get_window_size()[side] for side in ("width", "height")) != size:
            self.driver.set_window_size(*size)
        self.until(lambda: abs(self.run("return innerWidth") - size[0]) <= 50, "the new size")

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, self.patience, 0.05, ignored_exceptions=PASSING)
        try:
            return wait.until(lambda _: condition())
        except exceptions.TimeoutException:
            shown = self.run("return [sessionStorage.errors, document.body.innerText]")
            raise AssertionError(f"waited in vain for {what}; errors and text: {shown}") from None

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector), selector)[-1]

    def wait_for_count(self, selector, count):
        self.until(lambda: len(self.all(selector)) == count, f"{count} of {selector}")

    def sees(self, text):
        self.until(lambda: text in self.run("return document.body.textContent"), repr(text))

    def press(self, name):
        """Clicks the last button of that name, which is the topmost dialog's."""
        path = f'//button[normalize-space()="{name}" or @aria-label="{name}"]'

        def click():
            buttons = self.driver.find_elements(By.XPATH, path)
            # For a moment, a control that came under the pointer takes no click.
            if self.all("[data-just-arrived]"):
                return False
            if buttons:
                self.run("arguments[0].scrollIntoView({block: 'center'})", buttons[-1])
                buttons[-1].click()
            return buttons

        self.until(click, f"the button {name}")

    def enter(self, selector, text):
        # In one call, Firefox 107 would leave the page no turn between the text and Enter.
        for keys in (text, Keys.RETURN):
            self.find(selector).send_keys(keys)

    def close_dialog(self):
        self.find("dialog[open]")
        self.press("Close")
        self.wait_for_count("dialog[open]", 0)

    def boxes(self, selector):
        script = """const all = [...document.querySelectorAll(arguments[0])];
            return JSON.stringify(all.map((each) => each.getBoundingClientRect()))"""
        return json.loads(self.run(script, selector))

    def settle(self):
        self.driver.execute_async_script(SETTLE)

    def check(self, name, shown):
        """Waits for the selector `shown`; then there is no error, overflow or broken word."""
        self.find(shown)
        self.settle()
        if folder := os.environ.get("SCREENSHOTS"):
            self.camera().save(Path(folder) / f"{self.name}-{name}.png")
        self.check_errors()
        faults = self.run(f"return (\n{LAYOUT_FAULTS})()")
        assert not faults, f"{name}: {faults}"

    def check_errors(self):
        errors = self.run(
            "const {errors} = sessionStorage; delete sessionStorage.errors; return errors"
        )
        assert not errors, f"page error: {errors}"

    def scan(self, within):
        """What the QR codes say in the part of a screenshot that shows the selector `within`."""
        code = self.find(f"{within} .qr path[d]")
        self.run("arguments[0].parentNode.scrollIntoView({block: 'nearest'})", code)
        self.settle()
        box = self.boxes(within)[-1]
        part = self.camera().crop([round(box[edge]) for edge in ("left", "top", "right", "bottom")])
        return [found.text for found in zxingcpp.read_barcodes(part.convert("L"))]

    def check_qr(self, path, within):
        link = self.url + path
        self.until(lambda: self.scan(within) == [link], f"the QR code in {within} to decode")

    def check_board(self):
        """Thirty square tiles of a usable size, between the status line and the keys."""
        self.settle()
        tiles, [board] = self.boxes(".word-board .tile"), self.boxes(".word-board")
        assert len(tiles) == 30
        for tile in tiles:
            assert tile["width"] >= SMALLEST_TILE, f"a tile has collapsed to {tile['width']} px"
            assert abs(tile["width"] - tile["height"]) < 1, "a tile is not square"
            inside = all(tile[edge] > board[edge] - 1 for edge in ("left", "top")) and all(
                tile[edge] < board[edge] + 1 for edge in ("right", "bottom")
            )
            assert inside, "a tile is off the board"
        assert self.boxes(".keyboard")[0]["bottom"] <= self.run("return innerHeight") + 1

    def check_shape(self):
        """The silhouette is large enough to read, and ends above the field for guesses."""
        self.find("main .silhouette")
        self.settle()
        shape, field = self.boxes("main .silhouette")[0], self.boxes("[role=combobox]")[0]
        assert min(shape["width"], shape["height"]) >= 120, "the silhouette has collapsed"
        assert shape["bottom"] <= field["top"], "the silhouette covers the field"
