import pytest

from tests.support.browser_rooms import join, on_puzzle


@pytest.fixture
def in_game(bots, visit):
    """Ada's page on the first of three words, and her room. `prepare` gets the blank page."""

    def enter(prepare=None, settings=None, **options):
        room = bots(**{"answers": ["share", "plant", "robot"]} | (settings or {}))
        page = visit(None, **options)
        if prepare:
            prepare(page)
        page.goto(room.path)
        join(page, "Ada")
        room.host.do("start")
        on_puzzle(page, 1)
        return page, room

    return enter
