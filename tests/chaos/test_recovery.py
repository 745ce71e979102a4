"""Two faults at once, at a moment that a seeded run would seldom hit."""

import asyncio

import pytest

from tests.support.client import Player
from tests.support.stack import Stack

pytestmark = pytest.mark.faults


async def test_a_returning_client_is_never_shown_its_game_without_the_results(tmp_path):
    with await asyncio.to_thread(Stack(tmp_path).start) as stack:
        ada = await Player.host(stack.url, answers=["trace"])
        await ada.start()
        await ada.guess("trace")
        results = await ada.results()
        stack.one("scoring").kill()
        await ada.disconnect()
        stack.one("gateway").kill()
        await asyncio.to_thread(stack.one("gateway").start().wait_listening)

        await ada.connect(attempt=1)
        assert (ada.room, ada.closed_with) == ({}, 1013)

        stack.one("scoring").start()
        await asyncio.to_thread(stack.wait_ready)
        await ada.connect(attempt=2)
        assert ada.room["results"] == results
