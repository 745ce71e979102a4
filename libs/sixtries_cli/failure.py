"""Failures that end a command with one line."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class Failure(Exception):
    """Ends the command with one plain line that says what to do."""


@contextmanager
def naming_file(path: Path) -> Iterator[None]:
    """The error of a write that finds no space does not say which file it was."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            error.filename = path
        raise
