import csv
import io

import pytest
from websockets.frames import Frame, Opcode

from sixtries_gateway.api.results_csv import as_text, results_csv
from sixtries_gateway.limits import Allowance, address_of
from sixtries_gateway.sockets.writer import frame
from sixtries_runtime.clock import StoreClock


@pytest.mark.parametrize("size", [0, 62, 63, 32767, 32768])
def test_frames_are_those_that_the_library_would_make(size):
    text = "é" * size
    assert frame(text) == Frame(Opcode.TEXT, text.encode()).serialize(mask=False)


def test_an_allowance_takes_a_burst_refills_and_forgets():
    now = 0.0
    allowance = Allowance(60, 60, True, lambda: now)
    assert [allowance.take("school") for _ in range(61)] == [True] * 60 + [False]
    assert allowance.take("home")
    now = 2
    assert [allowance.take("school") for _ in range(3)] == [True, True, False]
    now = 200
    allowance.take("later")
    assert list(allowance._full_again_at) == ["later"]


def test_addresses():
    def key(host):
        return address_of({"client": (host, 1)})

    assert key("2001:db8::1") == key("2001:db8::2") != key("2001:db8:0:1::1")
    assert key("::ffff:192.0.2.1") == key("192.0.2.1") != key("::ffff:192.0.2.2")


def test_the_clock_follows_a_store_that_is_minutes_off(monkeypatch):
    monkeypatch.setattr("sixtries_runtime.clock.monotonic", lambda: 12.0)
    clock = StoreClock()
    clock.observe(5_000_000, asked_at=10.0, answered_at=10.002)
    assert clock.now() == pytest.approx(5_001_998, abs=1)
    clock.observe(5_000_500, asked_at=10.4, answered_at=11.9)
    assert clock.now() == pytest.approx(5_001_998, abs=1)


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-x", "@Ada", "007", "1/2", "1e5", "TRUE", "Mar 1", "50%", "#N/A"]
)
def test_a_name_that_a_spreadsheet_would_convert_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize("name", ["Ada", "May", "3 Amigos", "Ann-Marie", "<b>x", "مريم", "E1"])
def test_other_names_are_left_as_typed(name):
    assert as_text(name) == name


@pytest.mark.parametrize("separator", ",;")
def test_no_cell_starts_a_formula_whichever_separator_the_spreadsheet_expects(separator):
    line = {"name": 'a;=1,"=2', "place": 1, "points": 0, "solved": 0, "guesses": 0, "puzzles": []}
    text = results_csv({"answers": [], "standings": [line]}, separator)
    for expected in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=expected) for cell in row]
        assert not any(cell.startswith("=") for cell in cells)
