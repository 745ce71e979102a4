"""A gateway whose hard limit on open files is far below SIXTRIES_MAX_SOCKETS."""

import asyncio
import json
import socket
from contextlib import ExitStack

import pytest
from websockets.asyncio.client import connect

from tests.support.client import Player, call
from tests.support.command import SIXTRIES

pytestmark = pytest.mark.faults

LIMIT, FOR_NEWCOMERS, FOR_MEMBERS = 256, 192, 208


@pytest.fixture(scope="module")
def gateway(stack):
    limited = ["sh", "-c", f'ulimit -n {LIMIT}; exec "$@"', "sh", *SIXTRIES]
    process = stack.add("gateway", {"SIXTRIES_HELLO_SECONDS": "600"}, limited).wait_ready()
    yield process
    process.kill()


def test_it_warns_at_the_start(gateway):
    [warning] = map(json.loads, gateway.log.read_text().splitlines())
    assert "ulimit" in warning["message"]
    assert (warning["open_files"], warning["sockets"]) == (LIMIT, FOR_NEWCOMERS)


async def test_newcomers_are_told_while_members_play_and_probes_answer(gateway):
    host = await Player.host(gateway.url, answers=["trace"])
    sockets = []

    async def open_up_to(count):
        """Returns the last one's first message. The host has a socket too."""
        while len(sockets) + 1 < count:
            sockets.append(await connect(f"ws://127.0.0.1:{gateway.port}/ws/22222", proxy=None))
            if len(sockets) < FOR_MEMBERS:
                await sockets[-1].send('{"type": "ping"}')
            first = json.loads(await sockets[-1].recv())
        return first

    await open_up_to(FOR_NEWCOMERS)
    for path in ("/api/rooms", f"/api/rooms/{host.code}/players"):
        refused = await call(gateway.url, "POST", path, json={"name": "Bo"})
        assert (refused.status_code, refused.json()["details"]["reason"]) == (503, "overloaded")
    old_tab, host = host, await host.twin().connect()
    await old_tab.closed()
    await host.start()

    assert (await open_up_to(LIMIT + 20))["details"]["reason"] == "overloaded"
    await sockets[-1].wait_closed()
    assert sockets[-1].close_code == 1013
    assert (await call(gateway.url, "GET", "/healthz")).status_code == 200
    await host.guess("trace")
    await asyncio.gather(host.disconnect(), *(one.close() for one in sockets))


def test_idle_http_connections_give_way(gateway):
    with ExitStack() as kept_open:
        for _ in range(LIMIT + 20):
            client = kept_open.enter_context(socket.create_connection(("127.0.0.1", gateway.port)))
            client.sendall(b"HEAD /healthz HTTP/1.1\r\nHost: a\r\n\r\n")
            assert client.recv(4096).startswith(b"HTTP/1.1 200")
