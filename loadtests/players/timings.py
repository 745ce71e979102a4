"""The lines that the bots add to Locust's statistics."""

from time import monotonic

from locust import events

REPLY = "guess to reply"
LEADERBOARD = "guess to rival's leaderboard"
CONNECT, RECONNECT = "connect", "reconnect"
UNLOCK = "unlock to open puzzle"
GAME = "game played and checked"


class Failed(Exception):
    """Ends a game. The text names no room or player, so that Locust groups equal failures."""


def record(name: str, since: float, failure: str | None = None, until: float | None = None) -> None:
    events.request.fire(  # type: ignore[no-untyped-call]
        request_type="PLAY",
        name=name,
        response_time=((until or monotonic()) - since) * 1000,
        response_length=0,
        exception=Failed(failure) if failure else None,
    )
