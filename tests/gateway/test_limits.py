"""Each limit on a gateway of its own, in front of the shared services."""

import asyncio
import json
import socket
from contextlib import ExitStack

import pytest
from websockets.asyncio.client import connect

from tests.support.client import Player, call

LIMITS_ON = {"SIXTRIES_RATE_LIMITS": "on"}


@pytest.fixture(scope="module")
def gateway_with(stack):
    with ExitStack() as cleanup:

        def start(**settings):
            env = {f"SIXTRIES_{name.upper()}": str(value) for name, value in settings.items()}
            gateway = stack.add("gateway", LIMITS_ON | env)
            cleanup.callback(gateway.kill)
            return gateway.wait_ready().url

        yield start


@pytest.fixture(scope="module")
def shipped(gateway_with):
    return gateway_with()


@pytest.fixture(scope="module")
def strict(gateway_with):
    """Believes a proxy on loopback, so each test can be another address."""
    return gateway_with(
        trusted_proxies="127.0.0.1",
        rooms_per_minute=2,
        failed_joins_per_minute=2,
        requests_per_minute=8,
        sockets_per_address=2,
        commands_per_second=0.6,
        allowed_origins="https://portal.example",
    )


def forwarded(address):
    return {"X-Forwarded-For": address}


async def open_socket(url, code, **options):
    return await connect(f"{url.replace('http', 'ws')}/ws/{code}", proxy=None, **options)


async def close_code(opened):
    async with asyncio.timeout(20):
        await opened.wait_closed()
    return opened.close_code


async def test_fifty_pupils_behind_one_address_join_with_typos_and_finish(shipped):
    teacher = await Player.host(shipped, "Ms Hill", playing=False, answers=["trace", "robot"])

    async def pupil(number):
        for typo in ("O" + teacher.code[1:], "22222"):
            path = f"/api/rooms/{typo}/players"
            assert (await call(shipped, "POST", path, json={"name": "x"})).status_code == 404
        return await teacher.guest(f"Pupil {number}")

    pupils = await asyncio.gather(*map(pupil, range(50)))
    await teacher.start()
    await asyncio.gather(*(one.guess("crane", "trace", "robot") for one in pupils))
    assert [line["points"] for line in (await teacher.results())["standings"]] == [11] * 50


async def test_a_school_can_make_sixty_rooms_at_once(shipped):
    made = [call(shipped, "POST", "/api/rooms", json={"name": "Ada"}) for _ in range(60)]
    assert {response.status_code for response in await asyncio.gather(*made)} == {201}


async def statuses(url, times, method, path, address, **options):
    headers = forwarded(address)
    return [
        (await call(url, method, path, headers=headers, **options)).status_code
        for _ in range(times)
    ]


async def test_room_creation_is_limited_for_each_address(strict):
    create = ("POST", "/api/rooms")
    assert await statuses(strict, 3, *create, "192.0.2.1", json={"name": "A"}) == [201, 201, 429]
    assert await statuses(strict, 1, *create, "192.0.2.2", json={"name": "A"}) == [201]
    spoofed = "192.0.2.99, 192.0.2.1"
    assert await statuses(strict, 1, *create, spoofed, json={"name": "A"}) == [429]


async def test_requests_are_limited_but_probes_are_not(strict):
    answers = await statuses(strict, 12, "GET", "/api/nothing", "192.0.2.3")
    assert answers[:8] == [404] * 8 and 429 in answers
    assert await statuses(strict, 1, "GET", "/healthz", "192.0.2.3") == [200]


async def test_after_too_many_wrong_codes_even_a_right_one_waits(stack, strict):
    host = await Player.host(stack.url)
    assert await statuses(strict, 3, "GET", "/api/rooms/22222", "192.0.2.4") == [404, 404, 429]
    assert await statuses(strict, 1, "GET", f"/api/rooms/{host.code}", "192.0.2.4") == [429]


async def test_asking_after_expired_seats_is_no_failed_join(stack, strict):
    host, headers = await Player.host(stack.url), forwarded("192.0.2.40")
    token = {"Authorization": f"Bearer {host.token}"}
    for _ in range(3):
        asked = await call(strict, "GET", "/api/rooms/22222/seat", headers=headers | token)
        assert asked.status_code == 401
    assert await statuses(strict, 1, "GET", f"/api/rooms/{host.code}", "192.0.2.40") == [200]


async def test_wrong_codes_do_not_shut_out_those_who_already_have_a_seat(stack, strict):
    host = await Player.host(stack.url)

    async def hello(code, token):
        opened = await open_socket(strict, code, additional_headers=forwarded("192.0.2.5"))
        await opened.send(json.dumps({"type": "hello", "token": token}))
        return opened

    answers = [await close_code(await hello(code, "x")) for code in ("22222", host.code) * 2]
    assert answers == [4404, 4401, 1013, 1013]
    assert json.loads(await (await hello(host.code, host.token)).recv())["type"] == "state"


async def test_sockets_are_limited_for_each_address(strict):
    headers = forwarded("192.0.2.6")
    sockets = [await open_socket(strict, "22222", additional_headers=headers) for _ in range(3)]
    assert json.loads(await sockets[2].recv())["code"] == "rate_limited"
    assert await close_code(sockets[2]) == 1013
    await sockets[0].send('{"type": "ping"}')
    assert json.loads(await sockets[0].recv())["type"] == "pong"


async def test_nothing_runs_after_a_command_that_was_rate_limited(stack, strict):
    host = await Player.host(stack.url, answers=["trace"])
    await host.start()
    flooding = await host.twin(strict).connect()
    for _ in range(6):
        await flooding.post("guess", round=0, text="crane")
    assert await flooding.closed() == 1013
    *accepted, last = flooding.replies.values()
    assert last["code"] == "rate_limited"
    assert len((await host.connect()).me["tries"]) == len(accepted) >= 2


@pytest.mark.parametrize(
    ("origin", "accepted"),
    [
        ("https://portal.example", True),
        ("https://evil.example", False),
        ("null", False),
        ("", True),
    ],
)
async def test_a_socket_from_another_site_is_refused(strict, origin, accepted):
    headers = forwarded(f"192.0.2.{100 + len(origin)}")
    opened = await open_socket(strict, "22222", origin=origin or strict, additional_headers=headers)
    if accepted:
        await opened.send('{"type": "hello", "token": "x"}')
    assert await close_code(opened) == (4404 if accepted else 4400)


async def test_forwarded_addresses_count_only_from_named_proxies(gateway_with):
    url = gateway_with(rooms_per_minute=1)
    create = ("POST", "/api/rooms")
    assert await statuses(url, 1, *create, "192.0.2.1", json={"name": "A"}) == [201]
    assert await statuses(url, 1, *create, "192.0.2.2", json={"name": "A"}) == [429]


async def test_a_full_gateway_refuses_newcomers_and_keeps_its_games(gateway_with):
    host = await Player.host(gateway_with(max_sockets=1), answers=["trace"])
    for path in ("/api/rooms", f"/api/rooms/{host.code}/players"):
        refused = await call(host.url, "POST", path, json={"name": "Bo"})
        assert (refused.status_code, refused.json()["details"]["reason"]) == (503, "overloaded")
    await host.start()
    await (await host.twin().connect()).guess("trace")


async def test_a_socket_that_never_says_hello_is_closed(gateway_with):
    assert await close_code(await open_socket(gateway_with(hello_seconds=0.2), "22222")) == 1008


async def test_a_client_that_stops_reading_is_dropped_and_its_room_plays_on(stack):
    host = await Player.host(stack.url, answers=["trace"])
    deaf = await host.guest("Deaf")
    await host.start()
    await host.until(lambda: host.rows[deaf.id]["connected"])
    transport = deaf.socket.transport
    transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    transport.pause_reading()

    noisy = json.dumps({"type": "x" * 300, "id": "a"}).encode()  # its refusal is longer than it
    for _ in range(200):
        if transport.is_closing() or not host.rows[deaf.id]["connected"]:
            break
        for _ in range(500):
            deaf.socket.protocol.send_text(noisy)
        transport.write(b"".join(deaf.socket.protocol.data_to_send()))
        await host.do("lock", locked=False)
    await host.until(
        lambda: not host.rows[deaf.id]["connected"], timeout=15
    )  # before any keep-alive
    await host.guess("trace")
    transport.abort()


@pytest.mark.parametrize("path", ["/", "/api/nothing", "/healthz"])
async def test_security_headers(strict, path):
    headers = {"X-Forwarded-Proto": "https", **forwarded("192.0.2.7")}
    sent = (await call(strict, "GET", path, headers=headers)).headers
    policy = sent["content-security-policy"]
    assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert (sent["x-content-type-options"], sent["referrer-policy"]) == ("nosniff", "no-referrer")
    assert "max-age" in sent["strict-transport-security"]


async def test_a_trusted_proxy_gets_no_warning(stack, strict):
    await call(strict, "GET", "/healthz", headers=forwarded("192.0.2.8"))
    [gateway] = [one for one in stack.all("gateway") if one.url == strict]
    assert "SIXTRIES_TRUSTED_PROXIES" not in gateway.log.read_text()
