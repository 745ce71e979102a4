"""A person at the daily puzzle, and the days whose answers these tests know."""

import json
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import httpx
from playwright.sync_api import expect

from tests.support.browser import WEB
from tests.support.stack import wait_until

# Well inside the days that the server answers for. Each browser's clock makes one of them today.
KENYA = datetime.now(UTC).date() - timedelta(days=12)
FIJI, MALTA, BOLIVIA, REUNION = (KENYA + timedelta(days=later) for later in range(1, 5))
ANSWERS = {KENYA: "KE", FIJI: "FJ", MALTA: "MT", BOLIVIA: "BO", REUNION: "RE"}
GERMAN_WORDS = {KENYA: "groß", FIJI: "könig"}

TITLE = "Terra"
SAVE_KEY = "sixtries.worldle"
SAMPLES = WEB / "src/daily/geo/samples"
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def name_of(day):
    return f"{TITLE} #{(day - date(2022, 1, 21)).days}"


def wait_for_geo(stack):
    address = f"{stack.url}/api/daily/{KENYA}/guesses"
    guess = {"guesses": ["EG"]}
    wait_until(lambda: httpx.post(address, json=guess, timeout=10).is_success, "the geo service")


def stored(**items):
    """A script that puts texts in storage, unless their keys are there already."""
    return f"""if (location.host) for (const [key, text] of Object.entries({json.dumps(items)}))
        if (localStorage.getItem(key) === null) localStorage.setItem(key, text)"""


def returning(**more):
    data = {"browser": "test", "days": {}, "practiceTotals": {}, "helpSeen": True} | more
    return stored(**{SAVE_KEY: json.dumps({"version": 1, "data": data})})


class Player:
    def __init__(self, page, zone="UTC"):
        self.page = page
        self.zone = ZoneInfo(zone)
        self.input = page.locator("main").get_by_role("combobox")
        self.options = page.get_by_role("listbox").get_by_role("option")
        self.rows = page.locator("main .guess > div")
        self.names = page.locator("main .guess-name")
        self.heading = page.get_by_role("heading", level=1)
        self.result = page.locator(".worldle-result")
        self.dialog = page.get_by_role("dialog")
        self.shape = page.locator(".silhouette path")

    def set_clock(self, day, clock):
        self.page.clock.set_fixed_time(datetime.combine(day, time.fromisoformat(clock), self.zone))

    def enter(self, text):
        self.input.fill(text)
        self.input.press("Enter")

    def guess(self, *names):
        for name in names:
            expect(self.input).to_be_visible()
            before = self.rows.count()
            self.enter(name)
            expect(self.rows).to_have_count(before + 1)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def escape(self):
        expect(self.dialog).to_be_visible()
        self.page.keyboard.press("Escape")
        expect(self.dialog).to_have_count(0)
        # Closing steps back in the history, which would cut a `goto` or a reload short.
        self.page.wait_for_function("() => !history.state?.dialogs")

    def switch_on(self, *settings):
        self.press("Settings")
        for setting in settings:
            self.dialog.get_by_label(setting).check()
        self.escape()

    def sees(self, text):
        expect(self.page.locator("main, dialog").get_by_text(text).first).to_be_visible()

    def figures(self, section="Daily"):
        """The statistics, by label. Labels are plural, as the first release has them."""
        self.press("Stats")
        part = self.dialog.locator("section", has=self.page.get_by_role("heading", name=section))
        expect(part).to_be_visible()
        labels, values = (part.locator(tag).all_inner_texts() for tag in ("dt", "dd"))
        self.escape()
        labels = [f"{label}s" if label in ("Win", "Bonus star") else label for label in labels]
        return dict(zip(labels, values, strict=True))

    def shared(self):
        self.press("Copy")
        expect(self.page.locator(".toasts").get_by_text("Copied")).to_be_visible()
        return self.page.evaluate("navigator.clipboard.readText()")

    def storage(self):
        return self.page.evaluate("({...localStorage})")
