"""The word room in peer/ as the system under test, over Colyseus's own wire protocol."""

import os
import shutil
import subprocess
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

from msgspec import msgpack

from loadtests.bench import frames
from loadtests.bench.player import Player, RunState
from loadtests.bench.scripts import ANSWERS
from loadtests.bench.system import System, post
from loadtests.harness.launcher import free_port
from loadtests.servers import RunError, Server, running
from loadtests.words import DATA

PEER = Path(__file__).parent / "peer"
JOIN_ROOM, ROOM_DATA, ROOM_STATE_PATCH = b"\x0a", b"\x0d", b"\x0f"
SWITCH_TO_STRUCTURE, SET_FIRST_FIELD = b"\xff", b"\x80"
OK, ERROR, SEAT, PLAYING, START, GUESS = (
    ROOM_DATA + msgpack.encode(kind)
    for kind in ("ok", "error", "seat", "playing", "start", "guess")
)


def _schema_number(number: int) -> bytes:
    """As in MessagePack, but little-endian."""
    packed = msgpack.encode(number)
    return packed[:1] + packed[:0:-1]


class ColyseusPlayer(Player):
    def greet(self) -> None:
        """The server speaks first."""

    def start_game(self) -> None:
        self.write(frames.masked(frames.BINARY, START))

    def take(self, message: bytes) -> None:
        if message.startswith(ROOM_STATE_PATCH):
            self.see_rows(message)
        elif message.startswith((OK, ERROR)):
            self.answered(message.startswith(OK))
        elif message.startswith(JOIN_ROOM):
            self.write(frames.masked(frames.BINARY, JOIN_ROOM))
        elif message.startswith(SEAT):
            row = _schema_number(msgpack.decode(message.removeprefix(SEAT)))
            self.row_mark = SWITCH_TO_STRUCTURE + row + SET_FIRST_FIELD
            self.sit()
        elif message.startswith(PLAYING):
            self.playing.set()

    def guesses_in(self, message: bytes, after_mark: int) -> int:
        return int.from_bytes(message[after_mark : after_mark + 2], "little")


@dataclass
class Colyseus(System):
    log: Path
    name = "Colyseus"
    socket_holder = "node"

    def serve(self) -> AbstractContextManager[Server]:
        _install()
        port, env = free_port(), os.environ | {"NODE_ENV": "production"}
        command = ["node", str(PEER / "server.mjs"), str(port), str(DATA / "en/guesses-5.txt")]
        return running(command, env, port, "/__healthcheck", self.log)

    def guess_frame(self, number: int, puzzle: int, text: str) -> bytes:
        command = {"id": f"guess-{number}", "round": puzzle, "text": text}
        return frames.masked(frames.BINARY, GUESS + msgpack.encode(command))

    async def admit(
        self, state: RunState, room: str | None, name: str, script: list[bytes]
    ) -> tuple[str, Player]:
        if room is None:
            body = {"name": name, "answers": ANSWERS}
            seat = await post(state.port, "/matchmake/create/word", body)
        else:
            seat = await post(state.port, f"/matchmake/joinById/{room}", {"name": name})
        path = f"/{seat['processId']}/{seat['roomId']}?sessionId={seat['sessionId']}"
        return seat["roomId"], ColyseusPlayer(state, path, script)


def _install() -> None:
    if not (shutil.which("node") and shutil.which("npm")):
        raise RunError("The peer needs Node.js and npm. `--system ours` runs without it.")
    installed, locked = PEER / "node_modules/.package-lock.json", PEER / "package-lock.json"
    if installed.exists() and installed.stat().st_mtime >= locked.stat().st_mtime:
        return
    if subprocess.run(["npm", "ci", "--loglevel=error"], cwd=PEER, check=False).returncode:
        raise RunError(f"`npm ci` failed in {PEER}.")
