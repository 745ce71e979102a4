"""Logs as one JSON object a line, with whatever the caller passed as `extra`."""

import asyncio
import json
import logging
import re
from datetime import UTC, datetime
from typing import Any

log = logging.getLogger(__name__)

# uvicorn adds a copy of each message with colour codes in it.
_NOT_EXTRA = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}
_URL_USER = re.compile(r"(?<=://)[^\s/]+@")
_URL_PASSWORD = re.compile(r"(?<=[?&]password=)[^\s&]+")


def without_credentials(text: str) -> str:
    return _URL_PASSWORD.sub("***", _URL_USER.sub("***@", text))


def error_text(error: BaseException) -> str:
    """Not `repr`, from which redis-py leaves the message out. A time-out has only its name."""
    return str(error) or type(error).__name__


class JsonLines(logging.Formatter):
    def __init__(self, service: str) -> None:
        super().__init__()
        self._service = service

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC)
        fields: dict[str, object] = {
            "time": time.isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "service": self._service,
            "pid": record.process,
            "logger": record.name,
            "message": record.getMessage(),
        }
        fields |= {key: value for key, value in vars(record).items() if key not in _NOT_EXTRA}
        if record.exc_info:
            fields["exception"] = self.formatException(record.exc_info)
        return json.dumps({key: _printable(value) for key, value in fields.items()})


def _printable(value: object) -> object:
    if value is None or isinstance(value, int | float):
        return value
    text = error_text(value) if isinstance(value, BaseException) else str(value)
    return without_credentials(text)


class NoFloods(logging.Filter):
    """Limits how often one line of code may warn. The next warning says how many were dropped."""

    LINES, SECONDS = 10, 10

    def __init__(self) -> None:
        super().__init__()
        self._bursts: dict[tuple[str, int], tuple[float, int]] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        source = (record.pathname, record.lineno)
        began, count = self._bursts.get(source, (record.created, 0))
        if not 0 <= record.created - began < self.SECONDS:
            if count > self.LINES:
                record.left_out = count - self.LINES
            began, count = record.created, 0
        self._bursts[source] = (began, count + 1)
        return count < self.LINES


def report_loop_error(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Logs one warning for a TLS connection that closes in a read, which uvloop calls fatal."""
    if context["message"].startswith("Fatal error on SSL"):
        log.warning("a TLS connection broke", extra={"error": context.get("exception")})
    else:
        loop.default_exception_handler(context)


def configure_logs(service: str, level: str) -> None:
    """`debug` reaches only our own loggers: at that level libraries log frames, tokens and all."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines(service))
    handler.addFilter(NoFloods())
    least = logging.getLevelNamesMapping()[level.upper()]
    logging.basicConfig(level=max(least, logging.WARNING), handlers=[handler], force=True)
    logging.captureWarnings(True)
    for package in ("cli", "runtime", service):
        logging.getLogger(f"sixtries_{package}").setLevel(least)
