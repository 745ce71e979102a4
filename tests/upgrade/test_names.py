"""Commands, flags, variables, frames and Python names, as the installed release lists them.

Each comparison is also run on a copy of the release that was broken on purpose.
"""

import shutil
import sys

import pytest

from tests.support.command import output_of
from tests.upgrade import release
from tests.upgrade.losses import losses
from tests.upgrade.name_breaks import name_breaks
from tests.upgrade.schema_breaks import message_breaks

# A file under libs/, a text in it, what replaces that, and what must then be reported.
BREAKING_EDITS = [
    ("rules/standings.py", "def series(", "def _series(", "standings:series is gone"),
    ("rules/names.py", "def read_name(", "async def read_name(", "is a coroutine function"),
    ("rules/ranking.py", "def points(", "def points(bonus, ", "points: an old call fails"),
    ("rules/state.py", "(self, member: Member)", "(self, one)", "with_member: an old call fails"),
    ("rules/state.py", "def arrival(", "def _arrival(", "Member.arrival is gone"),
    ("rules/state.py", "    wake_at: int | None = None", "", "Header.wake_at is gone"),
    ("rules/state.py", "    host: str", "    era: int = 0\n    host: str", "host has moved"),
    ("rules/state.py", "int = 4000", "int = 5000", "the default of intermission was 4000"),
    ("rules/state.py", "order: Order\n", "order: Order\n    era: int = 0\n", "no longer unpacks"),
    ("rules/games.py", "    def shape(", "    def hint(self): ...\n    def shape(", "for hint"),
    ("runtime/bus.py", "self.client = client", "self.nats = client", "Bus.client is gone"),
    ("cli/failure.py", "(Exception)", "(BaseException)", "Failure has lost the bases Exception"),
    ("protocol/puzzles.py", '    "geo": _calls_of("geo"),', "", "has lost the keys geo"),
    ("protocol/errors.py", '    "room_full",', "", "ErrorCode has lost the choices 'room_full'"),
    ("protocol/client_out.py", "REMOVED = 4403", "REMOVED = 4405", "choices REMOVED=4403"),
    ("protocol/client_out.py", "    miles: int\n", "", "GeoTry.miles is gone"),
    ("protocol/client_out.py", "    open: bool", "    open: bool | None", "open may now be null"),
    ("protocol/client_out.py", "    done: bool", "    done: NotRequired[bool]", "now be missing"),
    ("protocol/room_out.py", "    match: int\n", "    match: int\n    era: int\n", "now needs era"),
    ("protocol/client_in.py", 'Literal["skip"]', 'Literal["pass"]', "sent[skip] is no longer"),
    ("protocol/client_in.py", "fresh: bool = False", "fresh: bool", "[hello] now needs fresh"),
    ("protocol/client_in.py", "max_length=256", "max_length=99", "token has a stricter maxLength"),
    ("cli/arguments.py", 'command("status"', 'command("state"', "sixtries status.arguments is"),
    ("cli/arguments.py", '"--replace"', '"--force"', "restore K7QM2 --replace.arguments is gone"),
    ("runtime/settings.py", "    hello_seconds:", "    wait:", "SIXTRIES_HELLO_SECONDS=11"),
    ("runtime/settings.py", "= 15_000", "= 9000", "max_sockets was 15000 and is 9000"),
]


@pytest.fixture(scope="module")
def breaks_in():
    """Compares the release with what a Python imports."""
    packages = [path.name for path in (release.SOURCE / "libs").iterdir()]
    names = release.ask(release.PYTHON, "describe_names.py", {"packages": packages})
    command = release.ask(release.PYTHON, "describe_command.py")
    messages = release.ask(release.PYTHON, "describe_messages.py")
    assert all("settings" in each or each == {"exit": 0} for each in command["outcomes"])
    print(f"The release has {len(names)} names; its command is used {len(command['uses'])} ways.")

    def breaks_in(python, env=None):
        now = release.ask(python, "describe_names.py", {"names": list(names)}, env)
        yield from name_breaks(names, now)
        yield from message_breaks(messages, release.ask(python, "describe_messages.py", env=env))
        now = release.ask(python, "describe_command.py", command["uses"], env)
        for (words, variables), *outcomes in zip(*command.values(), now["outcomes"], strict=True):
            line = [*map("=".join, variables.items()), "sixtries", *words]
            yield from losses(*outcomes, " ".join(line))[:1]

    return breaks_in


def test_every_command_flag_variable_frame_and_python_name_still_works(breaks_in):
    assert list(breaks_in(sys.executable)) == []


def test_each_kind_of_break_would_be_noticed(breaks_in, tmp_path):
    libs = shutil.copytree(release.SOURCE / "libs", tmp_path / "libs")
    for name, text, replacement, _ in BREAKING_EDITS:
        path = libs / f"sixtries_{name}"
        assert text in path.read_text(), (name, text)
        path.write_text(path.read_text().replace(text, replacement, 1))
    (libs / "sixtries_cli/addresses.py").unlink()

    found = "\n".join(breaks_in(release.PYTHON, {"PYTHONPATH": str(libs)}))
    assert "sixtries_cli.addresses is gone" in found
    assert [report for *_, report in BREAKING_EDITS if report not in found] == []


def test_the_release_runs_its_own_code_and_the_tests_run_the_checkouts():
    show = "import sixtries_rules; print(sixtries_rules.__file__)"
    for python, folder in (release.PYTHON, release.VENV), (sys.executable, release.ROOT / "libs"):
        path = output_of(python, "-c", show, cwd=release.SOURCE)
        assert path.startswith(str(folder))


def test_a_shallow_clone_is_told_how_to_get_the_release(tmp_path):
    output_of("git", "clone", "--bare", "--depth=1", release.ROOT.as_uri(), tmp_path)
    with pytest.raises(release.NotInstalled, match="git fetch --unshallow"):
        release.unpack(tmp_path, tmp_path / "source")
