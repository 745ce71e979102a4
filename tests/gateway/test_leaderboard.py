import json

from hypothesis import given
from hypothesis import strategies as st

from loadtests.harness.client import View
from sixtries_gateway.sockets.leaderboard import Leaderboard
from sixtries_protocol.lean_rows import MOVING
from sixtries_protocol.room_out import Rows

changes = st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from(["score", "score", "leave"])))


def history(played):
    """The events of a room, each row holding the number of the change that wrote it."""
    rows, events = {}, [Rows(number=1, complete=True, rows={})]
    for number, (name, what) in enumerate(played, 2):
        player = next((one for one in rows if one[0] == name), f"{name}{number}")
        row = json.dumps({"player": player, "at": number})
        if what == "leave":
            rows.pop(player, None)
            events.append(Rows(number=number, complete=True, rows=dict(rows)))
        else:
            rows[player] = row
            events.append(Rows(number=number, complete=False, rows={player: row}))
    return events, Rows(number=len(events), complete=True, rows=rows)


@given(changes, st.data())
def test_in_any_order_and_with_any_loss_nothing_goes_back_and_a_gap_is_known(played, data):
    events, truth = history(played)
    arriving = data.draw(st.permutations(events) | st.lists(st.sampled_from(events)))
    board, client, newest = Leaderboard(), {}, {}

    def deliver(event):
        board.merge(event)
        for row in json.loads(board.take_unsent()[0])["rows"]:
            at = row.get("at", float("inf"))
            assert at > newest.get(row["player"], 0)
            newest[row["player"]], client[row["player"]] = at, json.dumps(row)
            if row.get("gone"):
                del client[row["player"]]

    for event in arriving:
        deliver(event)
    if len({event.number for event in arriving}) == len(events):
        assert board.seen_through == truth.number
    if board.seen_through < truth.number:
        deliver(truth)
    assert client == truth.rows


def test_after_a_rewind_the_stores_older_rows_are_believed():
    board = Leaderboard()
    board.merge(Rows(number=9, complete=True, rows=dict.fromkeys("ab", '{"at":9}')))
    board.rewind(4)
    board.merge(Rows(number=4, complete=True, rows={"a": '{"at":4}'}))
    assert (board.all_rows(), board.seen_through) == (b'{"at":4}', 4)


few = st.integers(0, 1)
some_rows = st.fixed_dictionaries(
    {"player": st.sampled_from("ab"), "name": st.just("Ada") | st.just("Ada") | st.just("Bo")}
    | dict.fromkeys(MOVING[:-1], few),
    optional={"grid": few},
)


@given(st.lists(st.tuples(some_rows, st.sampled_from(["wait", "send", "arrive"]))))
def test_a_lean_client_has_the_rows_of_a_plain_one_whenever_it_arrived(steps):
    board, plain, leans = Leaderboard(), View(), [View()]
    for number, (row, then) in enumerate(steps, 1):
        board.merge(Rows(number=number, complete=False, rows={row["player"]: json.dumps(row)}))
        if then == "arrive":
            leans.append(View())
            leans[-1].apply({"type": "state", "rows": json.loads(b"[%s]" % board.all_rows())})
        elif then == "send":
            whole, short = map(json.loads, board.take_unsent())
            plain.apply(whole)
            for lean in leans:
                lean.apply(lean.in_full(short))
                assert lean.rows == plain.rows
