"""`sixtries backup`: works whether or not games are being played."""

import asyncio
from pathlib import Path

from sixtries_cli import archive, store_copy
from sixtries_cli.data_folder import DataFolder
from sixtries_cli.failure import Failure
from sixtries_cli.reach import the_store
from sixtries_runtime.settings import Settings


def command(settings: Settings, file: Path) -> None:
    folder = DataFolder.of(settings)
    if not settings.redis_url and not folder.redis.is_dir():
        raise Failure(f"{folder.path} holds no data: give --data-dir or SIXTRIES_REDIS_URL.")
    print(f"Saved {asyncio.run(_save(settings, file))} keys to {file}.")


async def _save(settings: Settings, file: Path) -> int:
    saved = 0
    with archive.writing(file) as write:
        async with the_store(settings) as store:
            async for record in store_copy.dump(store):
                write(record)
                saved += 1
    return saved
