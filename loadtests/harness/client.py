"""The room protocol as a client keeps it, without I/O.

The tests, the fault suite and Locust each add only their own kind of socket.
"""

import random
import secrets
from itertools import count
from typing import Any

from sixtries_protocol.client_out import Admission
from sixtries_protocol.lean_results import SAME, unpacked
from sixtries_protocol.lean_rows import MOVING

Message = dict[str, Any]

NO_CLOSE_CODE = 1006
FINAL_CLOSES = range(4400, 4500)
OUTCOME_UNKNOWN = ("unavailable", "rate_limited")
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.3, 2
# Above the ids in the stored samples' receipts, or a command there would count as a repeat.
_ids = count(100)


def pause_after(failures: int, chance: random.Random | None = None) -> float:
    """How long to wait before connecting again: as long as the pages do."""
    longest = min(LONGEST_PAUSE_SECONDS, FIRST_PAUSE_SECONDS * 2.0 ** min(failures, 10))
    return (chance or random).uniform(longest / 4, longest)


class View:
    """What the server's frames add up to. `room` and `me` are empty before the first `state`."""

    def __init__(self) -> None:
        self.room: Message = {}
        self.me: Message = {}
        self.rows: dict[str, Message] = {}

    def in_full(self, received: Message | list[Any]) -> Message:
        """What the plain stream would have sent in place of a frame of the lean one."""
        if isinstance(received, list):
            return {"type": "update", "rows": [self._whole_row(row) for row in received]}
        message = dict(received)
        if results := message.get("room", {}).get("results"):
            if results == SAME:
                results = self.room["results"]
            elif any(isinstance(line["puzzles"], str) for line in results["standings"]):
                results = unpacked(results)
            message["room"] = message["room"] | {"results": results}
        match message.pop("step", None):
            case "open":
                message["me"] = self.me | {"tries": [*self.me["tries"], message["try"]]}
            case "closed":
                history = self.me["history"] + message["me"]["history"]
                message["me"] = message["me"] | {"history": history}
        return message

    def _whole_row(self, row: Message | list[Any]) -> Message:
        if isinstance(row, list):
            return self.rows[row[0]] | dict(zip(MOVING, row[1:], strict=False))
        return row

    def apply(self, message: Message) -> None:
        if message["type"] == "state":
            self.rows = {}
        self.room, self.me = message.get("room", self.room), message.get("me", self.me)
        for row in message.get("rows", ()):
            if row.get("gone"):
                self.rows.pop(row["player"], None)
            else:
                self.rows[row["player"]] = row


class Client(View):
    """`unanswered` has the commands to send again after a reconnect, oldest first."""

    def __init__(self, admission: Admission) -> None:
        super().__init__()
        self.code, self.id, self.token = admission["code"], admission["player"], admission["token"]
        self.unanswered: dict[str, Message] = {}
        self._name, self._attempts = secrets.token_hex(8), count()

    def socket_address(self, site: str) -> str:
        return f"ws{site.removeprefix('http')}/ws/{self.code}"

    def hello(self, **fields: object) -> Message:
        return {"type": "hello", "token": self.token, **fields}

    def numbered_hello(self, **fields: object) -> Message:
        """One that cannot take the seat back from a later connection."""
        attempt = next(self._attempts)
        return self.hello(client=self._name, attempt=attempt, fresh=not self.room, **fields)

    def command(self, kind: str, /, **fields: object) -> Message:
        command: Message = {"type": kind, "id": f"c{next(_ids)}", **fields}
        self.unanswered[command["id"]] = command
        return command

    def receive(self, message: Message) -> Message | None:
        """Returns the command whose outcome this is, if any."""
        self.apply(message)
        if message["type"] in ("ok", "error") and message.get("code") not in OUTCOME_UNKNOWN:
            return self.unanswered.pop(message["id"], None)
        return None
