"""Installed outside the checkout, `sixtries serve` serves both games: `make test-install`."""

import re
import shutil
import sys
import zipfile
from pathlib import Path

import pytest

from loadtests.servers import ROOT
from tests.support.client import Player, call
from tests.support.command import Serve, output_of, run

pytestmark = [pytest.mark.install, pytest.mark.timeout(600)]


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The work tree as it would be if it were committed, with nothing built in it."""
    folder = tmp_path_factory.mktemp("repository")
    listing = output_of("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=ROOT)
    for name in listing.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "All", "--no-gpg-sign"]):
        output_of(*git, *step, cwd=folder)
    return folder


async def install_and_play(tmp_path, package):
    python = tmp_path / "venv/bin/python"
    output_of(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    pins = ["--constraint", ROOT / "requirements/run.txt"]
    pip = [sys.executable, "-m", "pip", "--python", python]
    output_of(*pip, "install", "--no-compile", *pins, package)

    with Serve(tmp_path / "elsewhere", program=[python.with_name("sixtries")]) as serve:
        assert {child.cmdline()[0] for child in serve.children("room")} == {str(python)}
        assets = re.findall(r'"(assets/[^"]+)"', (await call(serve.url, "GET", "/")).text)
        assert len(assets) >= 2
        for path in (*assets, "worldle", "api/places"):
            assert (await call(serve.url, "GET", f"/{path}")).status_code == 200
        for game, answer in (("word", "crane"), ("geo", "MT")):
            host = await Player.host(serve.url, game=game, answers=[answer])
            await host.start()
            await host.guess(answer)
            assert (await host.results())["standings"][0]["solved"] == 1
            await host.disconnect()


async def test_from_a_wheel_built_through_the_sdist(repository, tmp_path):
    output_of(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, repository)
    [wheel] = tmp_path.glob("*.whl")
    shipped = {
        Path(name).name for name in zipfile.ZipFile(wheel).namelist() if "/licenses/" in name
    }
    assert shipped >= {"LICENSE", "NOTICE", *(file.name for file in ROOT.glob("licenses/*"))}
    words = {
        path.relative_to(ROOT / "services").as_posix()
        for path in ROOT.glob("services/sixtries_dictionary/data/*/*")
    }
    assert set(zipfile.ZipFile(wheel).namelist()) > words > set()
    await install_and_play(tmp_path, wheel)


async def test_from_a_git_address(repository, tmp_path):
    await install_and_play(tmp_path, f"git+{repository.as_uri()}")


def test_a_build_without_node_says_what_to_install(repository, tmp_path):
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    done = run(*command, cwd=repository, env={"PATH": str(tmp_path)})
    assert done.returncode == 1
    assert done.stderr.splitlines()[-1].startswith("Building Six Tries needs Node.js")
