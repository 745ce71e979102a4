"""Knockout on the pure rules."""

from math import ceil

from hypothesis import given, seed, settings
from hypothesis import strategies as st

from sixtries_rules.past_views import results_view
from sixtries_rules.standings import results
from sixtries_rules.views import room_view
from tests.rules.table import WRONG, Table

NAMES = [f"Player {letter}" for letter in "ABCDEFGHIJKLM"]
# A number is the try that solves.
turns = st.sampled_from([1, 2, 2, 3, 6, "miss", "skip", "begin", "idle"])
rounds = st.tuples(st.permutations(NAMES), st.lists(turns, min_size=13, max_size=13))


def knockout(*names, **more):
    return Table(*names, mode="knockout", **more).start()


def play_round(table, order, plan):
    """Returns each player's rank in it, as the rule words it."""
    ranks = {}
    for at, (name, turn) in enumerate(zip(order, plan, strict=False)):
        ranks[name] = (0, turn, at) if isinstance(turn, int) else (1,)
        if isinstance(turn, int):
            table.solve(name, turn)
        elif turn == "begin":
            table.guess(name, WRONG)
        elif turn != "idle":
            getattr(table, turn)(name)
    if table.phase == "playing":
        table.wait(90)
    return ranks


@seed(1)
@settings(max_examples=120)
@given(st.integers(1, len(NAMES)), st.lists(rounds, min_size=1, max_size=8))
def test_any_game_follows_the_rule(count, plans):
    table = knockout(*NAMES[:count], rounds=len(plans), advance="host")
    field, fates = set(NAMES[:count]), {}
    for number, (order, plan) in enumerate(plans):
        assert {name for name in NAMES[:count] if table.me(name)["open"]} == field
        ranks = play_round(table, [name for name in order if name in field], plan)
        last = sorted(field, key=ranks.get, reverse=True)[: ceil(len(field) / 4)]
        going = {name for name in field if ranks[name] in map(ranks.get, last)}
        going = set() if going == field else going
        fates |= {name: (-number - (name not in going), ranks[name]) for name in field}
        field -= going
        for name, (survived, _) in fates.items():
            row = table.row(name)
            assert (row["points"], "out" in row) == (-survived, name not in field)
        assert (table.phase == "finished") == (len(field) == 1 or number == len(plans) - 1)
        if table.phase == "finished":
            break
        recap = room_view(table.header)["recap"]
        solved = sum(rank[0] == 0 for rank in ranks.values())
        assert (recap["solved"], recap["players"]) == (solved, len(ranks))
        table.send(table.host, "next")

    places = {name: 1 + sum(each < fate for each in fates.values()) for name, fate in fates.items()}
    final = results(results_view(table.games[0], []))["standings"]
    assert {line["name"]: line["place"] for line in final} == places == table.places()


def test_those_who_are_out_or_late_watch_until_the_rematch():
    table = knockout("Ada", "Bo", "Cy", teams=2).join("Late").join("Eye", playing=False)
    play_round(table, ["Ada", "Bo", "Cy"], [1, 2, 3])
    table.wait(4)
    for name in ("Cy", "Late"):
        assert (table.me(name)["open"], table.me(name)["letters"]) == (False, 5)
        assert table.refusal(name, "guess", round=1, text=WRONG) == "not_playing"
    assert table.me("Late")["plays_next"]
    play_round(table, ["Bo", "Ada"], [2, 2])
    final = results(results_view(table.games[0], []))
    assert [line["name"] for line in final["standings"]] == ["Bo", "Ada", "Cy"]
    assert [(line["team"], line["points"]) for line in final["teams"]] == [(2, 2), (1, 0.5)]

    table.send("Ada", "rematch")
    table.start()
    assert [name for name in table.ids if table.me(name)["open"]] == ["Ada", "Bo", "Cy", "Late"]
    assert (table.row("Late")["team"], "out" in table.row("Cy")) == (2, False)


def test_a_round_waits_for_its_clock_when_only_those_who_are_out_are_there():
    table = knockout("Ada", "Bo", "Cy")
    play_round(table, ["Ada", "Bo", "Cy"], [1, 2, 3])
    table.wait(4)
    table.drop("Ada")
    table.drop("Bo")
    table.wait(89)
    assert (table.phase, table.header.round) == ("playing", 1)


def test_it_ends_when_the_last_rival_leaves_in_an_intermission():
    table = knockout("Ada", "Bo", "Cy", advance="host")
    play_round(table, ["Ada", "Bo", "Cy"], [1, 2, 3])
    table.send("Bo", "leave")
    assert (table.phase, table.places()) == ("finished", {"Ada": 1, "Cy": 2})


def test_a_round_that_the_host_ends_ranks_those_still_in_and_puts_nobody_out():
    table = knockout("Ada", "Bo", "Cy", "Di")
    play_round(table, ["Ada", "Bo", "Cy", "Di"], [1, 2, 3, 4])
    table.wait(4)
    table.solve("Cy", 5)
    table.send("Ada", "end")
    assert table.places() == {"Cy": 1, "Ada": 2, "Bo": 2, "Di": 4}
    assert [table.row(name)["points"] for name in table.ids] == [1, 1, 1, 0]


def test_it_cannot_stay_open_for_days():
    table = Table("Ada", mode="knockout")
    assert table.refusal("Ada", "configure", settings={"days": 2}) == "invalid"
