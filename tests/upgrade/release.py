"""The last release, installed from this repository's history with its own packages and pages."""

import fcntl
import importlib.util
import json
import shutil
import sys
from functools import cache
from pathlib import Path

from loadtests.servers import ROOT
from tests.support.command import output_of, run

COMMIT = "c03ff73ab5abcf18439541f8dd7f1b994b5e1fc0"
NAME = COMMIT[:7]
FOLDER = ROOT / ".build" / f"release-{NAME}"
SOURCE, VENV = FOLDER / "source", FOLDER / "venv"
PYTHON = VENV / "bin/python"
SIXTRIES = [str(VENV / "bin/sixtries")]


class NotInstalled(Exception):
    pass


def install():
    """Does nothing the second time, unless the checkout has moved or Python has changed."""
    FOLDER.parent.mkdir(exist_ok=True)
    with FOLDER.with_suffix(".lock").open("w") as lock:  # pytest's workers all ask at once
        fcntl.flock(lock, fcntl.LOCK_EX)
        _install()


def _install():
    stamp, wanted = FOLDER / "installed", f"{FOLDER}\n{sys.version}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    shutil.rmtree(FOLDER, ignore_errors=True)
    unpack(ROOT, SOURCE)
    pip = [sys.executable, "-m", "pip", "--python", PYTHON, "install", "--quiet", "--no-deps"]
    output_of(sys.executable, "-m", "venv", "--without-pip", VENV)
    # Building the wheel builds the pages.
    output_of(*pip, "--no-compile", "--requirement", SOURCE / "requirements/run.txt", SOURCE)
    stamp.write_text(wanted)


def unpack(repository, folder):
    git = ["git", "-C", repository]
    if run(*git, "cat-file", "-e", COMMIT).returncode:
        raise NotInstalled(
            f"The release, commit {NAME}, is not in the history of {repository}. "
            "In a shallow clone, run `git fetch --unshallow`; a copy without .git needs a clone."
        )
    folder.mkdir(parents=True)
    output_of(*git, "archive", "--output", archive := folder.with_suffix(".tar"), COMMIT)
    output_of("tar", "-xf", archive, "-C", folder)


def ask(python, script, question=None, env=None):
    """Runs a script of this folder with either version's Python. Both sides speak JSON."""
    path = Path(__file__).with_name(script)
    return json.loads(output_of(python, "-P", path, input=json.dumps(question), env=env))


@cache
def module(path):
    """One of the release's own test helpers, such as its protocol client."""
    spec = importlib.util.spec_from_file_location(f"released_{Path(path).stem}", SOURCE / path)
    loaded = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(loaded)
    return loaded
