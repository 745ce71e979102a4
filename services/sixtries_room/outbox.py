"""The messages about a change, prepared before it is stored and sent only after."""

import logging

import msgspec

from sixtries_protocol.client_out import Step
from sixtries_protocol.room_in import Act, Sit
from sixtries_protocol.room_out import Announcement, SeatView, takes_shared_shapes
from sixtries_protocol.scoring import RoomTotals
from sixtries_room.draft import Draft
from sixtries_room.metrics import GAMES_FINISHED, GUESSES, ROOMS_CREATED
from sixtries_room.records import renumbered
from sixtries_room.store import Change
from sixtries_rules.games import Supplies
from sixtries_rules.state import Room
from sixtries_rules.views import own_view, rival_view, room_view

log = logging.getLogger(__name__)


class Outbox:
    def __init__(
        self, draft: Draft, change: Change, supplies: Supplies, seats_later: bool = False
    ) -> None:
        """Raises `Missing` if a view needs data. Nothing is stored yet, so the jobs can wait.

        With `seats_later` the announcement's views are made only once the change is stored.
        """
        self.draft, self.change, self._supplies = draft, change, supplies
        self._seats: dict[str, SeatView] = {}
        self._shapes: dict[str, int] = {}
        self.number = draft.loaded.number
        self._announces = change.announce or draft.snapshot_wanted
        self._own_views: dict[str, str] = {}
        self._steps = {} if self._announces else _steps(draft)
        if room := draft.room:
            for player in self._players_answered():
                step = self._steps.get(player)
                if step != "open" and (member := room.members.get(player)):
                    view = own_view(room.header, member, supplies)
                    if step:
                        del view["history"][:-1]
                    self._own_views[player] = msgspec.json.encode(view).decode()
            if self._announces and not seats_later:
                self._view_seats(room)
            elif self._announces and room.header.phase == "playing":
                supplies.game(room.header)

    @property
    def announced(self) -> int:
        return self.number if self.change.announce else self.draft.loaded.announced

    @property
    def needs_store(self) -> bool:
        """What rests on recalled records goes to the store even if it writes nothing."""
        return bool(self.change.put or self.change.alarms or self.draft.loaded.recalled)

    def _players_answered(self) -> list[str]:
        outcomes = self.draft.outcomes
        return [outcome.player for job, outcome in outcomes if isinstance(job.work, (Act, Sit))]

    def _view_seats(self, room: Room) -> None:
        for member in room.everyone:
            seat = member.seat
            shown = SeatView(seat.gateway, seat.connection, seat.generation, member.connected, "")
            self._seats[member.id] = shown
            if seat.gateway:
                view = own_view(room.header, member, self._supplies)
                if (shape := view["shape"]) and takes_shared_shapes(seat.gateway):
                    shown.shape = self._shapes.setdefault(shape, len(self._shapes))
                    view["shape"] = None
                shown.me = msgspec.json.encode(view).decode()

    def announcement(self) -> Announcement | None:
        room = self.draft.room
        if room is None or not self._announces:
            return None
        if not self._seats:
            self._view_seats(room)
        return Announcement(self.number, room_view(room.header), self._seats, [*self._shapes])

    def totals(self) -> RoomTotals | None:
        """Sent for every change, even with no member in it, so that a gateway sees no gap."""
        room, written = self.draft.room, self.change.put
        if room is None or not (self._announces or written):
            return None
        wants_results = room.just_finished is not None or self.draft.snapshot_wanted
        all_rows = self.draft.affects_all_rows or self.draft.snapshot_wanted
        return RoomTotals(
            code=self.draft.code,
            number=self.number,
            mode=room.header.settings.mode,
            complete=all_rows,
            finished=room.header.phase == "finished" and wants_results,
            members=[
                rival_view(room.header, renumbered(member, self.draft.expected, self.number))
                for member in room.members.values()
                if all_rows or member.id in written
            ],
        )

    def reply(self) -> None:
        for job, outcome in self.draft.outcomes:
            outcome.number, outcome.announced = self.number, self.announced
            outcome.me = self._own_views.get(outcome.player)
            outcome.step = self._steps.get(outcome.player)
            job.reply(outcome)

    def record(self) -> None:
        """Counts and logs. Neither a guess nor a list of answers is ever logged."""
        draft = self.draft
        if draft.room and not draft.loaded.room:
            ROOMS_CREATED.inc()
            log.info("room created", extra={"room": draft.code})
        if draft.room and draft.room.just_finished:
            GAMES_FINISHED.inc()
            log.info("game finished", extra={"room": draft.code})
        for job, outcome in draft.outcomes:
            if not isinstance(job.work, Act):
                continue
            command = job.work.command
            if outcome.tried:
                GUESSES.inc()
            level = logging.DEBUG if command.type in ("guess", "skip") else logging.INFO
            if log.isEnabledFor(level):
                refused = outcome.problem["code"] if outcome.problem else outcome.close
                about = {"room": draft.code, "player": job.work.player, "command_id": command.id}
                log.log(level, command.type, extra={**about, "refused": refused})


def _steps(draft: Draft) -> dict[str, Step]:
    """For each lean connection whose `me` was up to date, and has changed by its move alone."""
    before, after, versions = draft.loaded.room, draft.room, draft.loaded.versions
    steps: dict[str, Step] = {}
    if not (before and after and before.header is after.header and not before.whole):
        return steps
    moved = set()
    for job, outcome in draft.outcomes:
        act, player = job.work, outcome.player
        if player in moved:
            steps.pop(player, None)
        elif player and isinstance(act, Act) and act.lean:
            is_repeat = act.command.id in before.members[player].receipts
            if not is_repeat and act.seen >= max(versions["header"], versions[player]):
                steps[player] = "open" if after.members[player].progress.tries else "closed"
        moved.add(player)
    return steps
