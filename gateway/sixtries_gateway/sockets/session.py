"""The life of one WebSocket: it is let in, says hello, takes its seat, and leaves."""

import asyncio

from sixtries_gateway.gateway import Gateway
from sixtries_gateway.limits import rate_limited
from sixtries_gateway.sockets.channel import Channel
from sixtries_gateway.sockets.commands import Commands, message_in
from sixtries_gateway.sockets.viewer import Viewer
from sixtries_protocol.client_in import Command, Hello, React
from sixtries_protocol.client_out import Close
from sixtries_protocol.codes import read_code
from sixtries_protocol.errors import Refusal
from sixtries_protocol.room_in import Sit


class Session:
    __slots__ = ("_address", "_gateway", "_viewer")

    def __init__(self, gateway: Gateway, viewer: Viewer, address: str) -> None:
        self._gateway, self._viewer, self._address = gateway, viewer, address

    async def run(self, typed_code: str) -> None:
        limits = self._gateway.limits
        if limits.sockets >= self._gateway.files.sockets:
            full = Refusal("unavailable", "The server is full right now.", reason="overloaded")
            self._viewer.refuse(None, full.problem)
            return
        if not limits.open_socket(self._address):
            self._viewer.refuse(None, rate_limited("connections from this address").problem)
            return
        try:
            await self._play(typed_code)
        finally:
            limits.close_socket(self._address)

    async def _play(self, typed_code: str) -> None:
        viewer, hub = self._viewer, self._gateway.hub
        try:
            code = read_code(typed_code)
        except Refusal:
            viewer.dismiss(Close.NO_SUCH_ROOM)
            return
        if not (hello := await self._hello()):
            return
        if hub.draining:
            viewer.dismiss(Close.RESTART)
            return

        channel = await hub.enter(code, viewer)
        try:
            await self._sit(channel, hello)
            await Commands(self._gateway, viewer, channel, hello.token).run()
            await channel.turn_to_leave()
        finally:
            if viewer.dismissal in (None, Close.RESTART, Close.TRY_AGAIN):
                channel.report_closed(viewer.connection)
            await hub.leave(channel, viewer)

    async def _hello(self) -> Hello | None:
        try:
            async with asyncio.timeout(self._gateway.settings.hello_seconds):
                first = await self._first_message()
        except TimeoutError:
            self._viewer.dismiss(Close.POLICY)
            return None
        if first is None:
            return None
        if not isinstance(first, Hello):
            self._viewer.refuse(first.id, Refusal("invalid", "type: say hello first.").problem)
            self._viewer.dismiss(Close.BAD_TOKEN)
            return None
        return first

    async def _first_message(self) -> Command | React | Hello | None:
        viewer = self._viewer
        while viewer.dismissal is None and await viewer.wire.wait_for_frame():
            await self._gateway.arrivals.wait()
            if message := message_in(viewer.wire.take_frame(), viewer, self._gateway):
                return message
        return None

    async def _sit(self, channel: Channel, hello: Hello) -> None:
        viewer, gateway = self._viewer, self._gateway
        outcome = await gateway.link.ask(
            Sit(
                code=channel.code,
                connection=viewer.connection,
                hello=hello,
                snapshot=channel.is_new,
            )
        )
        # Past the limit, a wrong code and a wrong token get the same refusal. A valid token still
        # works.
        failed = outcome.close in (Close.BAD_TOKEN, Close.NO_SUCH_ROOM)
        if failed and not gateway.limits.failed_joins.take(self._address):
            self._viewer.refuse(None, rate_limited("wrong codes from this address").problem)
        if outcome.me is None:
            viewer.dismiss(outcome.close or Close.TRY_AGAIN)
            return
        viewer.player, viewer.generation = outcome.player, outcome.generation
        viewer.seated_at, viewer.lean = outcome.number, hello.lean
        viewer.take_me(outcome.me, outcome.number)
        if await channel.catch_up(viewer, outcome, returning=hello.attempt > 0 and not hello.fresh):
            channel.greet(viewer, gateway.clock.now())
        else:
            viewer.dismiss(Close.TRY_AGAIN)
