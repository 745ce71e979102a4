"""`sixtries setup`, with scripts standing in for the package managers."""

import os

import pytest

from sixtries_cli import programs
from sixtries_cli.commands import setup
from sixtries_cli.failure import Failure
from sixtries_runtime.settings import Settings


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """`machine(name, ...)` leaves only those programs on the PATH; each says how it was called."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(programs, "ALSO_LOOK_IN", str(tmp_path))

    def having(*names, user=1000, status=0):
        monkeypatch.setattr(os, "geteuid", lambda: user)
        for name in names:
            (tmp_path / name).write_text(f'#!/bin/sh\necho "ran {name} $*"\nexit {status}\n')
            (tmp_path / name).chmod(0o755)

    return having


@pytest.mark.parametrize(
    ("has", "user", "installs"),
    [
        (["apt-get"], 0, "apt-get install -y --no-install-recommends nats-server redis-server"),
        (
            ["apt-get", "sudo", "redis-server"],
            1000,
            "sudo apt-get install -y --no-install-recommends nats-server",
        ),
        (["brew", "nats-server"], 1000, "brew install redis"),
    ],
)
def test_it_shows_the_command_and_then_installs_what_is_missing(
    machine, capfd, has, user, installs
):
    machine(*has, user=user)
    setup.command(Settings())
    assert f"+ {installs}\nran {installs}\n" in capfd.readouterr().out


def test_valkey_will_do_for_redis(machine, capfd):
    machine("nats-server", "valkey-server", "brew")
    setup.command(Settings())
    assert capfd.readouterr().out == "nats-server and redis-server are installed.\n"


@pytest.mark.parametrize(
    ("has", "advice"),
    [
        ([], "neither apt nor Homebrew"),
        (["apt-get"], "As root, run: apt-get"),
        (["brew"], "by hand"),
    ],
)
def test_where_it_cannot_install_it_says_what_to_do(machine, has, advice):
    machine(*has, status=1)
    with pytest.raises(Failure, match=advice):
        setup.command(Settings())
