"""The `sixtries` command as an operator runs it, and other programs."""

import re
import subprocess
from contextlib import suppress

import psutil

from loadtests.harness.launcher import SIXTRIES, Process, environment
from tests.support.stack import QUICK


def run(*command, env=None, **options):
    """To its end, with no setting of Six Tries but those in `env`."""
    words = list(map(str, command))
    return subprocess.run(words, env=environment(env), capture_output=True, text=True, **options)


def output_of(*command, **options):
    done = run(*command, **options)
    assert done.returncode == 0, f"`{' '.join(done.args)}` failed:\n{done.stdout}{done.stderr}"
    return done.stdout


def sixtries(*arguments, env=None):
    return run(*SIXTRIES, *arguments, env=env, timeout=60)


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


class Serve(Process):
    """`with Serve(folder) as serve:` is a `sixtries serve` that has printed its address."""

    def __init__(self, folder, *flags, env=None, program=SIXTRIES, port=0):
        folder.mkdir(exist_ok=True)
        self.data = folder / "the data"
        (log := folder / "output.txt").unlink(missing_ok=True)
        command = [*program, "serve", "--port", port, "--data-dir", self.data, *flags]
        env = environment(QUICK | (env or {}))
        super().__init__("serve", command, env, log, port, cwd=folder, start_new_session=True)
        self.start()

    def __enter__(self):
        try:
            self.wait_for(lambda: "Ctrl-C" in self.output, "to print its address")
        except BaseException:
            self.__exit__()
            raise
        self.url, port = re.search(r"ready at (http://\S+:(\d+))", self.output).groups()
        self.port = int(port)
        return self

    def __exit__(self, *_):
        self.terminate(60)
        print(self.output)

    def children(self, name=""):
        found = []
        for child in psutil.Process(self.popen.pid).children():
            with suppress(psutil.Error):
                words = child.cmdline()
                if words and (name == words[-1] or name in words[0].split()[0].split("/")[-1]):
                    found.append(child)
        return found
