"""The life of one WebSocket: hello, then one command at a time until it closes."""

import asyncio
import logging
from functools import partial
from urllib.parse import urlsplit

import msgspec
from fastapi import APIRouter, WebSocket
from starlette.datastructures import Headers

from sixtries_gateway.dependencies import gateway_of
from sixtries_gateway.gateway import Gateway
from sixtries_gateway.limits import address_of, rate_limited
from sixtries_gateway.metrics import REFUSALS
from sixtries_gateway.sockets.channel import Channel
from sixtries_gateway.sockets.frames_in import id_in, read_frame
from sixtries_gateway.sockets.viewer import Viewer
from sixtries_gateway.sockets.wire import WIRE
from sixtries_protocol.client_in import Command, Guess, Hello, Leave, Pass, Ping, React, Skip
from sixtries_protocol.client_out import Close
from sixtries_protocol.codes import read_code
from sixtries_protocol.errors import Problem, Refusal
from sixtries_protocol.passes import hashed_pass, pass_for
from sixtries_protocol.room_in import Act, Outcome, Sit
from sixtries_runtime.settings import Settings

log = logging.getLogger(__name__)

LONGEST_LOGGED_HEADER = 200

router = APIRouter()


@router.websocket("/ws/{code}")
async def room_socket(websocket: WebSocket) -> None:
    gateway, address = await gateway_of(websocket), address_of(websocket.scope)
    await websocket.accept()
    wire = websocket.scope["extensions"][WIRE]["wire"]
    wire.limit_unsent(gateway.settings.max_unsent_bytes)
    viewer = Viewer(wire, next(gateway.connection_numbers))
    headers = Headers(scope=websocket.scope)
    if _is_own_origin(headers, gateway.settings):
        session = Session(gateway, viewer, address)
        wire.hand_over_to(partial(session.run, websocket.path_params["code"]))
    else:
        log.warning(
            "a socket was refused, since its Origin is not its Host: if the page is yours, have "
            "the proxy pass on Host with its port (in nginx, $http_host), or name the origin in "
            "SIXTRIES_PUBLIC_URL or SIXTRIES_ALLOWED_ORIGINS",
            extra={key: headers.get(key, "")[:LONGEST_LOGGED_HEADER] for key in ("origin", "host")},
        )
        viewer.dismiss(Close.BAD_ORIGIN)


def _is_own_origin(headers: Headers, settings: Settings) -> bool:
    """The check is against other sites' pages. A client with no `Origin` is not a browser."""
    origin = headers.get("origin", "").lower()
    if not origin or origin.partition("://")[2] == headers.get("host", "").lower():
        return True
    trusted = map(urlsplit, (settings.public_url, *settings.allowed_origins))
    return any(origin == f"{url.scheme}://{url.netloc}".lower() for url in trusted if url.netloc)


class Session:
    __slots__ = ("_address", "_gateway", "_viewer")

    def __init__(self, gateway: Gateway, viewer: Viewer, address: str) -> None:
        self._gateway, self._viewer, self._address = gateway, viewer, address

    async def run(self, typed_code: str) -> None:
        limits = self._gateway.limits
        if limits.sockets >= self._gateway.files.sockets:
            full = Refusal("unavailable", "The server is full right now.", reason="overloaded")
            self._refuse(None, full.problem)
            return
        if not limits.open_socket(self._address):
            self._refuse(None, rate_limited("connections from this address").problem)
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
            while message := await self._next_message():
                if isinstance(message, Hello):
                    self._refuse(None, Refusal("invalid", "type: hello was already said.").problem)
                elif isinstance(message, React):
                    self._react(channel, message)
                else:
                    await self._carry_out(code, hello.token, message)
        finally:
            if viewer.dismissal in (None, Close.RESTART, Close.TRY_AGAIN):
                channel.report_presence(viewer.connection, False)
            await hub.leave(channel, viewer)

    async def _hello(self) -> Hello | None:
        try:
            async with asyncio.timeout(self._gateway.settings.hello_seconds):
                first = await self._next_message()
        except TimeoutError:
            self._viewer.dismiss(Close.POLICY)
            return None
        if first is None:
            return None
        if not isinstance(first, Hello):
            self._refuse(first.id, Refusal("invalid", "type: say hello first.").problem)
            self._viewer.dismiss(Close.BAD_TOKEN)
            return None
        return first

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
            self._refuse(None, rate_limited("wrong codes from this address").problem)
        if outcome.me is None:
            viewer.dismiss(outcome.close or Close.TRY_AGAIN)
            return
        viewer.player, viewer.generation = outcome.player, outcome.generation
        viewer.seated_at, viewer.lean = outcome.number, hello.lean
        viewer.take_me(outcome.me, outcome.number)
        if await channel.catch_up(outcome, returning=hello.attempt > 0 and not hello.fresh):
            channel.greet(viewer, gateway.clock.now())
        else:
            viewer.dismiss(Close.TRY_AGAIN)

    async def _next_message(self) -> Command | React | Hello | None:
        """Answers pings and refuses what cannot be read. None once the socket is closing."""
        viewer = self._viewer
        while viewer.dismissal is None:
            event = await viewer.wire.receive()
            if event["type"] != "websocket.receive" or viewer.dismissal:
                break
            text = event.get("text")
            if not self._gateway.limits.frames.take(viewer.connection):
                self._refuse(id_in(text), rate_limited("commands").problem)
                break
            try:
                message = read_frame(text)
            except Refusal as refusal:
                self._refuse(id_in(text), refusal.problem)
                continue
            if not isinstance(message, Ping):
                return message
            viewer.send(f'{{"type":"pong","now":{self._gateway.clock.now()}}}')
        return None

    async def _carry_out(self, code: str, token: str, command: Command) -> None:
        viewer, seat_pass = self._viewer, ""
        if type(command) is Pass:
            seat_pass = pass_for(token, command.id)
            command.hashed = hashed_pass(code, seat_pass)
        viewer.awaits_reply = True
        outcome = await self._gateway.link.ask(
            Act(
                code=code,
                player=viewer.player,
                generation=viewer.generation,
                command=command,
                seen=viewer.me_at,
                lean=viewer.lean,
            )
        )
        close = outcome.close
        if outcome.problem:
            self._refuse(command.id, outcome.problem)
        elif isinstance(command, Leave) and close in (None, Close.REMOVED):
            self._accept(command, outcome)
            close = Close.REMOVED
        elif close is None:
            self._accept(command, outcome, seat_pass)
        viewer.awaits_reply = False
        if close := close or viewer.dismissal:
            viewer.dismiss(close)

    def _react(self, channel: Channel, command: React) -> None:
        try:
            self._gateway.reactions.take(channel, self._viewer.player, command.emoji)
        except Refusal as refusal:
            self._refuse(command.id, refusal.problem)
        else:
            self._accept(command, Outcome())

    def _accept(self, command: Command | React, outcome: Outcome, seat_pass: str = "") -> None:
        reply = '{"type":"ok","id":' + msgspec.json.encode(command.id).decode()
        if outcome.tried:
            reply += ',"try":' + outcome.tried
        if seat_pass:
            reply += f',"pass":"{seat_pass}"'
        viewer = self._viewer
        if outcome.step:
            if viewer.take_step(outcome.number):
                reply += f',"step":"{outcome.step}"' + (f',"me":{outcome.me}' if outcome.me else "")
        elif outcome.me and isinstance(command, Guess | Skip):
            viewer.take_me(outcome.me, outcome.number)
            reply += f',"me":{viewer.me}' if viewer.me else ""
        viewer.send(reply + "}")

    def _refuse(self, command_id: str | None, problem: Problem) -> None:
        REFUSALS.labels(problem["code"]).inc()
        error = {"type": "error", "id": command_id, **problem}
        self._viewer.send(msgspec.json.encode(error).decode())
        if problem["code"] in ("unavailable", "rate_limited"):
            self._viewer.dismiss(Close.TRY_AGAIN)  # or later commands would overtake this one
