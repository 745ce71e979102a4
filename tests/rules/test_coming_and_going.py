"""Names that come back, stepping out, projectors, and why a game or a host changed."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixtries_protocol.client_in import JoinBody
from sixtries_protocol.errors import Refusal
from sixtries_rules import members, views
from sixtries_rules.names import name_keys
from tests.rules.table import Table


def names(table):
    return [member.name for member in table.room.everyone]


def admit(table, label, **body):
    table.room, member = members.join(
        table.room, JoinBody(**body), f"{label} hash", table.now, table.limits
    )
    table.ids[label] = member.id
    table.connect(label)
    return member


def refused_name(table, name):
    with pytest.raises(Refusal) as refusal:
        table.join(name)
    return refusal.value.code


def handover(table):
    return table.header.host, views.room_view(table.header).get("handover")


@pytest.mark.parametrize(
    ("taken", "twin"),
    [("Ada", "Аda"), ("Ada", "аdа"), ("Аda", "ADA"), ("Ian", "Іan"), ("Zoë", "Ζоё"), ("Ян", "ЯН")],
)
def test_a_name_that_only_looks_different_to_a_machine_is_taken(taken, twin):
    assert refused_name(Table(taken), twin) == "name_taken"


def test_real_names_that_are_merely_alike_all_get_in():
    alike = ["Ada", "Ада", "Ian", "Lan", "Bern", "Bem", "Işık", "Isik", "Zoe", "Zoë", "^^", "Νίκος"]
    assert names(Table(*alike)) == alike


@pytest.mark.parametrize("accent", ["\u0301", "´", "¨", "`", "ˆ", "\u0301 \u0308", "\u200d\u0301"])
def test_a_lone_accent_is_no_name(accent):
    assert refused_name(Table("Ada"), accent) == "invalid"


def test_typed_names_come_back_and_stay_taken_meanwhile():
    table = Table("Host", "Ada")
    admit(table, "screen", projector=True)
    table.send("Host", "configure", settings={"names": "generated"})
    assert names(table)[::2] == ["Host", "Projector"] and "Ada" not in names(table)
    nameless, second_ada = admit(table, "nameless"), admit(table, "twin", name="ada")
    admit(table, "Bo", name="Bo")
    assert "Bo" not in names(table)
    assert table.refusal("Ada", "rename", name="Rude") == "invalid"
    assert table.refusal("Host", "rename", name="Ada") == "name_taken"
    table.send("Host", "configure", settings={"names": "typed"})
    assert names(table) == ["Host", "Ada", "Projector", nameless.name, second_ada.name, "Bo"]


@given(st.lists(st.tuples(st.sampled_from("jrgt"), st.sampled_from(["Ada", "аda", "Bo", None]))))
def test_no_two_members_ever_share_a_name(steps):
    table = Table("Host")
    for number, (step, name) in enumerate(steps):
        try:
            if step == "j":
                admit(table, f"guest {number}", name=name)
            elif step == "r":
                table.send([*table.ids][-1], "rename", name=name or names(table)[0])
            else:
                naming = "generated" if step == "g" else "typed"
                table.send("Host", "configure", settings={"names": naming})
        except Refusal as refusal:
            assert refusal.code in ("name_taken", "invalid")
        keys = [key for name in names(table) for key in name_keys(name)]
        assert len(keys) == len(set(keys))


def test_renaming_is_for_the_lobby_and_may_change_only_the_case():
    table = Table("Host", "ada")
    table.send("ada", "rename", name=" Ada ")
    assert names(table) == ["Host", "Ada"]
    assert table.refusal("ada", "rename", name="") == "invalid"
    assert table.start().refusal("ada", "rename", name="Bo") == "wrong_phase"


def test_a_projector_never_plays_or_hosts():
    table = Table("Host", names="generated")
    screen = admit(table, "screen", projector=True, name="Rude")
    assert admit(table, "other", projector=True).name == "Projector 2"
    assert (screen.name, screen.playing, table.row("screen")["projector"]) == (
        "Projector",
        False,
        True,
    )
    assert table.refusal("screen", "set_playing", playing=True) == "invalid"
    assert table.refusal("Host", "transfer_host", player=screen.id) == "invalid"
    table.send("Host", "leave")
    assert table.header.host is None
    assert admit(table, "nameless").id == table.header.host


def test_stepping_out_keeps_the_marks_and_holds_nothing_up():
    table = Table("Host", "Ada", "Bo").start()
    table.solve("Host", 2)
    for name in ("Host", "Ada"):
        table.send(name, "step_out")
        table.drop(name)
    assert handover(table) == ("p3", {"former": "p2", "reason": "left"})
    table.solve("Bo", 1, 1, 1)
    (game,) = table.games
    assert (game.ended, [board.used for board in game.boards["p1"]]) == ("done", [2])
    table.connect("Ada").drop("Ada")
    table.send("Bo", "rematch")
    assert names(table) == ["Ada", "Bo"]


def test_stepping_out_gives_no_second_life():
    table = Table("Host", "Ada", mode="survival").start()
    table.solve("Ada")
    assert "out" not in table.row("Ada")
    table.skip("Ada")
    table.send("Ada", "step_out")
    table.drop("Ada")
    table.connect("Ada")
    assert (table.me("Ada")["open"], table.row("Ada")["out"]) == (False, True)


def test_running_out_of_time_in_survival_is_not_going_out():
    table = Table("Host", mode="survival", minutes=1).start()
    table.guess("Host", "jumpy")
    began = table.now
    table.wait(60)
    assert (table.games[0].ended, table.games[0].ended_at) == ("time", began + 60_000)
    assert "out" not in table.row("Host")


def test_the_room_says_why_its_host_changed():
    table = Table("Ada", "Bo", "Cy")
    assert handover(table) == ("p1", None)
    table.send("Ada", "transfer_host", player="p2")
    assert handover(table) == ("p2", {"former": "p1", "reason": "given"})
    table.drop("Bo")
    table.wait(60)
    assert handover(table) == ("p1", {"former": "p2", "reason": "away"})
    table.send("Ada", "leave")
    assert handover(table) == ("p3", {"former": "p1", "reason": "left"})


def test_removing_those_who_are_away():
    table = Table("Host", "Ada", "Bo", "Cy")
    table.drop("Ada")
    table.drop("Cy")
    assert table.refusal("Bo", "remove_away") == "not_host"
    table.send("Host", "remove_away")
    assert names(table) == ["Host", "Bo"]
    assert members.has_departed(table.room, "Cy hash")
    assert table.start().refusal("Host", "remove_away") == "wrong_phase"


def test_a_blitz_row_has_this_rounds_bonus():
    players = ("A", "B", "C", "D")
    table = Table(*players, mode="blitz").start()
    for name in players:
        table.solve(name)
    assert [table.row(name).get("bonus") for name in players] == [3, 2, 1, None]
    table.wait(4)
    assert not any("bonus" in table.row(name) for name in players)
