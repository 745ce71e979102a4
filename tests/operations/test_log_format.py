import asyncio
import json
import logging

import pytest
from redis import ResponseError

from sixtries_runtime.logs import JsonLines, NoFloods, report_loop_error
from sixtries_runtime.parts import Parts


def line(message, **fields):
    return JsonLines("room").format(logging.makeLogRecord({"msg": message, **fields}))


def test_a_line_is_json_with_the_extra_fields_whatever_they_hold():
    text = line("refused", room="K7QM2", command='a\n"b\ud800', tries=3, levelname="INFO")
    assert text.isascii()
    assert "\n" not in text
    assert json.loads(text).items() >= {
        "level": "info", "service": "room", "message": "refused",
        "room": "K7QM2", "command": 'a\n"b\ud800', "tries": 3,
    }.items()  # fmt: skip


@pytest.mark.parametrize(
    "url",
    [
        "nats://ann:hunter2@bus:4222",
        "tls://hunter2@bus",
        "redis://:a@hunter2@store/0",
        "rediss+sentinel://:hunter2@a:1,b:2/main",
        "unix:///run/redis.sock?db=1&password=hunter2",
    ],
)
def test_credentials_in_an_address_are_hidden_in_every_part_of_a_line(url):
    text = line(f"no {url}", error=[url], exc_info=(OSError, OSError(url), None))
    assert "hunter2" not in text
    assert text.count("***") == 3


def test_a_flood_of_one_warning_is_cut_short_and_counted():
    def warning(created, lineno=1):
        fields = {"levelno": logging.WARNING, "created": created, "lineno": lineno}
        return logging.makeLogRecord(fields)

    floods = NoFloods()
    assert sum(floods.filter(warning(100 + n / 100)) for n in range(500)) == 10
    assert floods.filter(warning(106, lineno=2))
    assert floods.filter(later := warning(111))
    assert later.left_out == 490


async def test_a_broken_tls_connection_is_one_line_and_other_loop_errors_keep_their_trace(caplog):
    for message in ("Fatal error on SSL protocol", "Exception in callback"):
        context = {"message": message, "exception": RuntimeError("the handler is closed")}
        report_loop_error(asyncio.get_running_loop(), context)
    assert [(line.levelname, bool(line.exc_info)) for line in caplog.records] == [
        ("WARNING", False),
        ("ERROR", True),
    ]


@pytest.mark.parametrize(
    ("error", "text"),
    [(ResponseError("syntax error"), "syntax error"), (TimeoutError(), "TimeoutError")],
)
def test_an_error_is_logged_with_its_text_or_else_its_name(error, text):
    assert json.loads(line("trouble", error=error))["error"] == text


async def test_a_message_that_the_bus_will_not_carry_is_logged_with_the_reason(
    bus, caplog, monkeypatch
):
    async def unsplit(_, data):
        return data

    monkeypatch.setattr(Parts, "fitted", unsplit)
    await bus.send("nobody", bytes(bus.client.max_payload + 1))
    assert "maximum payload" in JsonLines("room").format(caplog.records[0])
