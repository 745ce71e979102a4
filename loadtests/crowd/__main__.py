"""`python -m loadtests.crowd PORT MEMBERS CASE...` prints each case's name as it begins.

It is a process of its own, so that its work does not delay the neighbours' clocks.
"""

import asyncio
import os
import resource
import sys

import uvloop

from loadtests.crowd.cases import CASES
from loadtests.crowd.member import CrowdError
from loadtests.crowd.room import Crowd
from loadtests.harness.launcher import LOOPBACK

SETTLING_SECONDS = 1


async def play(port: int, size: int, cases: list[str]) -> None:
    crowd = Crowd(LOOPBACK, port)
    print("join", flush=True)
    await crowd.gather(size)
    for case in cases:
        print(case, flush=True)
        await CASES[case](crowd)
    print("leave", flush=True)
    crowd.disperse()
    await asyncio.sleep(SETTLING_SECONDS)


if __name__ == "__main__":
    os.nice(10)  # the servers come first on a machine with few cores
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    port, size, *cases = sys.argv[1:]
    try:
        uvloop.run(play(int(port), int(size), cases))
    except (CrowdError, OSError, EOFError) as error:
        sys.exit(f"The big room failed: {error!r}")
