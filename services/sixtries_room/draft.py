"""Decides one room's jobs in memory, and turns the result into one change to store."""

from typing import assert_never

import msgspec

from sixtries_protocol.client_in import CreateBody
from sixtries_protocol.client_out import Close
from sixtries_protocol.codes import no_such_room
from sixtries_protocol.errors import Refusal
from sixtries_protocol.room_in import Act, Outcome, Presence, Resync, Sit
from sixtries_room import bot_alarm, keys, records, tokens
from sixtries_room.jobs import Admit, HashedPass, Job
from sixtries_room.keys import Alarm
from sixtries_room.store import PRESENCE_MS, Change
from sixtries_room.supplies import JobSupplies
from sixtries_rules import bots, challenges, hosting, members, passes, seats
from sixtries_rules.commands import obey
from sixtries_rules.games import Supplies
from sixtries_rules.phases import settle
from sixtries_rules.policy import policy_of
from sixtries_rules.state import Header, Limits, Moment, Room
from sixtries_rules.views import room_view

# A decision that has not been stored by then is made again, so its time is never far off.
FRESH_MS = 1000
# Writing a larger game twice would stop Redis for too long. The next game's end copies it.
STORED_TWICE_BYTES = 2_000_000


class Draft:
    def __init__(self, code: str, loaded: records.Loaded, now: int, limits: Limits) -> None:
        self.code, self.loaded, self.room = code, loaded, loaded.room
        self.expected = loaded.number + 1
        self.outcomes: list[tuple[Job, Outcome]] = []
        self.snapshot_wanted = False
        # Whether the rows of members who are not written may have changed. Set by `change`.
        self.affects_all_rows = False
        self._now, self._limits = now, limits
        self._valid_until = now + FRESH_MS
        self._alarms: dict[str, int] = {}
        self._seats_changed = False
        self._renews = False
        self._rewrites_header = False

    def take(self, job: Job, supplies: JobSupplies) -> None:
        """Raises `NeedsWholeRoom` or `Missing` if the job cannot be decided yet."""
        self._settle()
        if self.room and self.room.header.ends_at is not None:
            self._valid_until = min(self._valid_until, self.room.header.ends_at)
        try:
            outcome = self._decide(job, supplies)
        except Refusal as refusal:
            outcome = Outcome(problem=refusal.problem)
        except seats.Unseated as unseated:
            outcome = Outcome(close=unseated.close)
        self._settle()
        self._valid_until = min(self._valid_until, job.expires_at)
        self.outcomes.append((job, outcome))

    def _settle(self) -> None:
        if self.room:
            self.room = settle(self.room, self._now, self._limits)

    def _decide(self, job: Job, supplies: JobSupplies) -> Outcome:
        work, room = job.work, self.room
        if isinstance(work, Admit):
            return self._admit(work, supplies)
        if isinstance(work, Alarm):
            return self._ring(work, supplies)
        if room is None:
            return Outcome(close=Close.NO_SUCH_ROOM)
        match work:
            case Act():
                return self._act(room, work, supplies)
            case Sit():
                return self._sit(room, work, job.gateway)
            case Presence():
                away_since = None if work.connected else self._now
                self.room = seats.mark_presence(room, job.gateway, work.connection, away_since)
            case Resync():
                self.snapshot_wanted = True
            case _:
                assert_never(work)
        return Outcome()

    def _act(self, room: Room, act: Act, supplies: Supplies) -> Outcome:
        # Writing the header makes a rename conflict with any other change, so names stay unique.
        # It also makes a repeated leave, which changes nothing, wait for the store's replicas.
        self._rewrites_header |= act.command.type in ("rename", "leave")
        member = seats.acting_member(room, act.player, act.generation)
        moment = Moment(self._now, (self.expected, len(self.outcomes)))
        self.room, tried = obey(room, member, act.command, supplies, moment, self._limits)
        self._renews = True
        return Outcome(player=member.id, tried=tried and msgspec.json.encode(tried).decode())

    def _sit(self, room: Room, sit: Sit, gateway: str) -> Outcome:
        token_hash = tokens.hash_of(sit.hello.token)
        self.room, member = seats.sit(room, token_hash, sit.hello, gateway, sit.connection)
        self._seats_changed |= room.members[member.id].connected
        self.snapshot_wanted |= sit.snapshot
        self._alarms[keys.presence_alarm(self.code, gateway)] = self._now + PRESENCE_MS
        return Outcome(player=member.id, generation=member.seat.generation)

    def _admit(self, admit: Admit, supplies: Supplies) -> Outcome:
        body, room = admit.body, self.room
        # A repeated join changes nothing, but must write so that the store waits for its replicas.
        self._rewrites_header |= bool(room and members.holder_of(room, admit.token_hash))
        if not isinstance(body, CreateBody | Room):
            if room is None:
                raise no_such_room()
        elif room:
            creator = members.holder_of(room, admit.token_hash)
            return Outcome(player=creator.id if creator else "")
        room = room or Room(Header(self.code), {})
        token_hash, now = admit.token_hash, self._now
        if isinstance(body, Room):
            room, member = challenges.begin(body, self.code, token_hash, now, self._limits)
        elif isinstance(body, HashedPass):
            room, member = passes.redeem(room, body, token_hash, now)
            self._seats_changed = True
        else:
            room, member = members.join(room, body, token_hash, now, self._limits)
        if isinstance(body, CreateBody):
            if body.settings:
                room = hosting.configure(room, body.settings, supplies)
            for level in body.bots:
                room = bots.add_bot(room, level, self._limits)
        self.room, self._renews = room, True
        return Outcome(player=member.id)

    def _ring(self, alarm: Alarm, supplies: JobSupplies) -> Outcome:
        """Clears the alarm. A deadline needs nothing else, since `take` runs the due steps."""
        room = self.room
        # Once in a change, however often it has rung, so that the change stays short.
        if room and alarm.kind == "bots" and alarm.name not in self._alarms:
            moment = Moment(self._now, (self.expected, len(self.outcomes)))
            self.room = bot_alarm.ring(room, supplies, moment, self._limits)
        self._alarms[alarm.name] = 0
        if room and alarm.kind == "presence":
            self.room = seats.mark_presence(room, alarm.about, None, self._now - PRESENCE_MS)
            self._seats_changed |= self.room is not room
        return Outcome()

    def change(self, lifetime: int) -> Change:
        """The change is empty if it puts nothing and sets no alarm."""
        loaded, room = self.loaded, self.room
        change = Change(
            self.code,
            expect={"number": loaded.number},
            valid_until=self._valid_until,
            put={},
            drop=[],
            announce=False,
            lifetime=0,
            alarms=self._alarms,
            format=loaded.format,
        )
        if room is None:
            return change

        if self._renews:
            change.lifetime = policy_of(room.header).lifetime(
                room.header, self._now, lifetime, self._limits
            )
        before = loaded.room.members if loaded.room else {}
        for player, member in room.members.items():
            if member is not before.get(player):
                change.put[player] = records.dump(member, self.expected)
                change.format = max(change.format, records.format_needed(member))
        header_changed = loaded.room is None or room.header is not loaded.room.header
        if header_changed:
            change.format = max(change.format, records.format_needed(room.header))
        # A new format rewrites the header, so that a change decided on the old one is refused.
        header_changed |= change.format > loaded.format or self._rewrites_header
        if header_changed:
            change.put["header"] = records.dump(room.header, self.expected)
            change.drop = [player for player in before if player not in room.members]
            shown = loaded.room and room_view(loaded.room.header)
            self.affects_all_rows = bool(change.drop) or shown != room_view(room.header)
        change.announce = self._seats_changed or self.affects_all_rows
        if header_changed or self.code in change.alarms:
            change.alarms[self.code] = room.header.wake_at or 0
        if room.whole:  # a guess that is decided on one member cannot move their alarm
            change.alarms |= bot_alarm.due(room, self._now)
        if loaded.room is None:
            change.put[keys.CREATED_FIELD] = f"{self.expected} {self._now}"
        if game := room.just_finished:
            match, whole = game.totals.match, records.dump(game, self.expected)
            change.put[keys.LAST_GAME_FIELD] = whole
            if len(whole) < STORED_TWICE_BYTES:
                change.put[keys.past_game_field(match)] = whole
            change.put[keys.series_field(match)] = records.dump(game.totals, self.expected)
            # A game that the first release finished is in `last_game` alone.
            change.copy[keys.LAST_GAME_FIELD] = keys.past_game_field(match - 1)
        if not (header_changed or change.announce or self.snapshot_wanted):
            # Nothing here rests on the other members, so their changes cannot conflict with it.
            fields = loaded.versions if loaded.recalled else ("header", *change.put)
            change.expect = {field: loaded.versions[field] for field in fields}
        return change
