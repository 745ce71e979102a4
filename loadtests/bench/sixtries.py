"""Six Tries as the system under test."""

import json
import re
from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

from loadtests.bench import frames
from loadtests.bench.player import Player, RunState
from loadtests.bench.scripts import ANSWERS
from loadtests.bench.system import System, post
from loadtests.servers import Server, own_stack

GAME = {"mode": "marathon", "minutes": 60, "answers": ANSWERS}
GUESSES = b'"guesses":'
SHORT_ROW = re.compile(rb",(\d+)")


def _frame(**message: object) -> bytes:
    return frames.masked(frames.TEXT, json.dumps(message, separators=(",", ":")).encode())


class SixTriesPlayer(Player):
    """It asks for the lean stream, as the pages do."""

    can_reconnect = True
    token = ""

    def greet(self) -> None:
        seat = {"token": self.token, "client": "bench", "attempt": self.attempt}
        self.write(_frame(type="hello", lean=True, **seat))

    def start_game(self) -> None:
        self.write(_frame(type="start", id="start", match=1))

    def take(self, message: bytes) -> None:
        if message.startswith((b"[", b'{"type":"update","rows"')):
            self.see_rows(message)
        elif message.startswith(b'{"type":"ok"'):
            self.answered(True)
        elif message.startswith(b'{"type":"error"'):
            if b'"code":"unavailable"' not in message:  # that one is sent again
                self.answered(False)
        else:
            if message.startswith(b'{"type":"state"'):
                self.sit()
                self.see_rows(message[message.index(b'"rows":[') :])
            if b'"phase":"playing"' in message:
                self.playing.set()

    def guesses_in(self, message: bytes, after_mark: int) -> int:
        if short := SHORT_ROW.match(message, after_mark):
            return int(short[1])
        start = message.index(GUESSES, after_mark) + len(GUESSES)
        return int(message[start : message.index(b",", start)])


@dataclass
class SixTries(System):
    log: Path
    settings: Mapping[str, str]
    name = "Six Tries"
    socket_holder = "gateway"

    def serve(self) -> AbstractContextManager[Server]:
        return own_stack(self.log, self.settings)

    def guess_frame(self, number: int, puzzle: int, text: str) -> bytes:
        return _frame(type="guess", id=f"guess-{number}", match=1, round=puzzle, text=text)

    async def admit(
        self, state: RunState, room: str | None, name: str, script: list[bytes]
    ) -> tuple[str, Player]:
        if room is None:
            seat = await post(state.port, "/api/rooms", {"name": name, "settings": GAME})
        else:
            seat = await post(state.port, f"/api/rooms/{room}/players", {"name": name})
        player = SixTriesPlayer(state, f"/ws/{seat['code']}", script)
        player.token = seat["token"]
        player.row_mark = f'"{seat["player"]}"'.encode()
        return seat["code"], player
