"""Computer players on the pure rules, with the real chooser and a clock that the test moves."""

import asyncio

import pytest

from sixtries_dictionary.chooser import Chooser
from sixtries_dictionary.words import Library
from sixtries_modes import MODES
from sixtries_rules import bot_plans, bot_play, challenges, past_views, standings
from sixtries_rules.state import Limits, Moment
from sixtries_rules.word_game import WordGame
from tests.rules.table import Table

LIBRARY = Library()
CHOOSER = Chooser(LIBRARY)


class BotTable(Table):
    """`bots` are the computer players' names, in the order of their levels."""

    def __init__(self, *names, levels=("easy", "medium", "hard"), **settings):
        super().__init__(*names, **settings)
        for level in levels:
            self.send(self.host, "add_bot", level=level)
        self.ids |= {member.name: member.id for member in self.room.everyone}
        self.bots = [member.name for member in self.room.everyone if member.bot]

    def wait(self, seconds):
        """Also rings the computer players' alarm, and only when it is due."""
        until = self.now + round(seconds * 1000)
        while True:
            times = self.header.wake_at, bot_play.wake_at(self.room, self.now)
            due = min((at for at in times if at is not None), default=until + 1)
            if due > until:
                break
            self.now = max(self.now, due)
            self._keep(self.room)
            self._ring()
        self.now = until

    def _ring(self):
        room, header = self.room, self.header
        game = WordGame(LIBRARY.words("en", 5).guesses, header.answers, header.settings.hard)
        if wanted := bot_plans.unplanned(room):
            playing = bot_plans.play_boards(wanted, header.settings, game, CHOOSER.choose, "seed")
            room = bot_plans.with_boards(room, wanted, asyncio.run(playing))
        moment = Moment(self.now, (next(self._numbers), 0))
        self._keep(bot_play.play(room, game, moment, self.limits))

    def bot_guesses(self):
        return [self.row(name)["guesses"] for name in self.bots]

    def results(self):
        earlier = [game.totals for game in self.games[:-1]]
        return standings.results(past_views.results_view(self.games[-1], earlier))


def test_only_the_host_adds_them_in_a_live_lobby_and_seven_at_most():
    table = BotTable("Ada", "pixel bot", levels=["easy"] * 6, teams=2)
    assert table.refusal("pixel bot", "add_bot", level="easy") == "not_host"
    assert table.refusal("Ada", "add_bot", level="hard") is None
    assert table.refusal("Ada", "add_bot", level="hard") == "invalid"
    assert len({member.name.lower() for member in table.room.everyone}) == 9
    assert sorted(member.team for member in table.room.everyone) == [1] * 5 + [2] * 4
    assert table.refusal("Ada", "configure", settings={"days": 2}) == "invalid"
    table.send("Ada", "remove", player=table.ids[table.bots[0]])
    assert table.start().refusal("Ada", "add_bot", level="easy") == "wrong_phase"

    assert Table("Ada", days=2).refusal("Ada", "add_bot", level="easy") == "invalid"
    full = Table("Ada", limits=Limits(max_members=1))
    assert full.refusal("Ada", "add_bot", level="easy") == "room_full"


def test_they_are_never_away_renamed_moved_or_made_host():
    table = BotTable("Ada")
    first = table.ids[table.bots[0]]
    table.send("Ada", "remove_away")
    table.send("Ada", "configure", settings={"names": "generated"})
    rows = [table.row(name) for name in table.bots]
    assert [(row["name"], row["bot"], row["connected"]) for row in rows] == [
        ("Pixel Bot", "easy", True),
        ("Chip Bot", "medium", True),
        ("Turbo Bot", "hard", True),
    ]
    assert table.refusal("Ada", "transfer_host", player=first) == "invalid"
    assert table.refusal("Ada", "pass", player=first) == "invalid"
    table.drop("Ada")
    table.wait(120)
    assert table.header.host == "p1"


def test_they_guess_at_a_persons_pace_and_stop_with_the_clock():
    table = BotTable("Ada", puzzles=50, minutes=1).start()
    table.wait(2)
    assert table.bot_guesses() == [0, 0, 0]
    table.wait(8)
    assert all(1 <= guesses <= 2 for guesses in table.bot_guesses())
    table.wait(50)
    assert table.results()["ended"] == "time"
    assert all(3 <= guesses <= 14 for guesses in table.bot_guesses())


@pytest.mark.parametrize("mode", MODES)
def test_nobody_waits_for_them_in_any_mode_or_in_the_rematch(mode):
    table = BotTable("Ada", mode=mode, hard=True)
    for match in (1, 2):
        table.start()
        while table.phase != "finished":
            while table.me("Ada")["open"]:
                table.solve("Ada")
            table.wait(0)
            assert table.phase != "playing"
            table.wait(4)
        lines = table.results()["standings"]
        assert (lines[0]["name"], table.results()["ended"]) == ("Ada", "done")
        assert all(line["bot"] and line["guesses"] for line in lines[1:])
        assert [line["games"] for line in table.results()["series"]] == [match] * 4
        table.send("Ada", "rematch")


@pytest.mark.parametrize("mode", MODES)
def test_play_that_is_settled_at_once_ends_as_it_would_have_in_time(mode):
    def outcome(seconds_before_skipping):
        table = BotTable("Ada", mode=mode, puzzles=8, minutes=2, rounds=1).start()
        table.wait(seconds_before_skipping)
        while table.me("Ada")["open"]:
            table.skip("Ada")
        table.wait(0)
        times = [each.tally.solve_ms for each in table.games[0].totals.finishers]
        return table.results()["standings"], times

    assert outcome(0) == outcome(89.999 if MODES[mode].pacing == "together" else 119.999)


def test_their_finishing_ends_no_game_for_somebody_whose_line_has_dropped():
    for mode in ("marathon", "blitz"):
        table = BotTable("Ada", levels=["hard"], mode=mode, puzzles=1, seconds=300).start()
        table.drop("Ada")
        table.wait(200)
        assert (table.row("Pixel Bot")["solved"], table.phase) == (1, "playing")


def test_they_are_settled_once_the_last_absent_person_is_given_up():
    table = BotTable("Ada", "Ben", mode="survival", puzzles=50, minutes=60).start()
    table.skip("Ada")
    table.drop("Ben")
    table.wait(59)
    assert table.phase == "playing"
    table.wait(1)
    assert table.phase == "finished"


def test_a_game_that_is_only_watched_is_played_out_and_an_abandoned_one_ends():
    table = BotTable("Ada", watching=["Ada"], mode="blitz").start()
    table.wait(10)
    assert (table.phase, table.header.round) == ("playing", 0)
    table.send("Ada", "leave")
    table.wait(0)
    assert (table.phase, table.header.host) == ("finished", None)
    assert (table.header.wake_at, bot_play.wake_at(table.room, table.now)) == (None, None)


def test_the_report_and_a_challenge_leave_them_out():
    table = BotTable("Ada", puzzles=1).start()
    table.solve("Ada", 2)
    table.wait(0)
    reader = table.header, table.member("Ada"), table.games[0]
    [puzzle] = past_views.report_view(*reader)
    assert (puzzle["played"], puzzle["mean_tries"]) == (1, 2)
    levels = [board.bot for board in past_views.puzzle_view(*reader, 0).boards]
    assert levels == [None, "easy", "medium", "hard"]
    assert [each.name for each in challenges.challenge(*reader, days=1).everyone] == ["Ada"]


def test_in_knockout_going_out_has_its_pause_and_then_the_rest_is_played_at_once():
    table = BotTable("Ada", levels=["hard"] * 7, mode="knockout", rounds=8, advance="host").start()
    table.skip("Ada")
    table.wait(30)
    assert (table.phase, table.row("Ada")["out"]) == ("intermission", True)
    table.send("Ada", "next")
    table.wait(0)
    points = [line["points"] for line in table.results()["standings"]]
    assert points == [5, 4, 3, 2, 1, 1, 0, 0]
