import pytest

from tests.browser.worldle.player import (
    ANSWERS,
    GERMAN_WORDS,
    TITLE,
    Player,
    returning,
    wait_for_geo,
)
from tests.dictionary.pinning import pin_word
from tests.geo.pinning import pin_daily
from tests.support.stack import Stack


@pytest.fixture(scope="session")
def stack(tmp_path_factory):
    """A system of its own, so that no other test has fixed these days' answers first."""
    folder = tmp_path_factory.mktemp("worldle")
    with Stack(folder, {"SIXTRIES_GEO_TITLE": TITLE}).start(
        ("geo", "dictionary", "gateway")
    ) as running:
        for day, code in ANSWERS.items():
            pin_daily(running, day, code)
        for day, spelling in GERMAN_WORDS.items():
            pin_word(running, "de", day, spelling)
        running.one("gateway").wait_listening()
        wait_for_geo(running)
        yield running


@pytest.fixture
def arrive(visit):
    """`arrive(day)` is a player who has seen the help before, and for whom `day` is today."""

    def arrive(day, path="/worldle", *, clock="12:00", zone="UTC", **options):
        options.setdefault("script", returning())
        player = Player(visit(None, timezone_id=zone, **options), zone)
        player.set_clock(day, clock)
        if path:
            player.page.goto(path)
        return player

    return arrive
