"""`sixtries setup`: installs the servers that are missing."""

import os
import shlex
import shutil
import subprocess

from sixtries_cli import programs
from sixtries_cli.failure import Failure
from sixtries_runtime.settings import Settings

HOMEBREW_FORMULAS = {"nats-server": "nats-server", "redis-server": "redis"}


def command(_: Settings) -> None:
    missing = [name for name in HOMEBREW_FORMULAS if not programs.find(name)]
    for step in _installation(missing) if missing else []:
        print(f"+ {shlex.join(step)}", flush=True)
        failed = subprocess.run(step).returncode
        # One unreachable source fails the update, though the packages may be in another.
        if failed and step[-1] != "update":
            raise Failure(f"That failed. Install {' and '.join(missing)} by hand, on the PATH.")
    print("nats-server and redis-server are installed.")


def _installation(missing: list[str]) -> list[list[str]]:
    if shutil.which("apt-get"):
        install = ["apt-get", "install", "-y", "--no-install-recommends", *missing]
        if os.geteuid() == 0:
            return [["apt-get", "update"], install]
        if shutil.which("sudo"):
            return [["sudo", "apt-get", "update"], ["sudo", *install]]
        raise Failure(f"There is no sudo here. As root, run: {shlex.join(install)}")
    if shutil.which("brew"):
        return [["brew", "install", *(HOMEBREW_FORMULAS[name] for name in missing)]]
    raise Failure(f"Found neither apt nor Homebrew: install {' and '.join(missing)} on the PATH.")
