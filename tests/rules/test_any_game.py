"""Whatever people do, in whatever order."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules.table import WRONG, Table

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed"]
moves = st.tuples(
    st.sampled_from(NAMES),
    st.sampled_from(["wrong", "right", "right", "skip", "drop", "connect", "wait", "leave"]),
)


def make(table, name, move):
    if move == "wait":
        table.wait(7)
    elif table.ids.get(name) not in table.room.members:
        table.join(name)
    elif move == "drop":
        table.drop(name)
    elif move == "connect" or not table.member(name).connected:
        table.connect(name)
    elif move == "leave":
        table.send(name, "leave")
    elif (me := table.me(name))["open"]:
        text = table.header.answers[me["round"]] if move == "right" else WRONG
        table.send(name, "skip" if move == "skip" else "guess", round=me["round"], text=text)


@settings(max_examples=150)
@given(
    st.sampled_from(["marathon", "race", "survival", "blitz", "knockout"]),
    st.sampled_from(["each", "end"]),
    st.lists(moves, min_size=20, max_size=80),
)
def test_the_room_stays_sound(mode, reveal, played):
    table = Table(*NAMES[:4], mode=mode, reveal=reveal, seconds=30, minutes=1).start()
    for name, move in played:
        make(table, name, move)
        header, names = table.header, [member.name for member in table.room.everyone]
        assert header.host in table.room.members or not names
        if header.phase == "playing":
            assert not all(table.row(name)["done"] for name in names)
        for name in names:
            me, row = table.me(name), table.row(name)
            on_open_board = len(me["tries"]) if me["open"] else 0
            assert row["guesses"] == sum(e["guesses"] for e in me["history"]) + on_open_board
            assert row["solved"] == table.outcomes(name).count("solved")
            for answer in header.answers[len(me["history"]) :]:
                assert answer not in json.dumps([me, row])
    table.wait(600)
    assert (table.phase, len(table.games), table.header.ends_at) == ("finished", 1, None)
