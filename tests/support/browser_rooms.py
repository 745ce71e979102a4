"""What people do in a room's pages, and scripted players to fill the room."""

import json
from contextlib import ExitStack

import httpx
from playwright.sync_api import expect
from websockets.sync.client import connect

from loadtests.harness.client import Client
from tests.support.client import admitted

RECORD_SPEECH = """window.spoken = [];
new MutationObserver((changes) => {
    for (const {target, addedNodes} of changes)
        if (target.matches?.(".announcer")) addedNodes.forEach((n) => spoken.push(n.textContent));
}).observe(document, {childList: true, subtree: true})"""
# Six different words, as the page refuses a repeat. No test has one as an answer.
MISSES = ("crane", "moist", "bulky", "fjord", "vixen", "waltz")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def host_from_home(page, name, opener="Host a room", playing=True):
    """Returns the room's code."""
    button(page, opener).click()
    page.get_by_label("Your name").fill(name)
    if not playing:
        page.get_by_label("I’m playing too").uncheck()
    button(page, "Create room").click()
    expect(button(page, "Start game")).to_be_visible()
    return page.url.rpartition("/")[2]


def join(page, name):
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    expect(button(page, "Room menu")).to_be_visible()
    return page


def more_options(page):
    page.get_by_role("button", name="More options", expanded=False).click()


def use_list(page, text):
    button(page, "Use your own list").click()
    page.get_by_role("dialog").get_by_role("textbox").fill(text)
    button(page, "Use this list").click()


def on_puzzle(page, number):
    """Waits until that puzzle, counted from 1, is open."""
    expect(page.get_by_role("heading", level=1)).to_contain_text(f"Puzzle {number} of")
    expect(button(page, "Skip")).to_be_visible()


def type_words(page, *words):
    """Each word waits for the last one's verdict, as that may open the next puzzle."""
    for number, word in enumerate(words):
        if number:
            expect(sent_rows(page)).to_have_count(0)
        page.keyboard.type(f"{word}\n")


def type_place(page, name):
    page.get_by_role("combobox").fill(name)
    page.keyboard.press("Enter")


def judged_rows(page):
    return page.locator(".word-board .tiles:has([data-colour])")


def sent_rows(page):
    return page.locator(".tiles.sent")


def typed_row(page):
    return page.locator(".tiles.current")


def told(page, text):
    """A toast's spoken copy stays longer than the toast, so a busy machine cannot miss it."""
    expect(page.locator(".announcer p", has_text=text).first).to_be_attached()


def ranking(page):
    """The final ranking as (place, name, points)."""
    rows = page.get_by_role("region", name="Final ranking").locator("tbody tr")
    expect(rows.first).to_be_visible()
    read = """rows => rows.map((row) =>
        [".place", "bdi", ".points"].map((part) => row.querySelector(part).textContent))"""
    return [(int(place), name, int(points)) for place, name, points in rows.evaluate_all(read)]


def projected_ranking(page):
    """The same from a projector, which is turned to that slide."""
    button(page, "Final ranking").click()
    rows = page.get_by_role("region", name="Final ranking").locator(".place-list li")
    expect(rows.first).to_be_visible()
    read = """rows => rows.map((row) =>
        [".rank", "bdi", ".score"].map((part) => row.querySelector(part).textContent))"""
    return [(int(place), name, int(points)) for place, name, points in rows.evaluate_all(read)]


class Bots:
    """A room whose host, and any number of guests, are scripts."""

    def __init__(self, url, name="Bot", playing=True, **settings):
        self.url = url
        self._open = ExitStack()
        self.http = self._open.enter_context(httpx.Client(base_url=url, timeout=20))
        body = {"name": name, "playing": playing, "settings": settings}
        admission = admitted(self.http.post("/api/rooms", json=body))
        self.code = admission["code"]
        self.path = f"/r/{self.code}"
        self.host = Bot(admission, url, self._open)

    def absent_guest(self, name):
        return admitted(self.http.post(f"/api/rooms/{self.code}/players", json={"name": name}))

    def guest(self, name):
        return Bot(self.absent_guest(name), self.url, self._open)

    def close(self):
        self._open.close()


class Bot(Client):
    """For tests that drive a browser, which cannot run an event loop beside it."""

    def __init__(self, admission, url, closing):
        super().__init__(admission)
        socket = connect(self.socket_address(url), proxy=None, max_size=None, max_queue=None)
        self.socket = closing.enter_context(socket)
        self.socket.send(json.dumps(self.hello()))
        self._read()

    def _read(self):
        self.receive(message := json.loads(self.socket.recv(20)))
        return message

    def do(self, kind, **fields):
        command = self.command(kind, **fields)
        self.socket.send(json.dumps(command))
        while (reply := self._read()).get("id") != command["id"]:
            pass
        assert reply["type"] == "ok", reply

    def guess(self, *texts):
        for text in texts:
            while not self.me["open"]:
                self._read()
            self.do("guess", round=self.me["round"], text=text)
