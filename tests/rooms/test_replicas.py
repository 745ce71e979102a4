"""With replicas to wait for, nothing is confirmed that only the primary has."""

import asyncio

from tests.support.client import Player, call
from tests.support.stack import Stack


async def test_a_repeated_create_join_or_leave_waits_for_the_replicas_too(tmp_path):
    with Stack(tmp_path).start() as stack:
        host = await Player.host(stack.url)
        stack.one("room").kill()
        stack.add("room", {"SIXTRIES_REDIS_WAIT_REPLICAS": "1"})
        await asyncio.to_thread(stack.wait_ready)
        # Each is stored at its first sending, and sent again while no replica has it.
        for path in ("/api/rooms", f"/api/rooms/{host.code}/players"):
            assert (await call(stack.url, "POST", path, json={"name": "Bo"})).status_code == 503
        await host.post("leave")
        await host.closed()
        assert "ok" not in [reply["type"] for reply in host.replies.values()]
