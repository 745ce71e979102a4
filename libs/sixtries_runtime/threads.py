"""Long work goes to a thread, so that the event loop goes on answering."""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

Value = TypeVar("Value")
Arguments = TypeVarTuple("Arguments")

# Each time that the loop wakes, it waits this long for a busy thread. Python's default is 5 ms.
SWITCH_SECONDS = 0.0005
_queries = ThreadPoolExecutor(2, "query")


def favour_event_loop() -> None:
    sys.setswitchinterval(SWITCH_SECONDS)


async def aside(work: Callable[[*Arguments], Value], *arguments: *Arguments) -> Value:
    """For queries, which have threads of their own: commands use those of `asyncio.to_thread`."""
    return await asyncio.get_running_loop().run_in_executor(_queries, work, *arguments)
