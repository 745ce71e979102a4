"""Says when the data folder's disk fills. Redis cannot: its own log is on that disk."""

import asyncio
import logging
import shutil
from contextlib import suppress
from pathlib import Path
from time import monotonic

log = logging.getLogger(__name__)

FULL_BYTES, LOW_BYTES = 1024**2, 100 * 1024**2
LOOK_SECONDS, REPEAT_SECONDS = 1, 60
_MESSAGES = {
    logging.ERROR: "the data folder's disk is full: no game can go on until space is freed",
    logging.WARNING: "the data folder's disk is nearly full",
    logging.INFO: "the data folder's disk has space again",
}


async def watch_disk_space(folder: Path) -> None:
    told, told_at = logging.INFO, monotonic()
    while True:
        with suppress(OSError):  # such as a folder that is being moved
            free = shutil.disk_usage(folder).free
            level = _level_for(free)
            if level != told or (level == logging.ERROR and monotonic() > told_at + REPEAT_SECONDS):
                log.log(level, _MESSAGES[level], extra={"path": folder, "free_bytes": free})
                told, told_at = level, monotonic()
        await asyncio.sleep(LOOK_SECONDS)


def _level_for(free: int) -> int:
    if free < FULL_BYTES:
        return logging.ERROR
    return logging.WARNING if free < LOW_BYTES else logging.INFO
