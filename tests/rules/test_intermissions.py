"""An intermission that waits for the host, and more time on the clock."""

from sixtries_rules.views import room_view
from tests.rules.table import Table


def paused(**settings):
    table = Table("Host", "Ada", mode="blitz", advance="host", **settings).start()
    table.wait(90)
    assert (table.phase, table.header.ends_at) == ("intermission", None)
    return table


def test_it_waits_while_the_host_is_there_and_a_minute_after_they_went():
    table = paused(watching=["Host"])
    table.wait(3600)
    table.drop("Host")
    table.wait(59)
    table.connect("Host").drop("Host")
    table.wait(59.9)
    assert table.phase == "intermission"
    table.wait(0.1)
    assert (table.phase, table.header.ends_at) == ("playing", table.now + 90_000)

    table.wait(90 + 3.9)
    assert table.phase == "intermission"
    table.wait(0.1)
    assert (table.phase, table.header.round) == ("playing", 2)


def test_it_waits_for_whoever_takes_over_from_a_host_who_leaves():
    table = paused()
    table.wait(10)
    table.send("Host", "leave")
    table.wait(3600)
    assert table.phase == "intermission"
    table.send("Ada", "next")
    assert table.me("Ada")["open"]


def test_a_recap_has_no_answer_that_waits_for_the_end():
    recap = room_view(paused(reveal="end").header)["recap"]
    assert recap == {"round": 0, "answer": None, "solved": 0, "players": 2}


def test_time_is_added_only_to_a_clock_that_runs():
    table = Table("Host", minutes=1).start()
    table.send("Host", "add_time", seconds=5)
    table.wait(64.9)
    assert table.phase == "playing"
    table.wait(0.1)
    for each in (table, paused(), Table("Host"), Table("Host", days=1).start()):
        assert each.refusal("Host", "add_time", seconds=5) == "wrong_phase"
