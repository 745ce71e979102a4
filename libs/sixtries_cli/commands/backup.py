"""`sixtries backup`: works whether or not games are being played."""

import asyncio
from pathlib import Path

from sixtries_cli import archive, store_copy
from sixtries_cli.reach import require_data, the_store
from sixtries_runtime.settings import Settings


def command(settings: Settings, file: Path) -> None:
    require_data(settings)
    print(f"Saved {asyncio.run(_save(settings, file))} keys to {file}.")


async def _save(settings: Settings, file: Path) -> int:
    saved = 0
    with archive.writing(file) as write:
        async with the_store(settings) as store:
            async for record in store_copy.dump(store):
                write(record)
                saved += 1
    return saved
