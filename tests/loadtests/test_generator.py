"""The benchmark's arithmetic, with no server."""

import asyncio
from collections import Counter
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from loadtests.bench import frames, pacer, player
from loadtests.bench.player import RunState
from loadtests.bench.sample import Spread
from loadtests.bench.scripts import ANSWERS, FEWEST_GUESSES, script
from loadtests.bench.sixtries import SixTriesPlayer
from loadtests.bench.targets import Target, players_held


@given(st.lists(st.sampled_from([0, 1, 125, 126, 65_535, 65_536]), max_size=4), st.data())
def test_frames_are_found_wherever_the_stream_is_cut(sizes, data):
    stream = b"".join(Frame(Opcode.TEXT, b"x" * size).serialize(mask=False) for size in sizes)
    cut = data.draw(st.integers(0, min(140, len(stream))) | st.integers(0, len(stream)))
    first, rest = frames.split(stream[:cut])
    second, rest = frames.split(rest + stream[cut:])
    assert (first + second, rest) == ([(frames.TEXT, b"x" * size) for size in sizes], b"")


@given(st.integers(0, 1000), st.booleans())
def test_a_script_plays_every_word_to_its_end(seed, long_ends):
    guesses = script(seed, long_ends)
    assert len(guesses) >= FEWEST_GUESSES
    for number, answer in enumerate(ANSWERS):
        *wrong, last = [text for puzzle, text in guesses if puzzle == number]
        assert answer not in wrong
        assert len(wrong) == 5 or (len(wrong) < 5 and last == answer)
    lengths = Counter(puzzle for puzzle, _ in guesses)
    assert not long_ends or lengths[0] == lengths[49] == 6


def test_unanswered_guesses_count_as_the_slowest():
    times = [n / 1000 for n in range(1, 101)]
    assert Spread.of(times, 100) == Spread(50, 99, 100)
    assert Spread.of(times, 102) == Spread(51, None, None)


async def test_a_stall_is_charged_to_every_guess_that_fell_due_in_it(monkeypatch):
    now = 0
    for module in (pacer, player):
        monkeypatch.setattr(module, "monotonic", lambda: now)
    state = RunState(port=0)
    silent, paced = SixTriesPlayer(state, "", [b""] * 9), pacer.Pacer(state, period=0.01)
    paced.add([silent])
    now = 0.03
    while not silent.awaited:  # noqa: ASYNC110
        await asyncio.sleep(0)
    paced.stop()
    for _ in range(3):
        silent.take(b'{"type":"ok"}')
    longest = state.sample.replies[0]
    assert 0.02 <= longest <= 0.03
    assert state.sample.replies == pytest.approx([longest, longest - 0.01, longest - 0.02])


def test_a_leaderboard_time_ends_only_when_the_rival_sees_that_guess():
    state = RunState(port=0)
    guesser, rival = (SixTriesPlayer(state, "", [b""] * 2) for _ in range(2))
    guesser.row_mark = b'"player":"p1","name"'
    rival.watch(guesser)
    for _ in range(2):
        guesser.guess(0, state.sample)
    for who, guesses, seen in ((b"p11", 2, 0), (b"p1", 0, 0), (b"p1", 1, 1), (b"p1", 2, 2)):
        row = b'{"player":"%s","name":"A","guesses":%d,"round":0}' % (who, guesses)
        rival.take(b'{"type":"update","rows":[%s]}' % row)
        assert len(state.sample.boards) == seen


@pytest.mark.parametrize(
    ("value", "must", "aim", "verdict"),
    [
        (30, 100, 30, "aim"),
        (100, 100, 30, "must"),
        (101, 100, 30, "missed"),
        (None, 100, 30, "missed"),
        (12_000, 8000, 12_000, "aim"),
        (8000, 8000, 12_000, "must"),
        (5000, 8000, 12_000, "missed"),
    ],
)
def test_verdicts(value, must, aim, verdict):
    assert Target("", value, "", must, aim).verdict == verdict


@pytest.mark.parametrize(("p99", "unanswered"), [(101, 0), (None, 0), (20, 1)])
def test_no_rung_above_a_bad_one_counts_as_held(p99, unanswered):
    rungs = [
        SimpleNamespace(players=players, reply=Spread(1, ms, 1), unanswered=lost)
        for players, ms, lost in ((2000, 100, 0), (5000, p99, unanswered), (8000, 20, 0))
    ]
    assert players_held(rungs) == 2000
