"""A NATS server that stops answering but keeps its sockets, as a paused or cut-off machine does."""

import asyncio
import signal

import pytest
import uvloop

from sixtries_runtime import nats_connection
from tests.support.deploy import Certificates
from tests.support.stack import Stack, until

pytestmark = pytest.mark.faults

# Without the abort, TLS waits 30 s for the server's goodbye, and unsent bytes wait for ever.
PATIENCE = 20


@pytest.fixture(params=["nats", "tls"])
def two_servers(request, tmp_path):
    tls = Certificates(tmp_path) if request.param == "tls" else None
    with Stack(tmp_path, tls and tls.env) as stack:
        flags = ["--tls", "--tlscert", tls.cert, "--tlskey", tls.key] if tls else []
        servers = [stack.start_nats(*flags) for _ in "ab"]
        urls = (f"{request.param}://127.0.0.1:{server.port}" for server in servers)
        stack.env["SIXTRIES_NATS_URL"] = ",".join(urls)
        yield stack


def server_of(bus, stack):
    return next(one for one in stack.all("nats") if one.port == bus.client.connected_url.port)


def run(scenario):
    """On the services' loop. One that is stuck is abandoned: nats-py swallows cancellations."""
    loop = uvloop.new_event_loop()
    runner, task = asyncio.Runner(loop_factory=lambda: loop), loop.create_task(scenario)
    runner.run(asyncio.wait([task], timeout=PATIENCE))
    assert task.done(), "stuck on the frozen server"
    task.result()
    runner.close()


async def fill_the_socket(bus):
    """More senders than nats-py's queue of flushes holds, and more bytes than the kernel does."""
    senders = []
    for _ in range(1500):
        senders.append(asyncio.create_task(bus.send("nobody", bytes(16_000))))
        await asyncio.sleep(0)
    return senders


def test_a_client_under_traffic_moves_straight_to_the_other_server(
    two_servers, monkeypatch, caplog
):
    monkeypatch.setattr(nats_connection, "PING_SECONDS", 0.2)

    async def scenario():
        bus = await two_servers.bus()
        echo = await bus.client.subscribe("echo")
        frozen = server_of(bus, two_servers)
        # The worst order in which nats-py can try the servers.
        monkeypatch.setattr(
            "nats.aio.client.shuffle",
            lambda pool: pool.sort(key=lambda s: s.uri.port != frozen.port),
        )
        frozen.signal(signal.SIGSTOP)
        senders = await fill_the_socket(bus)
        await until(lambda: bus.client.stats["reconnects"] and bus.client.is_connected, "the move")
        await asyncio.gather(*senders)
        assert server_of(bus, two_servers) is not frozen
        await bus.send("echo", b"back")
        assert (await echo.next_msg(PATIENCE)).data == b"back"
        await bus.close()

    run(scenario())
    errors = [line.error for line in caplog.records if line.message == "bus trouble"]
    assert errors[0] == "nats: stale connection"
    assert "TimeoutError" not in errors


def test_a_service_can_stop_while_its_server_is_frozen(two_servers, monkeypatch):
    monkeypatch.setattr("sixtries_runtime.nats_client.CLOSE_SECONDS", 0.1)

    async def scenario():
        bus = await two_servers.bus()
        server_of(bus, two_servers).signal(signal.SIGSTOP)
        senders = await fill_the_socket(bus)
        await bus.close()
        assert bus.client.is_closed
        for sender in senders:
            sender.cancel()

    run(scenario())


def test_the_shipped_pings_leave_time_to_move_within_ten_seconds():
    assert nats_connection.PING_SECONDS * (nats_connection.UNANSWERED_PINGS + 1) <= 6
