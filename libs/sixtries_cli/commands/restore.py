"""`sixtries restore`: into a data folder, a running `serve`, or any Redis."""

import asyncio
import os
from pathlib import Path

from sixtries_cli import archive, store_copy
from sixtries_cli.data_folder import DataFolder
from sixtries_cli.failure import Failure
from sixtries_cli.reach import the_store
from sixtries_cli.supervisor import RESTART_SERVICES
from sixtries_runtime.settings import Settings


def command(settings: Settings, file: Path, replace: bool) -> None:
    header, records = archive.read(file)
    asyncio.run(_restore(settings, records, replace))
    print(f"Restored {len(records)} keys as of {header.created:%Y-%m-%d %H:%M} UTC.")
    if settings.redis_url:
        print("If services are running on this store, restart all of them now.")
    elif serve := DataFolder.of(settings).running():
        os.kill(serve.pid, RESTART_SERVICES)
        print("The services are restarting; players reconnect by themselves.")


async def _restore(settings: Settings, records: list[archive.Record], replace: bool) -> None:
    async with the_store(settings) as store:
        present = await store_copy.our_keys(store)
        if present and not replace:
            raise Failure("The store already holds data: add --replace to discard that.")
        await store_copy.replace(store, present, records)
