"""Finding the two servers."""

import os
import re
import shutil
import subprocess

from sixtries_cli.failure import Failure
from sixtries_runtime.redis_version import require_version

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


def require_redis() -> str:
    """A redis-server that is new enough."""
    program = require("redis-server")
    said = subprocess.run([program, "--version"], capture_output=True, text=True).stdout
    if version := re.search(r" v=(\d[\d.]*)", said):
        remedy = "put a newer redis-server first on the PATH, or set SIXTRIES_REDIS_URL"
        require_version(version[1], program, remedy)
    return program
