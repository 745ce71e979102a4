"""Pinned packages, fetched by name with each registry's own client and unpacked in .build/."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / ".build" / "sources"
ARCHIVE_ENDINGS = (".conda", ".deb", ".tar.bz2", ".tar.gz", ".tgz", ".whl", ".zip")


@dataclass(frozen=True)
class Source:
    """`sha256` is that of the archive as the registry serves it."""

    registry: Literal["npm", "pypi", "debian", "conda-forge"]
    name: str
    version: str
    sha256: str

    def __str__(self) -> str:
        return f"{self.name} {self.version} ({self.registry})"


def unpacked(source: Source) -> Path:
    """The folder that holds the package's files. Fetches them the first time."""
    folder = CACHE / f"{source.name}-{source.sha256[:16]}"
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            archive = _download(source, Path(scratch))
            digest = hashlib.sha256(archive.read_bytes()).hexdigest()
            if digest != source.sha256:
                raise SystemExit(f"{source} has the SHA-256 {digest}, not the pinned one.")
            _unpack(source, archive).rename(folder)
    return folder


def _download(source: Source, scratch: Path) -> Path:
    name, version = source.name, source.version
    pip = [sys.executable, "-m", "pip", "download", "--no-deps"]
    micromamba = ["micromamba", "create", "--yes", "--no-deps", "--prefix", str(scratch / "env")]
    command = {
        "npm": ["npm", "pack", "--ignore-scripts", f"{name}@{version}"],
        "pypi": [*pip, f"{name}=={version}"],
        "debian": ["apt-get", "download", f"{name}={version}"],
        "conda-forge": [
            *micromamba,
            "--override-channels",
            "-c",
            "conda-forge",
            f"{name}=={version}",
        ],
    }[source.registry]
    _run(source, command, scratch)
    # micromamba also extracts the package, which may hold archives of its own.
    archives = (path for path in scratch.rglob("*") if path.name.endswith(ARCHIVE_ENDINGS))
    return min(archives, key=lambda path: len(path.parts))


def _unpack(source: Source, archive: Path) -> Path:
    target = archive.with_name("unpacked")
    if source.registry == "debian":
        _run(source, ["dpkg-deb", "--extract", archive.name, target.name], archive.parent)
    elif source.registry == "conda-forge":
        command = ["micromamba", "package", "extract", str(archive), str(target)]
        _run(source, command, archive.parent)
    elif archive.suffix in (".whl", ".zip"):
        shutil.unpack_archive(archive, target, "zip")
    else:
        shutil.unpack_archive(archive, target, filter="data")
    return target


def _run(source: Source, command: list[str], folder: Path) -> None:
    if not shutil.which(command[0]):
        raise SystemExit(f"Fetching {source} needs `{command[0]}`, which is not installed.")
    environment = os.environ | {"CONDA_PKGS_DIRS": str(folder)}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"Could not fetch {source}:\n{done.stderr.strip()}")
