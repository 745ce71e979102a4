"""People in browsers, and the checks that hold on every page."""

import os
import shutil
from pathlib import Path
from urllib.parse import urlsplit

WEB = Path(__file__).parents[2] / "gateway/web"
PHONE = {"width": 360, "height": 640}
LANDSCAPE = {"width": 640, "height": 360}
DESKTOP = {"width": 1280, "height": 800}
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    reportError(new Error(`CSP: ${event.violatedDirective} ${event.blockedURI}`)))"""

# Takes away the script APIs that came after Safari 15.4, or that an iPhone has never had.
AS_SAFARI_15 = """for (const [owner, names] of [
    [Array, "fromAsync"], [Array.prototype, "toReversed toSorted toSpliced with"],
    [Object, "groupBy"], [Map, "groupBy"], [Promise, "try withResolvers"], [RegExp, "escape"],
    [String.prototype, "isWellFormed toWellFormed"], [URL, "canParse parse"],
    [Set.prototype, "difference intersection isDisjointFrom isSubsetOf isSupersetOf union"],
    [Iterator.prototype, "drop every filter find flatMap forEach map reduce some take toArray"],
    [URLSearchParams.prototype, "size"], [AbortSignal, "any timeout"], [Intl, "DurationFormat"],
    [Element.prototype, "requestFullscreen"], [HTMLFormElement.prototype, "requestSubmit"],
    [HTMLElement.prototype, "hidePopover showPopover"], [HTMLInputElement.prototype, "showPicker"],
    [HTMLDialogElement.prototype, "requestClose"], [Blob.prototype, "bytes"],
    [Document.prototype, "exitFullscreen fullscreenElement fullscreenEnabled startViewTransition"],
    [Navigator.prototype, "userActivation vibrate wakeLock"], [Screen.prototype, "orientation"],
    [window, "CloseWatcher CompressionStream DecompressionStream navigation requestIdleCallback"],
]) for (const name of names.split(" ")) delete owner[name]"""


def chromium():
    """The headless shell comes first: it opens no window for each person, so it costs far less."""
    first = os.environ.get("CHROMIUM", "chromium-headless-shell")
    names = (first, "chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "Chromium is not on PATH: install it, or name it in CHROMIUM"
    return program


class Visitors:
    """Fails on leaving if any page threw, broke the CSP or asked another origin for something."""

    def __init__(self, browser, url):
        self.browser = browser
        self.url = url
        self.contexts = []
        self.faults = []

    def visit(self, path="/", *, script=None, **options):
        """`path` may be a whole address, or None for a blank page. `script` runs in each page."""
        defaults = {
            "base_url": self.url,
            "viewport": PHONE,
            "locale": "en",
            "reduced_motion": "reduce",
            "service_workers": "allow",
        }
        context = self.browser.new_context(**defaults | options)
        self.contexts.append(context)
        context.set_default_timeout(20_000)
        context.add_init_script(REPORT_VIOLATIONS)
        if script:
            context.add_init_script(f"if (location.href !== 'about:blank') {{\n{script}\n}}")
        origin = urlsplit(path or "").netloc or urlsplit(options.get("base_url", self.url)).netloc
        context.on("weberror", lambda thrown: self.faults.append(thrown.error.stack))
        context.on("request", lambda request: self._check_origin(request.url, origin))
        page = context.new_page()
        if path is not None:
            page.goto(path)
        return page

    def _check_origin(self, url, origin):
        if url.startswith("http") and urlsplit(url).netloc != origin:
            self.faults.append(f"request to {url}")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for context in self.contexts:
            context.close()
        assert not self.faults, self.faults


def check_accessible(page):
    """axe-core finds nothing in what the page shows now, in the light and the dark theme."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text() + ";0")
    found = page.evaluate("""async () => {
        const root = document.documentElement, before = root.dataset.theme, found = [];
        const rules = {"target-size": {enabled: true}};
        // Only colours differ between the themes.
        const runs = {light: {rules}, dark: {runOnly: ["color-contrast", "link-in-text-block"]}};
        for (const [theme, options] of Object.entries(runs)) {
            root.dataset.theme = theme;
            const quick = {preload: false, resultTypes: ["violations"]};
            const {violations} = await axe.run({...options, ...quick});
            for (const {id, nodes} of violations)
                found.push(`${theme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
        }
        root.dataset.theme = before;
        return found;
    }""")
    assert found == [], "\n".join(found)


def overflow(page):
    """How many pixels the page scrolls, across and down."""
    return tuple(
        page.evaluate("""() => {
            const root = document.documentElement;
            return [root.scrollWidth - root.clientWidth, root.scrollHeight - root.clientHeight];
        }""")
    )


def tap_targets(page, within="main"):
    """Where everything that can be tapped is, to compare before and after."""
    return page.locator(within).evaluate("""(part) =>
        [...part.querySelectorAll("a, button, input, select")].map((target) => {
            const {x, y, width, height} = target.getBoundingClientRect();
            return [x, y, width, height].map(Math.round).join();
        })""")


def clipped(page, selector):
    """The texts of those elements that are cut short or scroll sideways."""
    return page.locator(selector).evaluate_all("""(all) => all
        .filter((each) => each.scrollWidth > each.clientWidth + 1)
        .map((each) => each.textContent)""")
