import pytest

from tests.rules.table import WRONG, Table


def test_the_time_limit_starts_when_the_countdown_ends():
    table = Table("Ada", minutes=2)
    table.send("Ada", "start")
    assert (table.phase, table.header.ends_at) == ("countdown", table.now + 3000)
    table.wait(3)
    assert (table.phase, table.header.ends_at) == ("playing", table.now + 120_000)


def test_the_deadline_ends_the_game_and_marks_a_tried_word_unfinished():
    table = Table("Ada", "Bo", minutes=1).start()
    table.wait(59.999)
    table.guess("Ada", WRONG)
    table.wait(0.001)
    assert (table.phase, table.outcomes("Ada"), table.outcomes("Bo")) == (
        "finished",
        ["unfinished"],
        [],
    )
    assert len(table.games) == 1


def test_a_race_goes_on_after_the_first_finisher():
    table = Table("Ada", "Bo", mode="race").start()
    table.solve("Ada", 1, 1, 1)
    assert (table.phase, table.row("Ada")["done"], table.me("Ada")["open"]) == (
        "playing",
        True,
        False,
    )
    table.solve("Bo", 1, 1, 1)
    assert table.phase == "finished"


def test_a_miss_or_a_skip_ends_survival_and_a_late_joiner_is_alive():
    table = Table("Ada", "Bo", mode="survival").start()
    table.miss("Ada")
    assert table.refusal("Ada", "guess", round=1, text=WRONG) == "stale_round"
    table.join("Cy")
    table.skip("Bo")
    assert (table.phase, table.me("Cy")["round"], table.me("Cy")["open"]) == ("playing", 0, True)
    table.skip("Cy")
    assert table.phase == "finished"


@pytest.mark.parametrize(("mode", "grace"), [("marathon", 60), ("blitz", 10)])
def test_an_absent_player_holds_up_the_end_only_so_long(mode, grace):
    table = Table("Ada", "Bo", mode=mode, puzzles=1, rounds=1).start()
    table.drop("Bo")
    table.wait(2)
    table.solve("Ada")
    table.wait(grace - 2.001)
    assert table.phase == "playing"
    table.wait(0.001)
    assert table.phase == "finished"


def test_a_refresh_does_not_cost_a_blitz_round():
    table = Table("Ada", "Bo", mode="blitz").start()
    table.solve("Ada")
    table.drop("Bo")
    table.wait(9)
    table.connect("Bo").wait(60)
    assert table.me("Bo")["open"]


@pytest.mark.parametrize("mode", ["marathon", "blitz"])
def test_a_phone_locked_for_two_minutes_costs_a_lone_player_only_time(mode):
    table = Table("Ada", mode=mode, seconds=300).start()
    table.guess("Ada", WRONG)
    table.drop("Ada")
    table.wait(120)
    me = table.connect("Ada").me("Ada")
    assert (me["open"], len(me["tries"]), table.header.host) == (True, 1, "p1")


def test_the_deadline_ends_a_blitz_round_in_which_everybody_stopped():
    table = Table("Ada", "Bo", mode="blitz", rounds=2, seconds=10).start()
    table.guess("Ada", WRONG)
    table.wait(10)
    assert (table.phase, table.outcomes("Ada"), table.outcomes("Bo")) == (
        "intermission",
        ["unfinished"],
        ["unplayed"],
    )
    assert (table.me("Ada")["round"], len(table.me("Ada")["tries"])) == (0, 1)
    table.wait(4)
    assert (table.me("Ada")["round"], table.me("Ada")["tries"]) == (1, [])
    assert table.row("Ada")["latest"] is None
    table.wait(10)
    assert table.phase == "finished"


def test_a_late_joiner_enters_the_blitz_round_in_progress():
    table = Table("Ada", mode="blitz").start()
    table.solve("Ada")
    table.wait(4)
    table.join("Bo").guess("Bo", "robot")
    assert table.outcomes("Bo") == ["unplayed", "solved"]


def test_an_outage_does_not_use_up_the_rounds_after_it():
    table = Table("Ada", mode="blitz", seconds=10).start()
    table.outage(600)
    assert (table.phase, table.header.round) == ("intermission", 0)
    table.outage(600)
    assert (table.header.round, table.header.ends_at) == (1, table.now + 10_000)


def test_the_game_ends_when_the_last_busy_player_leaves():
    table = Table("Ada", "Bo", puzzles=1).start()
    table.solve("Ada")
    table.send("Bo", "leave")
    assert [finisher.name for finisher in table.games[0].totals.finishers] == ["Ada"]


def test_a_bonus_stands_when_the_first_solver_is_removed():
    table = Table("Ada", "Bo", "Cy", mode="blitz").start()
    table.solve("Bo")
    table.send("Ada", "remove", player="p2")
    table.solve("Cy")
    assert table.row("Cy")["points"] == 6 + 2


def test_a_rematch_keeps_players_and_settings_and_clears_the_rest():
    table = Table("Ada", "Bo", mode="race", answers=["abbey", "lever"]).start()
    table.solve("Bo")
    table.send("Ada", "end")
    table.send("Ada", "rematch")
    settings = table.header.settings
    assert (table.phase, table.header.match, settings.mode, settings.custom) == (
        "lobby",
        2,
        "race",
        False,
    )
    assert (table.row("Bo")["points"], table.me("Bo")["history"]) == (0, [])
    assert table.start().header.answers == ("trace", "robot")


def test_a_blitz_answer_that_was_missed_waits_for_the_end_of_the_round():
    table = Table("Ada", "Bo", "Cy", mode="blitz").start()
    table.solve("Ada")
    table.skip("Bo")
    assert (table.answers_shown("Ada"), table.answers_shown("Bo")) == (["trace"], [None])
    table.miss("Cy")
    assert table.answers_shown("Bo") == ["trace"]


@pytest.mark.parametrize("mode", ["marathon", "blitz"])
def test_with_reveal_end_every_answer_waits_for_the_results(mode):
    table = Table("Ada", mode=mode, reveal="end").start()
    table.skip("Ada")
    table.wait(5)
    assert table.answers_shown("Ada") == [None]
    table.send("Ada", "end")
    assert table.answers_shown("Ada")[0] == "trace"
