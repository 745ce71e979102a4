"""Bad input gets a clear refusal. The stack fixture checks that no traceback was logged."""

import asyncio
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.client import Player, call

BODIES = {
    "empty": b"",
    "cut short": b'{"name": "Ad',
    "not an object": b"[1]",
    "deep": b'{"name":' + b"[" * 7000 + b"]" * 7000 + b"}",
    "binary": bytes(range(256)),
    "utf-16": '{"name": "Ada"}'.encode("utf-16"),
    "lone surrogate": rb'{"name": "\ud800"}',
    "lone surrogate as a key": rb'{"name": "Ada", "settings": {"\udc00": 1}}',
    "not a number": b'{"name": "Ada", "settings": {"puzzles": NaN}}',
    "huge number": b'{"name": "Ada", "settings": {"puzzles": ' + b"9" * 6000 + b"}}",
}


@pytest.mark.parametrize("body", BODIES)
@pytest.mark.parametrize("path", ["/api/rooms", "/api/lists", "/api/daily/2026-01-01/guesses"])
async def test_a_malformed_body(stack, path, body):
    response = await call(stack.url, "POST", path, content=BODIES[body])
    assert (response.status_code, response.json()["code"]) == (422, "invalid")


@pytest.mark.parametrize("chunked", [False, True])
async def test_a_body_is_taken_up_to_16_kib(stack, chunked):
    async def send(size):
        body = b'{"name": "Ada"}'.ljust(size)

        async def chunks():
            yield body

        return await call(stack.url, "POST", "/api/rooms", content=chunks() if chunked else body)

    assert (await send(16384)).status_code == 201
    refused = await send(16385)
    assert (refused.status_code, refused.json()["code"]) == (413, "too_large")


@pytest.mark.parametrize(
    "code", ["*", "%3E", "a.b.c", "K7QM2%0D%0APUB", "%00" * 5, "%ED%A0%80", "A" * 3000]
)
async def test_an_odd_room_code(stack, code):
    response = await call(stack.url, "POST", f"/api/rooms/{code}/players", json={"name": "Ada"})
    assert (response.status_code, response.json()["code"]) == (404, "no_such_room")
    lost = Player(stack.url, {"code": code, "player": "p1", "token": "x"})
    try:
        await lost.connect()
    except ConnectionClosed as closed:  # before the hello could be sent
        lost.closed_with = closed.rcvd.code
    assert lost.closed_with == 4404


async def test_unknown_routes_and_methods(stack):
    for method, path, status in (("GET", "/api/nothing", 404), ("DELETE", "/api/rooms", 405)):
        response = await call(stack.url, method, path)
        assert (response.status_code, response.json()["code"]) == (status, "not_found")


@pytest.mark.parametrize(
    ("frame", "command_id", "named"),
    [
        ("", None, "JSON"),
        ("null", None, "object"),
        ("[" * 4000 + "]" * 4000, None, "recursion"),
        (b"{}", None, "binary"),
        ('{"type": "dance", "id": "a"}', "a", "dance"),
        ('{"id": "a"}', "a", "type"),
        ('{"type": "start"}', None, "id"),
        ('{"type": "start", "id": 7}', None, "id"),
        ('{"type": "start", "id": "' + "x" * 65 + '"}', None, "id"),
        (r'{"type": "start", "id": "\ud800"}', None, "JSON"),
        (r'{"type": "guess", "id": "a", "round": 0, "text": "\ud800"}', "a", "JSON"),
        ('{"type": "guess", "id": "a", "round": true, "text": "crane"}', "a", "round"),
        ('{"type": "skip", "id": "a", "round": 1e400}', "a", "round"),
        ('{"type": "configure", "id": "a", "settings": {"speed": 2}}', "a", "settings.speed"),
        ('{"type": "hello", "token": "again"}', None, "hello"),
    ],
    ids=lambda value: str(value)[:30],
)
async def test_a_malformed_frame_is_refused_and_the_socket_plays_on(
    stack, frame, command_id, named
):
    host = await Player.host(stack.url)
    await host.socket.send(frame)
    reply = await host.reply_to(command_id)
    assert (reply["code"], named in reply["message"]) == ("invalid", True)
    await host.do("start")


async def test_frames_that_end_the_connection(stack):
    host = await Player.host(stack.url)
    bystander = await host.guest("Bo")
    await host.socket.send('{"type": "lock", "id": "fits", "locked": true}'.ljust(8192))
    assert (await host.reply_to("fits"))["type"] == "ok"

    await host.socket.send(" " * 8193)
    assert await host.closed() == 1009
    await (await host.connect()).socket.send(b"\xff\xfe", text=True)
    assert await host.closed() == 1007
    async with (await host.connect()).socket.send_context():
        host.socket.protocol.send_text(b"{", fin=False)
        for _ in range(1100):
            host.socket.protocol.send_continuation(b"", fin=False)
    assert await host.closed() == 1009
    await bystander.do("set_playing", playing=False)


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=5,
)
some_settings = st.fixed_dictionaries(
    {},
    optional={
        "game": st.sampled_from(["word", "geo"]),
        "mode": st.sampled_from(["race", "survival", "blitz"]),
        "puzzles": st.integers(0, 3),
        "answers": st.sampled_from(["crane", "KE", ["trace"], None]) | st.text(max_size=20),
    },
)
kinds = "guess skip configure start end rematch transfer_host remove lock set_playing show_grids"
sensible = st.fixed_dictionaries(
    {
        "type": st.sampled_from(kinds.split()),
        "round": st.integers(0, 2),
        "text": st.sampled_from(["crane", "trace", "KE"]) | st.text(max_size=6),
        "settings": some_settings,
        "player": st.sampled_from(["p1", "p2", "header", "*"]),
        "locked": st.booleans(),
        "playing": st.booleans(),
    }
)
damage = st.dictionaries(
    st.sampled_from(["round", "text", "settings", "player", "match", "extra"]), values, max_size=1
)


def test_any_run_of_commands_gets_one_reply_each(stack):
    @settings(max_examples=25)
    @given(st.lists(st.tuples(sensible, damage), min_size=8, max_size=16))
    def run(commands):
        asyncio.run(play([{**good, **bad} for good, bad in commands]))

    async def play(commands):
        host = await Player.host(stack.url)
        for number, command in enumerate(commands):
            await host.socket.send(json.dumps({**command, "id": str(number)}))
        await host.reply_to(str(len(commands) - 1))
        replies = [message for message in host.messages if message["type"] in ("ok", "error")]
        assert [reply["id"] for reply in replies] == [str(n) for n in range(len(commands))]
        assert not any(reply.get("code") == "unavailable" for reply in replies)
        await host.disconnect()

    run()


def test_a_command_before_hello_is_not_carried_out(stack):
    with connect(stack.url.replace("http", "ws") + "/ws/22222", proxy=None) as socket:
        socket.send('{"type": "start", "id": "a"}')
        assert json.loads(socket.recv(20))["code"] == "invalid"
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(20)
    assert closed.value.rcvd.code == 4401
