"""Error codes, and the exception that carries one to the client."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

ErrorCode = Literal[
    "bad_token",
    "hard_mode",
    "invalid",
    "name_taken",
    "no_such_puzzle",
    "no_such_room",
    "not_a_word",
    "not_found",
    "not_host",
    "not_playing",
    "passphrase_needed",
    "rate_limited",
    "repeated_guess",
    "room_full",
    "room_locked",
    "stale_round",
    "too_large",
    "unavailable",
    "unknown_place",
    "wrong_length",
    "wrong_phase",
]
Detail = str | int | list[str]


class Problem(TypedDict):
    """A refusal as it is sent. `details` lets a client word the message in its own language."""

    code: ErrorCode
    message: str
    details: NotRequired[dict[str, Detail]]


class Refusal(Exception):
    """Raised where the refusal is decided; it crosses the bus and reaches the player as it is."""

    def __init__(self, code: ErrorCode, message: str, /, **details: Detail) -> None:
        super().__init__(message)
        self.code: ErrorCode = code
        self.problem: Problem = {"code": code, "message": message}
        if details:
            self.problem["details"] = details

    @classmethod
    def of(cls, problem: Problem) -> "Refusal":
        return cls(problem["code"], problem["message"], **problem.get("details", {}))


def unavailable() -> Refusal:
    return Refusal("unavailable", "The server cannot answer right now. Try again in a moment.")
