"""One socket's place in a room, and what it has been sent."""

from dataclasses import dataclass

import msgspec

from sixtries_gateway.metrics import REFUSALS
from sixtries_gateway.sockets.wire import Wire
from sixtries_gateway.sockets.writer import Writer, frame, frame_head
from sixtries_protocol.client_out import Close
from sixtries_protocol.errors import Problem

SHARED_FROM_BYTES = 32 * 1024


@dataclass(slots=True, eq=False)
class Viewer:
    """It is `live` from its first `state` until it is dismissed.

    `me` is empty once a lean client has been sent a step in its place.
    """

    wire: Wire
    writer: Writer
    connection: int
    player: str = ""
    generation: int = 0
    seated_at: int = 0
    me: str = ""
    me_at: int = 0
    # The channel's versions of `room` and of its results that this socket was last sent.
    room_at: int = 0
    results_at: int = 0
    lean: bool = False
    live: bool = False
    awaits_reply: bool = False
    dismissal: Close | None = None

    def send(self, text: str) -> None:
        self.writer.write(frame(text))

    def send_pieces(self, *pieces: bytes) -> int:
        """One frame. A large piece is not copied, so slow readers all hold the same one."""
        size = sum(map(len, pieces))
        if size < SHARED_FROM_BYTES:
            self.writer.write(b"".join((frame_head(size), *pieces)))
        else:
            for piece in (frame_head(size), *pieces):
                self.writer.write(piece)
        return size

    def take_me(self, me: str, number: int) -> bool:
        """Takes `me` unless a later change's is already held. True if it differs from the last."""
        if number < self.me_at:
            return False
        changed, self.me, self.me_at = me != self.me, me, number
        return changed

    def take_step(self, number: int) -> bool:
        """True unless the client already has the `me` of that change or a later one."""
        if number <= self.me_at:
            return False
        self.me, self.me_at = "", number
        return True

    def refuse(self, command_id: str | None, problem: Problem) -> None:
        REFUSALS.labels(problem["code"]).inc()
        self.send(msgspec.json.encode({"type": "error", "id": command_id, **problem}).decode())
        if problem["code"] in ("unavailable", "rate_limited"):
            self.dismiss(Close.TRY_AGAIN)  # or later commands would overtake this one

    def dismiss(self, code: Close) -> None:
        """Closes the socket, after the reply to any command in flight."""
        self.live, self.dismissal = False, self.dismissal or code
        if not self.awaits_reply:
            self.wire.close(self.dismissal)
