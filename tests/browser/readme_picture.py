"""Plays a real game and films it for the README: `python -m tests.browser.readme_picture`.

It needs Chromium on PATH and the built pages, and starts servers of its own.
"""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, ViewportSize, sync_playwright

from tests.support.browser import chromium
from tests.support.browser_rooms import Bots, join, on_puzzle
from tests.support.stack import Stack

TARGET = Path(__file__).parents[2] / "docs/images/game.webp"
SCREEN: ViewportSize = {"width": 1138, "height": 640}
PHONE: ViewportSize = {"width": 360, "height": 640}
MARGIN = 16
ANSWER = {"answer": "plant", "hint": "It grows towards the light"}
GUESSES = {
    "Ben": "crane slant plant",
    "Chloé": "audio slate plank plant",
    "Dev": "slate plane plank plant",
    "Eva": "house crane plant",
    "Farid": "house audio crane slant plant",
    "Grace": "crane slate plane plant",
    "Hugo": "audio house slate plane plank plant",
}


class Film:
    def __init__(self, wall: Page, phone: Page) -> None:
        self.wall, self.phone = wall, phone
        self.frames: list[Image.Image] = []
        self.durations: list[int] = []

    def shoot(self, shown: str, milliseconds: int) -> None:
        """Waits until the projector has `shown`, and adds a frame of both screens."""
        self.wall.locator(shown).first.wait_for()
        self.wall.wait_for_timeout(300)
        size = (SCREEN["width"] + PHONE["width"] + 3 * MARGIN, SCREEN["height"] + 2 * MARGIN)
        frame = Image.new("RGB", size, "#25164d")
        for page, left in ((self.wall, MARGIN), (self.phone, SCREEN["width"] + 2 * MARGIN)):
            frame.paste(Image.open(io.BytesIO(page.screenshot())), (left, MARGIN))
        self.frames.append(frame)
        self.durations.append(milliseconds)

    def save(self) -> None:
        first, *rest = self.frames
        first.save(TARGET, save_all=True, append_images=rest, duration=self.durations, quality=80)


def play(room: Bots, film: Film) -> None:
    film.wall.goto(f"{room.url}{room.path}/projector")
    film.phone.goto(room.url + room.path)
    join(film.phone, "Ada")
    pupils = {room.guest(name): words.split() for name, words in GUESSES.items()}
    film.shoot(".welcome li >> text=Hugo", 1800)
    room.host.do("start")
    on_puzzle(film.phone, 1)
    film.shoot(".round", 900)
    for turn, own in enumerate(["stone", "plant"]):
        film.phone.keyboard.type(f"{own}\n")
        for pupil, words in pupils.items():
            pupil.guess(words[turn])
        film.shoot(".desks .pips", 1100)
    for turn in (2, 3):
        for pupil, words in pupils.items():
            pupil.guess(*words[turn : turn + 1])
        film.shoot(".desks .solved", 900)
    for pupil, words in pupils.items():
        pupil.guess(*words[4:])
    film.shoot(".wrong-guesses li", 3500)
    film.wall.keyboard.press("Space")
    film.shoot(".steps", 3500)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Stack(folder).start() as stack,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium())
        wall, phone = (
            browser.new_page(viewport=size, reduced_motion="reduce") for size in (SCREEN, PHONE)
        )
        settings = {"mode": "blitz", "advance": "host", "seconds": 90}
        room = Bots(stack.url, playing=False, answers=[ANSWER], **settings)
        film = Film(wall, phone)
        try:
            play(room, film)
        finally:
            room.close()
        film.save()


if __name__ == "__main__":
    main()
