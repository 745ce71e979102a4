import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixtries_protocol.errors import Refusal
from sixtries_protocol.passes import hashed_pass
from sixtries_rules import passes, past_views, standings
from sixtries_rules.policy import policy_of
from tests.rules.table import ANSWERS, Table

DAY = 86_400


def opened(*names, **settings):
    table = Table(*names, **{"days": 3, **settings})
    table.send(table.host, "start")
    return table


def test_only_the_deadline_ends_it_and_absence_passes_nothing_on():
    table = opened("Ada", "Bo")
    assert (table.phase, table.header.ends_at) == ("playing", table.now + 3 * DAY * 1000)
    table.solve("Bo", 2, 2, 2)
    table.drop("Ada")
    assert table.header.wake_at == table.header.ends_at
    table.wait(2 * DAY)
    table.connect("Ada").solve("Ada", 2, 2, 2)
    table.wait(DAY - 1)
    assert (table.phase, table.header.host) == ("playing", "p1")
    table.wait(1)
    assert [game.ended for game in table.games] == ["time"]
    assert table.places() == {"Ada": 1, "Bo": 1}


def test_homework_starts_and_ends_with_no_pupil():
    table = opened("Ms Lee", watching=["Ms Lee"], teams=2)
    table.wait(3 * DAY)
    results = standings.results(past_views.results_view(table.games[0], []))
    assert (results["standings"], results["teams"]) == ([], [])


def test_puzzles_unlock_by_the_day_and_missed_days_are_caught_up():
    table = opened("Ada", "Bo", per_day=2)
    tomorrow = table.now + DAY * 1000
    table.solve("Ada", 1, 1)
    me = table.me("Ada")
    assert (me["open"], me["opens_at"], me["letters"]) == (False, tomorrow, None)
    assert not table.row("Ada")["done"]
    assert table.refusal("Ada", "guess", round=2, text=ANSWERS[2]) == "stale_round"
    assert table.refusal("Ada", "skip", round=2) == "stale_round"
    assert "opens_at" not in table.me("Bo")
    table.outage(1.5 * DAY)
    assert (table.header.unlocked, table.header.opens_at) == (4, tomorrow + DAY * 1000)
    table.wait(DAY)
    table.solve("Bo", *[1] * 6)
    assert table.row("Bo")["done"]
    assert "opens_at" not in table.me("Bo")


@given(st.integers(1, 10), st.integers(1, 5), st.lists(st.integers(0, 3 * DAY), max_size=8))
def test_whatever_the_outages_each_day_unlocks_once(days, per_day, outages):
    table = opened("Ada", days=days, per_day=per_day)
    start = table.now
    for seconds in outages:
        table.outage(seconds)
        day = (table.now - start) // (DAY * 1000)
        assert table.header.unlocked == ((day + 1) * per_day if day < days else None)
        assert len(table.games) == (day >= days)
        assert all(game.ended_at == start + days * DAY * 1000 for game in table.games)


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"days": 2, "mode": "blitz"}, "mode"),
        ({"days": 2, "mode": "race"}, "mode"),
        ({"per_day": 1}, "per_day"),
        ({"days": 26, "per_day": 2}, "per_day"),
        ({"days": 2, "per_day": 1, "answers": ANSWERS[:3]}, "per_day"),
    ],
)
def test_what_cannot_be_played_names_its_field(change, field):
    with pytest.raises(Refusal, match=f"^{field}: "):
        Table("Ada", **change)


def test_an_own_list_keeps_its_length_until_next_week():
    table = opened("Ada", "Bo", per_day=2, answers=ANSWERS[:3])
    table.send("Bo", "step_out")
    table.drop("Bo")
    table.wait(DAY)
    assert (table.header.settings.puzzles, table.header.unlocked) == (3, 3)
    assert table.header.opens_at is None
    table.send("Ada", "end")
    table.send("Ada", "rematch")
    assert (table.header.settings.puzzles, len(table.room.members)) == (6, 2)
    table.send("Ada", "configure", settings={"days": 0, "mode": "blitz"})
    assert table.header.settings.per_day == 0


def test_the_marks_are_kept_for_a_week_after_the_deadline_even_through_a_live_final():
    table = opened("Ada")

    def days_left():
        policy = policy_of(table.header)
        return policy.lifetime(table.header, table.now, DAY * 1000, table.limits) / DAY / 1000

    assert days_left() == 10
    table.wait(4 * DAY)
    assert days_left() == 7
    table.send("Ada", "rematch")
    table.send("Ada", "configure", settings={"days": 0})
    assert days_left() == 6
    table.wait(6 * DAY)
    assert days_left() == 1


@given(st.integers(2, 8), st.lists(st.sampled_from(["join", "watch", "shuffle"]), max_size=20))
def test_teams_stay_even(teams, steps):
    table = Table("Host", "A", "B", teams=teams)
    for number, step in enumerate(steps):
        if step == "shuffle":
            table.send("Host", "shuffle_teams")
        else:
            table.join(f"P{number}", playing=step == "join")
        sizes = [sum(each.team == team for each in table.room.players) for team in range(teams + 1)]
        assert sizes[0] == 0
        assert max(sizes[1:]) - min(sizes[1:]) <= 1
        assert not any(each.team for each in table.room.everyone if not each.playing)


def test_teams_rank_by_their_mean():
    table = Table("Ada", "Bo", "Cy", "Di", "Eve", teams=4, puzzles=1)
    table.send("Ada", "set_team", player="p4", team=3)
    table.send("Eve", "set_playing", playing=False)
    assert "team" not in table.row("Eve")
    for wrong in ({"player": "p5", "team": 1}, {"player": "p1", "team": 5}):
        assert table.refusal("Ada", "set_team", **wrong) == "invalid"
    assert table.refusal("Bo", "shuffle_teams") == "not_host"
    table.start()
    assert table.refusal("Ada", "set_team", player="p1", team=2) == "wrong_phase"
    for name, tries in {"Ada": 4, "Bo": 2, "Cy": 1, "Di": 3}.items():
        table.solve(name, tries)
    assert standings.results(past_views.results_view(table.games[0], []))["teams"] == [
        {"team": 2, "place": 1, "points": 5, "players": ["p2"]},
        {"team": 3, "place": 1, "points": 5, "players": ["p3", "p4"]},
        {"team": 1, "place": 3, "points": 3, "players": ["p1"]},
    ]


def test_a_pass_lasts_ten_minutes_and_a_new_one_cancels_it():
    table = Table("Ada", "Bo")
    first, second = (hashed_pass("K7QM2", typed) for typed in ("2222 2222", "abcd-efgh"))
    table.send("Bo", "pass", hashed=first)
    table.send("Ada", "pass", hashed=second, player="p2")
    assert table.refusal("Bo", "pass", hashed=first, player="p1") == "not_host"
    assert passes.redeem(table.room, second, "new", table.now + 599_999)[1].name == "Bo"
    for hashed, after, reason in [(first, 0, "pass_wrong"), (second, 600_000, "pass_expired")]:
        with pytest.raises(Refusal) as refused:
            passes.redeem(table.room, hashed, "new", table.now + after)
        assert refused.value.problem["details"] == {"reason": reason}
