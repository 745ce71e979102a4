"""Carries out a seated socket's commands, one at a time and in order.

It runs in callbacks: a queue, a task and a future for each command would cost more than the rest.
"""

import asyncio

import msgspec

from sixtries_gateway.gateway import Gateway
from sixtries_gateway.limits import rate_limited
from sixtries_gateway.sockets.batch import Act
from sixtries_gateway.sockets.channel import Channel
from sixtries_gateway.sockets.frames_in import id_in, is_ping, read_frame
from sixtries_gateway.sockets.viewer import Viewer
from sixtries_protocol.client_in import Command, Hello, React
from sixtries_protocol.client_out import Close
from sixtries_protocol.errors import Refusal
from sixtries_protocol.passes import hashed_pass, pass_for
from sixtries_protocol.room_in import Outcome


def message_in(
    text: str | None, viewer: Viewer, gateway: Gateway
) -> Command | React | Hello | None:
    """None for a ping, which is answered, and for a frame that is refused."""
    if not gateway.limits.frames.take(viewer.connection):
        viewer.refuse(id_in(text), rate_limited("commands").problem)
        return None
    try:
        message = read_frame(text)
    except Refusal as refusal:
        viewer.refuse(id_in(text), refusal.problem)
        return None
    if message.type != "ping":
        return message
    viewer.send(f'{{"type":"pong","now":{gateway.clock.now()}}}')
    return None


class Commands:
    __slots__ = ("_channel", "_command", "_gateway", "_settled", "_token", "_viewer")
    _command: Command

    def __init__(self, gateway: Gateway, viewer: Viewer, channel: Channel, token: str) -> None:
        self._gateway, self._viewer, self._channel, self._token = gateway, viewer, channel, token
        self._settled: asyncio.Event | None = None

    async def run(self) -> None:
        """Returns once the socket has closed, and what it sent before that has been carried out."""
        self._take_frames()
        await self._viewer.wire.call_for_each_frame(self._on_frame)
        if self._viewer.awaits_reply:
            self._settled = asyncio.Event()
            await self._settled.wait()

    def _on_frame(self) -> None:
        viewer = self._viewer
        if not viewer.awaits_reply:
            self._take_frames()
        elif viewer.lean and is_ping(viewer.wire.unread[-1]):
            # Out of turn, so that the client can tell a slow worker from a frozen gateway.
            message_in(viewer.wire.take_frame(-1), viewer, self._gateway)

    def _take_frames(self) -> None:
        viewer, wire = self._viewer, self._viewer.wire
        while wire.unread and not viewer.awaits_reply and viewer.dismissal is None:
            if (message := message_in(wire.take_frame(), viewer, self._gateway)) is None:
                continue
            if message.type == "hello":
                viewer.refuse(None, Refusal("invalid", "type: hello was already said.").problem)
            elif message.type == "react":
                self._react(message)
            else:
                self._submit(message)
        if self._settled and not viewer.awaits_reply:
            self._settled.set()

    def _react(self, command: React) -> None:
        try:
            self._gateway.reactions.take(self._channel, self._viewer.player, command.emoji)
        except Refusal as refusal:
            self._viewer.refuse(command.id, refusal.problem)
        else:
            self._accept(command, Outcome())

    def _submit(self, command: Command) -> None:
        viewer, code = self._viewer, self._channel.code
        if command.type == "pass":
            command.hashed = hashed_pass(code, pass_for(self._token, command.id))
        act = Act(code, viewer.player, viewer.generation, command, viewer.me_at, viewer.lean)
        self._command, viewer.awaits_reply = command, True
        self._gateway.link.submit(act, self._answer)

    def _answer(self, outcome: Outcome) -> None:
        viewer, command, close = self._viewer, self._command, outcome.close
        if outcome.problem:
            viewer.refuse(command.id, outcome.problem)
        elif command.type == "leave" and close in (None, Close.REMOVED):
            self._accept(command, outcome)
            close = Close.REMOVED
        elif close is None:
            self._accept(command, outcome)
        viewer.awaits_reply = False
        if close := close or viewer.dismissal:
            viewer.dismiss(close)
        self._take_frames()

    def _accept(self, command: Command | React, outcome: Outcome) -> None:
        viewer = self._viewer
        reply = '{"type":"ok","id":' + msgspec.json.encode(command.id).decode()
        if outcome.tried:
            reply += ',"try":' + outcome.tried
        if outcome.step:
            if viewer.take_step(outcome.number):
                reply += f',"step":"{outcome.step}"' + (f',"me":{outcome.me}' if outcome.me else "")
        elif outcome.me and command.type in ("guess", "skip"):
            viewer.take_me(outcome.me, outcome.number)
            reply += f',"me":{viewer.me}' if viewer.me else ""
        elif command.type == "pass":
            reply += f',"pass":"{pass_for(self._token, command.id)}"'
        viewer.send(reply + "}")
