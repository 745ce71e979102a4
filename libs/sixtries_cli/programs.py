"""Finding the two servers."""

import os
import shutil

from sixtries_cli.failure import Failure

# Debian puts nats-server where an ordinary user's PATH does not look.
ALSO_LOOK_IN = "/usr/sbin"
STAND_INS = {"redis-server": "valkey-server"}


def find(name: str) -> str | None:
    path = os.pathsep.join([os.environ.get("PATH", os.defpath), ALSO_LOOK_IN])
    return shutil.which(name, path=path) or shutil.which(STAND_INS.get(name, name), path=path)


def require(name: str) -> str:
    if found := find(name):
        return found
    raise Failure(f"{name} is not installed: run `sixtries setup`.")
