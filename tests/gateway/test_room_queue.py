from hypothesis import given
from hypothesis import strategies as st

from sixtries_gateway.sockets.room_queue import RoomQueue


def test_what_comes_for_a_waiting_room_goes_with_it_and_a_resend_goes_first():
    queue = RoomQueue()
    for item in ("a1", "b1", "c1", "a2", "b2"):
        queue.add(item[0], item)
    queue.put_back("c", "c0")
    assert queue.first == "c0"
    assert [queue.take(3), queue.take(9), queue.take(9)] == [
        ["c0", "c1", "a1"],
        ["a2", "b1", "b2"],
        [],
    ]


@given(st.lists(st.sampled_from("abc") | st.integers(0, 3)))
def test_each_rooms_items_leave_once_and_in_order(steps):
    queue, added, taken = RoomQueue(), [], []
    for number, step in enumerate([*steps, len(steps)]):
        if isinstance(step, str):
            added.append((step, number))
            queue.add(step, added[-1])
        else:
            batch = queue.take(step)
            assert len(batch) == min(step, len(added) - len(taken))
            taken += batch
    assert not queue
    assert sorted(taken, key=lambda item: item[0]) == sorted(added)
