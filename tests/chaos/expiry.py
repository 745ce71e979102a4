"""Rooms that come and expire, and what the system still holds afterwards."""

import asyncio
from contextlib import suppress

import httpx
import psutil
from websockets.exceptions import ConnectionClosed

from sixtries_protocol.calls import SERVICES
from tests.chaos.scripted_room import KINDS, VOCABULARY
from tests.chaos.systems import OnStack
from tests.support.client import PATIENCE, Player, admitted
from tests.support.stack import Stack, free_port, until

SHORT_LIVES = {"SIXTRIES_ROOM_LIFETIME_SECONDS": "2", "SIXTRIES_COUNTDOWN_SECONDS": "0"}
AT_ONCE = 40
# The collector lets about 3 MB pile up, and the allocator keeps some more.
SLACK_MB = 8


async def expire_rooms(folder, waves):
    """Plays waves of so many rooms, and returns each service's megabytes after each wave.

    Raises if a wave leaves a key, an alarm, a subscription or a socket behind.
    """
    with Stack(folder, SHORT_LIVES) as stack:
        stack.start_nats("-m", monitor := free_port())
        await asyncio.to_thread(stack.start)
        services = {name: psutil.Process(stack.one(name).popen.pid) for name in SERVICES}
        megabytes = {name: [] for name in SERVICES}
        for rooms in waves:
            await _wave(stack, rooms)
            await _until_nothing_is_left(stack, services["gateway"], monitor)
            for name, process in services.items():
                megabytes[name].append(round(process.memory_info().rss / 2**20, 1))
    return megabytes


def leaks(megabytes):
    """The first wave only fills caches and pools."""
    return {name: sizes for name, sizes in megabytes.items() if sizes[-1] > sizes[0] + SLACK_MB}


async def _wave(stack, rooms):
    places = asyncio.Semaphore(AT_ONCE)

    async def visit(number):
        async with places:
            player = await _play_and_reconnect(stack.url, http, *KINDS[number % len(KINDS)], number)
        if number % 10:
            await player.disconnect()
        else:
            assert await player.closed() == 4404
        return bool(player.me and player.rows)

    limits = httpx.Limits(max_keepalive_connections=0)
    async with httpx.AsyncClient(timeout=PATIENCE, limits=limits) as http:
        assert any(await asyncio.gather(*map(visit, range(rooms))))


async def _play_and_reconnect(url, http, game, mode, number):
    """Leaves the room in its lobby, in mid-game or finished. It may expire at any step."""
    settings = {"game": game, "mode": mode, "answers": VOCABULARY[game][:1]}
    created = await http.post(f"{url}/api/rooms", json={"name": "Ada", "settings": settings})
    player = await Player(url, admitted(created)).connect()
    with suppress(ConnectionClosed):
        if stage := number % 3:
            await player.post("start")
            guess = await player.post("guess", round=0, text=VOCABULARY[game][stage - 1])
            await player.until(lambda: guess in player.replies or player.closed_with)
    player.socket.transport.abort()
    await player.closed()
    return await player.connect()


async def _until_nothing_is_left(stack, gateway, monitor):
    async def no_room_key():
        return not [key for key in await redis.keys() if b":room:" in key or b":alarms" in key]

    async def no_room_subscription():
        listed = await http.get(f"http://127.0.0.1:{monitor}/subsz?subs=1&limit=100000")
        return "sixtries.room.batches" in listed.text and "sixtries.rooms." not in listed.text

    def no_client_socket():
        port = stack.one("gateway").port
        return not [c for c in gateway.net_connections() if c.raddr and c.laddr.port == port]

    async with OnStack(stack).redis() as redis:
        await until(no_room_key, "the rooms' keys and alarms to go")
    async with httpx.AsyncClient() as http:
        await until(no_room_subscription, "the rooms' subscriptions to go")
    await until(no_client_socket, "the gateway's sockets to close")
