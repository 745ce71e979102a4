import asyncio
from time import monotonic
from types import SimpleNamespace

import pytest

from sixtries_gateway.load import Load
from sixtries_gateway.sockets.channel import Channel
from sixtries_gateway.sockets.tick import Tick
from sixtries_gateway.sockets.viewer import Viewer
from sixtries_protocol.room_out import Rows

SLOW, STRAINED, QUICK = [0.5] * 100, [0.0825] * 100, [0.02] * 100


def after(*seconds_of_replies, ending_at=100):
    load = Load(0.1)
    first = ending_at - len(seconds_of_replies)
    for second, times in enumerate([*seconds_of_replies, [0]], first):
        for took in times:
            load.observe(took, second)
    return load


@pytest.mark.parametrize(
    "seconds",
    [
        pytest.param([QUICK, SLOW, SLOW, QUICK], id="a burst"),
        pytest.param([SLOW, SLOW, [], SLOW], id="an outage"),
        pytest.param([[3] * 5] * 4, id="a few slow replies"),
    ],
)
def test_only_a_standing_queue_is_strain(seconds):
    load = after(*seconds)
    assert (load.strain(100), load.is_overloaded(100)) == (0, False)


def test_strain_comes_before_overload():
    load = after(*[STRAINED] * 5)
    assert (load.strain(100), load.is_overloaded(100)) == (pytest.approx(0.75), False)


def test_a_moment_of_relief_lets_no_newcomer_in():
    assert after(SLOW, SLOW, SLOW).is_overloaded(100)
    assert after(SLOW, SLOW, SLOW, QUICK, QUICK).is_overloaded(100)
    assert after(SLOW, SLOW, SLOW, *[STRAINED] * 20).is_overloaded(100)
    assert not after(SLOW, SLOW, SLOW, *[QUICK] * 5).is_overloaded(100)


def test_overload_ends_when_everybody_has_gone():
    assert not after(SLOW, SLOW, SLOW).is_overloaded(105)


def test_the_tick_follows_the_rate_of_operations_down_as_well_as_up():
    tick, seconds = Tick(), []
    for at, rate in enumerate((50, 400, 1000, 5000, 50)):
        for step in range(500):
            tick.count(rate // 50, at * 10 + step / 50)
        seconds.append(tick.seconds)
        assert bool(tick.rows_seconds) == (rate >= 1000)
    assert seconds == pytest.approx([0.0014, 0.0112, 0.028, 0.008, 0.0014], rel=0.05)


def test_the_tick_counts_the_changes_made_through_other_gateways(monkeypatch):
    tick, now = Tick(), 0
    monkeypatch.setattr("sixtries_gateway.sockets.channel.monotonic", lambda: now)
    channel = Channel("K7QM2", "g", SimpleNamespace(tick=tick), Load(100))
    for number in range(1, 10_000):
        now = number / 1000
        channel.take(Rows(number=number, complete=False, rows={}))
        if number % 20 == 0:
            tick.count(5, now)
    assert tick.seconds == pytest.approx(0.028, rel=0.05)
    assert tick.rows_seconds


@pytest.mark.parametrize(("replies", "updates"), [(QUICK, 2), (SLOW, 1)])
async def test_rows_wait_under_strain_and_none_is_lost(replies, updates, monkeypatch):
    now = int(monotonic())
    monkeypatch.setattr("sixtries_gateway.sockets.channel.monotonic", lambda: now)
    channel = Channel(
        "K7QM2", "g", SimpleNamespace(tick=Tick()), after(*[replies] * 3, ending_at=now)
    )
    written = asyncio.Queue()
    writer = SimpleNamespace(write_within=lambda _, framed: written.put_nowait(framed))
    channel.viewers[1] = Viewer(None, writer, 1, live=True)
    for number in (1, 2):
        rows = Rows(number=number, complete=True, rows={"p1": f'{{"n":{number}}}'})
        channel.take(rows)
        now += 0.8
    assert written.qsize() == updates
    assert [(await written.get())[-4:] for _ in range(2)] == [b"1}]}", b"2}]}"]
