"""The `sixtries` command as an operator runs it."""

import os
import re
import subprocess
import sys
from contextlib import suppress

import psutil

from tests.support.stack import QUICK, wait_until

SIXTRIES = [sys.executable, "-m", "sixtries_cli"]


def environment(env=None):
    return {k: v for k, v in os.environ.items() if not k.startswith("SIXTRIES_")} | (env or {})


def sixtries(*arguments, env=None):
    command = [*SIXTRIES, *map(str, arguments)]
    return subprocess.run(command, env=environment(env), capture_output=True, text=True, timeout=60)


def refusal(*arguments, env=None):
    """The one line with which the command fails."""
    done = sixtries(*arguments, env=env)
    assert done.returncode in (1, 2), done
    [line] = done.stderr.splitlines()
    return line


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Serve:
    """`with Serve(folder) as serve:` is a `sixtries serve` that has printed its address."""

    def __init__(self, folder, *flags, env=None, program=SIXTRIES, port=0):
        folder.mkdir(exist_ok=True)
        self.data = folder / "the data"
        self._output = folder / "output.txt"
        command = [*program, "serve", "--port", port, "--data-dir", self.data, *flags]
        with self._output.open("wb") as output:
            self.popen = subprocess.Popen(
                list(map(str, command)),
                env=environment(QUICK | (env or {})),
                cwd=folder,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )

    def __enter__(self):
        try:
            wait_until(lambda: "Ctrl-C" in self.output or self.popen.poll() is not None, "serve")
            assert self.popen.poll() is None, self.output
        except BaseException:
            self.__exit__()
            raise
        self.url, port = re.search(r"ready at (http://\S+:(\d+))", self.output).groups()
        self.port = int(port)
        return self

    def __exit__(self, *_):
        self.popen.terminate()
        self.popen.wait(60)
        print(self.output)

    @property
    def output(self):
        return self._output.read_text()

    def children(self, name=""):
        found = []
        for child in psutil.Process(self.popen.pid).children():
            with suppress(psutil.Error):
                words = child.cmdline()
                if words and (name == words[-1] or name in words[0].split()[0].split("/")[-1]):
                    found.append(child)
        return found
