import pytest

from sixtries_protocol.client_out import Close
from sixtries_protocol.codes import read_code
from sixtries_protocol.errors import Refusal
from sixtries_rules.names import read_name
from sixtries_rules.seats import Unseated, acting_member
from sixtries_rules.state import Limits
from tests.rules.table import Table

FAMILY = "👨‍👩‍👧‍👦"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ada   King ", "Ada King"),
        ("Ada\u00a0King", "Ada King"),
        ("<b>x", "<b>x"),
        ("=1+1", "=1+1"),
        ("مريم", "مريم"),
        (FAMILY * 20, FAMILY * 20),
        ("e\u0301" * 20, "é" * 20),
    ],
)
def test_good_names(typed, name):
    assert read_name(typed, frozenset()) == name


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("   ", "name_empty"),
        ("\u200b\u3164", "name_empty"),
        ("x" * 21, "name_too_long"),
        ("x" + "\u0301" * 500, "name_too_long"),
        ("a\x00b", "name_characters"),
        ("a\nb", "name_characters"),
        ("\u202eadA", "name_characters"),
        ("\ud800", "name_characters"),
        ("T-u-r-n-i-p", "name_blocked"),
        ("Mr TURNIP", "name_blocked"),
    ],
)
def test_bad_names(typed, reason):
    with pytest.raises(Refusal) as refused:
        read_name(typed, frozenset({"turnip"}))
    assert refused.value.problem["details"]["reason"] == reason


@pytest.mark.parametrize("twin", ["STRAUSS", "Ｓｔｒａｕß", "Strau\u200bß"])
def test_names_that_look_the_same_are_taken(twin):
    with pytest.raises(Refusal) as refused:
        Table("Strauß", twin)
    assert refused.value.code == "name_taken"


@pytest.mark.parametrize(
    "typed", ["k7qm2", " K7Q M2 ", "k7-qm2", "https://example.org/games/r/k7qm2/?from=chat"]
)
def test_a_code_is_taken_as_people_pass_it_on(typed):
    assert read_code(typed) == "K7QM2"


@pytest.mark.parametrize("character", "0O1Il")
def test_a_confusable_character_is_explained(character):
    with pytest.raises(Refusal, match="never contain 0, O, 1, I or L"):
        read_code(f"K7QM{character}")


def test_full_and_locked_rooms_refuse_newcomers_but_not_members():
    table = Table("Ada", "Bo", limits=Limits(max_members=2))
    with pytest.raises(Refusal, match="full"):
        table.join("Cy")
    table.send("Ada", "lock", locked=True)
    with pytest.raises(Refusal, match="locked"):
        table.join("Cy")
    assert table.join("Bo").ids["Bo"] == "p2"


def test_generated_names_replace_every_guests_typed_one():
    table = Table("Ms Hill", "rude name")
    table.send("Ms Hill", "configure", settings={"names": "generated"})
    table.join("another")
    names = [member.name for member in table.room.everyone]
    assert names[0] == "Ms Hill"
    assert len({*names, "rude name", "another"}) == 5


@pytest.mark.parametrize("kind", ["start", "end", "rematch", "remove", "transfer_host", "lock"])
def test_only_the_host_runs_the_room(kind):
    assert Table("Ada", "Bo").refusal("Bo", kind, player="p1", locked=True) == "not_host"


def test_what_a_host_cannot_do():
    table = Table("Ada", watching=["Ada"])
    assert table.refusal("Ada", "start") == "invalid"
    assert table.refusal("Ada", "remove", player="p1") == "invalid"
    assert table.refusal("Ada", "transfer_host", player="p9") == "invalid"
    assert table.refusal("Ada", "end") == "wrong_phase"
    table.send("Ada", "set_playing", playing=True)
    assert table.start().refusal("Ada", "configure", settings={}) == "wrong_phase"


def test_the_role_passes_to_the_connected_player_who_joined_first():
    table = Table("Ada", "Wes", "Bo", "Cy", "Di", watching=["Wes"])
    table.drop("Bo")
    table.send("Ada", "leave")
    assert table.header.host == table.ids["Cy"]
    table.drop("Cy")
    table.wait(59.999)
    assert table.header.host == table.ids["Cy"]
    table.wait(0.001)
    assert table.header.host == table.ids["Di"]


def test_a_teacher_keeps_the_role_until_handing_it_over():
    table = Table("Ms Hill", "Bo", watching=["Ms Hill"])
    table.drop("Ms Hill")
    table.wait(3600)
    table.connect("Ms Hill").send("Ms Hill", "transfer_host", player="p2")
    assert table.header.host == "p2"


def test_the_next_to_join_an_emptied_room_hosts_it():
    table = Table("Ada")
    table.send("Ada", "leave")
    assert table.join("Bo").header.host == "p2"


def test_an_own_list_sets_the_length_until_it_is_cleared():
    table = Table("Ada", answers=["abbey", "lever"])
    table.send("Ada", "configure", settings={"puzzles": 9, "mode": "blitz"})
    settings = table.header.settings
    assert (settings.puzzles, settings.rounds, settings.custom) == (2, 2, True)
    for clearing in ({"answers": None}, {"game": "geo"}):
        table.send("Ada", "configure", settings={"answers": ["abbey"]})
        table.send("Ada", "configure", settings=clearing)
        assert (table.header.settings.custom, table.header.answers) == (False, ())


def test_who_gets_the_seat():
    table = Table("Ada")

    def takes(**hello):
        try:
            return bool(table.connect("Ada", **hello))
        except Unseated:
            return False

    assert takes(client="a", attempt=0) and takes(client="a", attempt=2)
    assert not takes(client="a", attempt=1)
    assert takes(client="b", attempt=0)
    assert not takes(client="a", attempt=3)
    assert takes(client="c", attempt=2, fresh=True)
    assert not takes(client="c", attempt=1, fresh=True)
    assert takes() and takes(gateway="another")


def test_a_replaced_connection_cannot_act():
    table = Table("Ada").connect("Ada")
    for generation, close in ((1, Close.SEAT_TAKEN), (3, Close.RESTART)):
        with pytest.raises(Unseated) as unseated:
            acting_member(table.room, "p1", generation)
        assert unseated.value.close == close
