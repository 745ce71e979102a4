"""A channel's `room` with its results, encoded once for each kind of client."""

from msgspec import Raw, json

from sixtries_gateway.sockets.viewer import Viewer
from sixtries_protocol.client_out import RoomView
from sixtries_protocol.lean_results import SAME, packed
from sixtries_protocol.room_out import EncodedScored


class ShownRoom:
    def __init__(self) -> None:
        self._view: RoomView | None = None
        self._results = self._lean_results = b""
        self._results_of = 0
        self._plain = self._lean = self._lean_again = b""
        # These count the versions, so that a viewer need only remember two numbers.
        self._room_at = self._results_at = 0

    @property
    def awaits_results(self) -> bool:
        view = self._view
        return bool(view and view["phase"] == "finished" and view["match"] != self._results_of)

    def take_view(self, view: RoomView) -> None:
        self._view = view
        self._encode()

    def take_results(self, scored: EncodedScored) -> bool:
        """False if they are old, or the same again."""
        results = bytes(scored.results)
        if scored.match < self._results_of or (scored.match, results) == (
            self._results_of,
            self._results,
        ):
            return False
        self._results = results
        self._lean_results = bytes(scored.lean) or json.encode(packed(json.decode(results)))
        self._results_of, self._results_at = scored.match, self._results_at + 1
        self._encode()
        return True

    def is_news_to(self, viewer: Viewer) -> bool:
        return viewer.room_at != self._room_at

    def size_for(self, viewer: Viewer) -> int:
        return len(self._lean if viewer.lean else self._plain)

    def hand_to(self, viewer: Viewer) -> bytes:
        """The JSON, which the caller must send."""
        had, has = viewer.results_at, self._results_at if self._lean_again else 0
        viewer.room_at, viewer.results_at = self._room_at, has
        if not viewer.lean:
            return self._plain
        return self._lean_again if has and had == has else self._lean

    def _encode(self) -> None:
        if (view := self._view) is None:
            return
        before = self._plain
        if (view["phase"], view["match"]) == ("finished", self._results_of):
            self._plain, self._lean, self._lean_again = (
                json.encode({**view, "results": results})
                for results in (Raw(self._results), Raw(self._lean_results), SAME)
            )
        else:
            self._plain = self._lean = json.encode(view)
            self._lean_again = b""
        self._room_at += self._plain != before
